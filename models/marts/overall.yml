models:
  - name: links
    description: >
      A view with one row for each link between two words. A pair of translations can have links
      of several methods, so filter on `method` before you count.
    columns:
      - {name: source, description: A translation.}
      - {name: target, description: The other translation.}
      - name: method
        description: >
          one_way (each word of the target picks a whole word of the source), intersected (stems,
          and both directions agree) or imported (the user's).
      - {name: verse_id, description: BBCCCVVV.}
      - {name: source_position, description: "As in verse_tokens, from 1."}
      - {name: target_position, description: "As in verse_tokens, from 1."}

  - name: data_findings
    description: Whatever in the inputs a user should know about, a row each.
    columns:
      - {name: kind, description: The kind of input.}
      - {name: name, description: "The input, feature or language concerned."}
      - {name: finding, description: A short name for this sort of finding.}
      - {name: n, description: "How many things it concerns, where that is a count."}
      - {name: detail, description: "What was found, and what was done about it."}
