# Every other source is named after its kind of input, which ties its tables to the checksums
# in `inputs`. A model that reads from this one depends on all inputs.
sources:
  - name: warehouse
    schema: main
    tables:
      - name: inputs
        description: One row for each thing that was loaded.
        columns:
          - {name: kind, description: "ud, bible, features and so on."}
          - {name: name, description: Its name within the kind.}
          - {name: checksum, description: Covers all that was loaded.}
          - {name: licence, description: Where stated.}
          - {name: release, description: Where stated.}
      - name: input_findings
        description: What the readers noticed. `data_findings` includes these rows.
