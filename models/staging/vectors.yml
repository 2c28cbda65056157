sources:
  - name: vectors
    schema: main
    tables:
      - name: language_vectors
        description: One row for each language in a set of vectors.
        columns:
          - {name: vectors, description: The set's name.}
          - {name: code, description: "The file's language code, as ISO 639-3."}
          - {name: vector, description: The numbers.}
