models:
  - name: projected_word_order
    description: >
      One row for each translation and feature: the order of the words that a parsed translation's
      pairs are linked to. Empty until a translation is annotated.
    columns:
      - {name: translation, description: The translation whose word order this is.}
      - &language {name: language, description: ISO 639-3 code.}
      - &feature {name: feature, description: A row of `order_features`.}
      - {name: n_in_order, description: Projected pairs in the order of the feature's name.}
      - {name: n_reversed, description: Projected pairs in the opposite order.}
      - {name: n, description: All projected pairs. One that several sources find counts once.}
      - name: raw_proportion
        description: n_in_order / n. It leans toward the sources' order and toward 0.5.
      - name: weighted_proportion
        description: The same share of the sources' weighted votes, which is what is corrected.
      - name: proportion
        description: >
          The estimate of what a treebank would give, or NULL with a `reason`. The language's own
          treebanks have no part in its line.
      - name: ci_low
        description: The lower bound of a 95% interval for the projection's error and the sample's.
      - {name: ci_high, description: The upper bound.}
      - name: calibration
        description: >
          `treebanks`, or `default` where fewer than `min_calibration_languages` could check it.
      - {name: reason, description: Why `proportion` is NULL.}

  - name: projection_calibration
    description: >
      One row for each feature and fit: the line that corrects projected proportions. There is a
      fit on all languages with a treebank and a translation, and one without each of them.
    columns:
      - *feature
      - {name: left_out, description: "The language that the fit has not seen, or NULL for none."}
      - {name: n_languages, description: Languages in the fit.}
      - {name: intercept, description: The weighted proportion where a treebank has 0.}
      - {name: slope, description: How much higher it is where a treebank has 1.}
      - {name: correlation, description: "Pearson's r of the fit's points, its two anchors included."}
      - name: mean_absolute_error
        description: The error on the fit's languages, each corrected by a line that left it out.
      - name: standard_error
        description: The root mean square of those errors, drawn toward `projection_default_error`.
      - {name: is_checked, description: Whether there are enough languages to judge the feature.}
      - {name: reason, description: "Why the feature is not trusted, or NULL if it is."}

  - name: projection_comparison
    description: >
      One row for each language with a translation and each feature: the projected order beside
      the references. The parsed translations' own languages are left out.
    columns:
      - *language
      - *feature
      - {name: n_translations, description: The translations that are averaged.}
      - {name: raw_proportion, description: Their mean `raw_proportion`.}
      - {name: proportion, description: Their mean `proportion`.}
      - {name: ci_low, description: The mean of their lower bounds.}
      - {name: ci_high, description: The mean of their upper bounds.}
      - {name: family, description: The language's family.}
      - {name: treebank_proportion, description: The mean proportion of its treebanks.}
      - {name: wals_category, description: "in_order, reversed, both or other, by WALS."}
      - {name: grambank_category, description: The same by Grambank.}

  - name: projection_agreement
    description: >
      One row for each feature, reference and weighting: how well the projection agrees. WALS and
      Grambank count only where they give one dominant order.
    columns:
      - *feature
      - {name: reference, description: "treebanks, wals or grambank."}
      - {name: weighting, description: "What counts once: each `language` or each `family`."}
      - {name: n_languages, description: Languages that the reference has a value for.}
      - {name: n_families, description: Their families. A language of unknown family is its own.}
      - {name: n_estimated, description: Those of the languages whose `proportion` is not NULL.}
      - name: agreement
        description: The share that fall on the reference's side of 0.5. A NULL is a miss.
      - {name: raw_agreement, description: The same for `raw_proportion`.}
      - name: mean_absolute_error
        description: The distance of `proportion` from the treebanks'. NULL for other references.
      - {name: raw_mean_absolute_error, description: The same for `raw_proportion`.}
      - {name: coverage, description: The share of intervals that hold the treebanks' proportion.}
      - {name: interval_width, description: The mean of ci_high - ci_low.}
