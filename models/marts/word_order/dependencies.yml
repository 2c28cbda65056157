models:
  - name: clause_order
    description: >
      Six rows for each treebank and kind of arguments with at least `min_instances` instances:
      the share of each order of subject, object and verb. An instance is an `nsubj` and an `obj`
      under one VERB, as for the feature `object_subject`.
    columns:
      - &treebank {name: treebank, description: "UD's file prefix, such as fr_pud."}
      - &language {name: language, description: ISO 639-3 code.}
      - {name: arguments, description: "all, or nominal where both must be a NOUN or PROPN."}
      - {name: ordering, description: "SOV, SVO, VSO, VOS, OVS or OSV."}
      - {name: n_in_order, description: Instances in this order.}
      - {name: n, description: Instances in any order.}
      - {name: proportion, description: n_in_order / n.}

  - name: relation_order
    description: >
      One row for each treebank and relation with at least `min_instances` dependents, of any
      word class: head direction, order entropy and length. Roots are left out.
    columns:
      - *treebank
      - *language
      - {name: relation, description: "The base relation, or the exact label if `match_subtypes` is false."}
      - {name: n_head_first, description: Dependents that follow their head.}
      - {name: n, description: All dependents.}
      - {name: proportion, description: n_head_first / n.}
      - {name: mean_length, description: "Mean distance to the head, in words: 1 for neighbours."}
      - {name: entropy, description: "Of the direction, in bits: 0 if it is fixed, 1 at half and half."}

  - name: dependency_length
    description: >
      One row for each treebank with at least `min_instances` dependencies. Roots and `punct`
      dependents are left out, but punctuation between two words adds to their distance.
    columns:
      - *treebank
      - *language
      - {name: n, description: Dependencies.}
      - {name: mean_length, description: "Mean distance to the head, in words: 1 for neighbours."}
      - {name: adjacent_proportion, description: The share of dependents that stand next to their head.}
      - {name: head_first_proportion, description: The share of dependents that follow their head.}
      - {name: mean_sentence_length, description: "Words per sentence, on which length depends strongly."}
