sources:
  - name: bible
    schema: main
    tables:
      - name: translations
        description: One row for each Bible translation.
        columns:
          - {name: translation, description: "The file's stem, or the name of a folder of books."}
          - {name: language, description: ISO 639-3 code.}
          - {name: licence, description: As the translation or the user states it.}
          - {name: release, description: Where stated.}
          - {name: n_verses, description: Verses with text.}
          - {name: n_words, description: Words.}
          - {name: edge_letters, description: "The apostrophes that are letters at the edge of a word, with _ for the word."}
          - {name: checksum, description: Covers the verses and their words.}
      - name: verses
        description: A view with one row for each verse with text.
        columns:
          - {name: translation, description: The translation.}
          - {name: verse_id, description: "BBCCCVVV: Matthew 1:1 is 40001001."}
          - {name: last_verse_id, description: Greater than verse_id where the text holds several verses.}
          - {name: text, description: As printed.}
          - {name: folded, description: "The words with spaces between them: the text of the n-grams."}
          - {name: words, description: "Case-folded and NFC, without punctuation."}
      - name: verse_tokens
        description: A view with one row for each word of a verse.
        columns:
          - {name: translation, description: The translation.}
          - {name: verse_id, description: The verse.}
          - {name: position, description: From 1.}
          - {name: word, description: Case-folded and NFC.}
      - name: verse_texts
        description: The stored form of `verses`, with the words as one string and their length.
