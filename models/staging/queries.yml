sources:
  - name: queries
    schema: main
    tables:
      - name: user_queries
        description: The rows of `ingest queries`. `marker_features` joins them with the shipped ones.
