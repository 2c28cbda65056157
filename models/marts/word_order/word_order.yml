models:
  - name: order_features
    description: >
      One row for each order feature, shipped or the user's. A feature is a pair of words, named
      in the order that `proportion` measures. An empty test lets any word pass.
    columns:
      - {name: feature, description: "Its name, such as noun_adjective."}
      - {name: description, description: Which two words it pairs.}
      - name: head
        description: "Which word is the other's head: first, second, or shared for siblings."
      - {name: first_upos, description: "The first word's UPOS tags, as in NOUN|PROPN or !PRON."}
      - {name: first_deprel, description: The first word's relations to its own head.}
      - {name: first_lemma, description: The first word's lemmas.}
      - {name: first_feats, description: "The first word's morphology, as in PronType=Dem."}
      - {name: second_upos, description: The second word's UPOS tags.}
      - {name: second_deprel, description: The second word's relations to its own head.}
      - {name: second_lemma, description: The second word's lemmas.}
      - {name: second_feats, description: The second word's morphology.}
      - {name: shared_upos, description: The UPOS tags of the head that two siblings share.}
      - {name: clause, description: "main or subordinate, to keep to one kind of clause."}
      - {name: wals, description: "The corresponding WALS feature, such as 87A."}
      - {name: grambank, description: "The corresponding Grambank features, with spaces between."}
      - {name: codes_in_order, description: The WALS and Grambank codes for the name's order.}
      - {name: codes_reversed, description: The codes for the opposite order.}
      - {name: codes_both, description: The codes for both orders.}
      - {name: is_shipped, description: False for a feature from `ingest features`.}
      - {name: checksum, description: Covers the name and all that decides which pairs count.}

  - name: word_order
    description: >
      One row for each treebank and feature, however few its instances: how often the feature's
      two words stand in the order that its name gives.
    columns:
      - &treebank {name: treebank, description: "UD's file prefix, such as fr_pud."}
      - &language {name: language, description: ISO 639-3 code.}
      - &feature {name: feature, description: A row of `order_features`.}
      - &n_in_order {name: n_in_order, description: Pairs in the order of the feature's name.}
      - &n_reversed {name: n_reversed, description: Pairs in the opposite order.}
      - &n {name: n, description: All pairs.}
      - &proportion {name: proportion, description: "n_in_order / n, and NULL where n is 0."}
      - &ci_low
        name: ci_low
        description: The lower bound of the 95% Wilson interval on n / design_effect instances.
      - &ci_high {name: ci_high, description: Its upper bound.}
      - &design_effect
        name: design_effect
        description: How many times clustering by document multiplies the variance; at least 1.

  - name: language_word_order
    description: >
      One row for each language and feature, over those of its treebanks that have at least
      `min_instances` pairs.
    columns:
      - *language
      - *feature
      - &n_treebanks {name: n_treebanks, description: Treebanks with enough pairs.}
      - &n_pooled {name: n, description: The pairs in those treebanks.}
      - &mean {name: proportion, description: The unweighted mean of their proportions.}
      - &pooled {name: pooled_proportion, description: The proportion among all their pairs.}
      - &min {name: min_proportion, description: The lowest treebank's proportion.}
      - &max {name: max_proportion, description: The highest treebank's proportion.}
      - &sd
        name: sd_proportion
        description: The sample standard deviation between treebanks; NULL for a single one.

  - name: parallel_word_order
    description: >
      One row for each parallel corpus, language and feature: `language_word_order` over only the
      treebanks of that corpus. Compare languages within one corpus.
    columns:
      - {name: parallel_corpus, description: "The text that the treebanks share, such as pud."}
      - *language
      - *feature
      - *n_treebanks
      - *n_pooled
      - *mean
      - *pooled
      - *min
      - *max
      - *sd

  - name: genre_word_order
    description: >
      One row for each treebank, genre and feature that occurs there. A treebank's genres add up
      to its row in `word_order`.
    columns:
      - *treebank
      - *language
      - name: genre
        description: >
          The sentences' own genre comment, else all the genres of the treebank's README joined
          by +, else `unstated`.
      - *feature
      - *n_in_order
      - *n_reversed
      - *n
      - &unless_thin
        name: proportion
        description: n_in_order / n. Like the interval, it is NULL under `min_instances` pairs.
      - *ci_low
      - *ci_high
      - *design_effect

  - name: group_word_order
    description: >
      One row for each of the user's groups, each treebank that has sentences in it, and each
      feature that occurs there.
    columns:
      - {name: grouping_name, description: "The set of groups: its file's stem, or its `--name`."}
      - {name: group_name, description: The group.}
      - *treebank
      - *language
      - *feature
      - *n_in_order
      - *n_reversed
      - *n
      - *unless_thin
      - *ci_low
      - *ci_high
      - *design_effect

  - name: parsed_word_order
    description: >
      One row for each automatically parsed corpus and feature, as `build --parquet` last counted
      them. A feature that has since been added or changed has no row until it runs again. The
      intervals do not allow for the parser's errors.
    columns:
      - {name: treebank, description: The corpus.}
      - *language
      - *feature
      - {name: match_subtypes, description: The value of that var when the corpus was counted.}
      - {name: engine, description: "What counted it: duckdb or spark."}
      - *n_in_order
      - *n_reversed
      - *n
      - *proportion
      - *ci_low
      - *ci_high
      - *design_effect
