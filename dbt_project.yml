name: typomart
profile: typomart
require-dbt-version: [">=1.11.0", "<1.12.0"]

test-paths: []

flags:
  send_anonymous_usage_stats: false
  version_check: false

on-run-start: "{{ start_build() }}"
on-run-end: "{{ end_build(results) }}"

vars:
  # Count a relation's subtypes, such as amod:att, as the relation.
  match_subtypes: true
  # A proportion from fewer instances stays out of summaries, plots and regression.
  min_instances: 20

# A tag selects a part with all that it needs, so a folder carries the tags of all its users.
models:
  typomart:
    +post-hook: "{{ stamp_model() }}"
    +materialized: table
    staging:
      +materialized: view
    intermediate:
      word_order:
        +tags: [word_order]
      bibles:
        +tags: [markers, projection]
      pivots:
        +tags: [markers]
      markers:
        +tags: [markers]
      projection:
        +tags: [projection]
      reference:
        +tags: [word_order, markers, projection]
    marts:
      word_order:
        +tags: [word_order]
      markers:
        +tags: [markers]
      projection:
        +tags: [projection]
      reference:
        +tags: [word_order, markers, projection]

seeds:
  typomart:
    +post-hook: "{{ stamp_model() }}"
    +tags: [word_order, markers, projection]
