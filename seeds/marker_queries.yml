seeds:
  - name: marker_queries
    description: >
      The shipped English queries. The default ones are always built; `ingest queries --example`
      switches on another. The past query lists common forms that are only ever finite past.
    config:
      column_types:
        {feature: varchar, is_default: boolean, words: varchar, contrasts: varchar, description: varchar}
