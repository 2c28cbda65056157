"""The allow-list. A table or column that is not named here never leaves the warehouse.

RESULTS and LARGE hold counts, scores, positions, single words and n-grams. No table in them may
pair words with their places in a verse or sentence, or the text could be rebuilt from it.
"""

_ORDER = "n_in_order n_reversed n proportion ci_low ci_high design_effect"
_SPREAD = (
    "language feature n_treebanks n proportion pooled_proportion min_proportion max_proportion "
    "sd_proportion"
)
_CELLS = "chi2 n_both n_marker_only n_feature_only n_neither"

RESULTS = {
    "treebanks": "treebank language licence release genres is_parallel parallel_corpora "
    "n_sentences n_words checksum",
    "translations": "translation language licence release n_verses n_words checksum",
    "languages": "language name is_creole glottocode family genus macroarea latitude longitude "
    "lineage",
    "data_findings": "kind name finding n detail",
    "order_features": "feature description head first_upos first_deprel first_lemma first_feats "
    "second_upos second_deprel second_lemma second_feats shared_upos clause wals grambank "
    "codes_in_order codes_reversed codes_both is_shipped",
    "word_order": f"treebank language feature {_ORDER}",
    "language_word_order": _SPREAD,
    "parallel_word_order": f"parallel_corpus {_SPREAD}",
    "genre_word_order": f"treebank language genre feature {_ORDER}",
    "group_word_order": f"grouping_name group_name treebank language feature {_ORDER}",
    "parsed_word_order": f"treebank language feature match_subtypes engine {_ORDER}",
    "clause_order": "treebank language arguments ordering n_in_order n proportion",
    "relation_order": "treebank language relation n_head_first n proportion mean_length entropy",
    "dependency_length": "treebank language n mean_length adjacent_proportion "
    "head_first_proportion mean_sentence_length",
    "reference_word_order": "language feature dataset category label",
    "word_order_comparison": "language feature n proportion wals_category wals_label "
    "agrees_with_wals grambank_category grambank_label agrees_with_grambank",
    "word_order_distribution": "feature source bin_low bin_high n_languages share",
    "marker_features": "feature is_default query_language query_translation words tags "
    "head_translation head_word is_creole_only contrasts description",
    "head_pivots": f"feature rank translation language word {_CELLS} query_translation",
    "pivots": f"feature rank translation language word {_CELLS}",
    "window_markers": f"feature translation language rank ngram {_CELLS}",
    "markers": f"feature translation language rank ngram {_CELLS} n_words example_words",
    "marker_status": "feature translation language status reason n_verses n_expected effect_size "
    "effect_in_odd effect_in_even",
    "marker_status_vs_wals": "feature parameter reading half n_both n_marked_only n_wals_only "
    "n_neither n_undecided agreement majority_baseline",
    "marker_accuracy": "method feature language half n_translations n_tagged reciprocal_rank f1",
    "marker_accuracy_summary": "method feature half n_cases reciprocal_rank f1",
    "pivot_divergences": "feature language_a word_a language_b word_b n_verses divergence",
    "language_divergences": "language_a language_b n_verses past_divergence present_divergence "
    "future_divergence divergence",
    "divergence_by_kinship": "feature level n_related_pairs n_unrelated_pairs related_mean "
    "unrelated_mean baseline_low baseline_median baseline_high p_value",
    "marker_trees": "feature n_leaves newick",
    "marker_tree_nodes": "feature node parent height n_leaves language",
    "map_pivots": "map step feature translation language word",
    "map_clusters": "map cluster combination label n_verses x y",
    # Which of a map's few pivots a verse has: too little to tell its wording.
    "map_verses": "map verse_id combination x y",
    "projected_word_order": "translation language feature n_in_order n_reversed n raw_proportion "
    "weighted_proportion proportion ci_low ci_high calibration reason",
    "projection_calibration": "feature left_out n_languages intercept slope correlation "
    "mean_absolute_error standard_error is_checked reason",
    "projection_comparison": "language feature n_translations raw_proportion proportion ci_low "
    "ci_high family treebank_proportion wals_category grambank_category",
    "projection_agreement": "feature reference weighting n_languages n_families n_estimated "
    "agreement raw_agreement mean_absolute_error raw_mean_absolute_error coverage interval_width",
    "regression_scores": "vectors feature model protocol n_languages mse r2 mse_sd r2_sd "
    "n_repeats reason",
    "regression_predictions": "vectors feature model protocol repeat fold language treebank "
    "proportion prediction",
}

# Millions of rows, so they are exported only when named.
LARGE = {
    "verse_peaks": "feature translation verse_id max_position max_score min_position min_score",
    "links": "source target method verse_id source_position target_position",
}

# The first column names the treebank or translation whose licence must allow the row.
TEXT = {
    "sentences": "treebank sentence_id split sent_id document_id genre text comments",
    "tokens": "treebank sentence_id token_id form lemma upos xpos feats head deprel deps misc",
    "extra_tokens": "treebank sentence_id id form lemma upos xpos feats deps misc",
    "order_examples": "treebank feature is_in_order sentence_id first_id second_id first_form "
    "second_form text",
    "verses": "translation verse_id last_verse_id text",
    "verse_tokens": "translation verse_id position word",
    "marker_examples": "translation feature rank ngram verse_id text",
}
