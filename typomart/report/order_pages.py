"""The pages on word order: its distributions, its checks against other evidence, regression."""

import shlex

from typomart.presenting.profiles import by_feature, overfitting
from typomart.presenting.results import Results, Row, grouped
from typomart.regression import MODELS
from typomart.report.atlas import EVIDENCE, Atlas
from typomart.report.parts import (
    Block,
    Bold,
    Choice,
    Figure,
    Section,
    Table,
    decimal,
    language_link,
)

FEATURE = Choice("feature", "Feature")
FROM = Choice("evidence", "From")
NEEDS_TREEBANKS = "Load treebanks with `typomart ingest ud PATH`, then run `typomart build`."
NEEDS_PLACES = "Load Glottolog or WALS with `typomart ingest cldf PATH`, then run `typomart build`."
NEEDS_WALS = "Load WALS with `typomart ingest cldf PATH`, then run `typomart build`."
NEEDS_PROJECTION = (
    "Load treebanks and Bibles, parse one with `typomart annotate TRANSLATION`, "
    "then run `typomart build`."
)

_PAPER_FIGURE = """
    select
        feature || if(source = 'wals', ' in WALS', '') as series, source, bin_low, bin_high,
        -- A category stands at 0, 0.5 or 1, and a bin at its middle.
        case
            when source = 'treebanks' then (bin_low + bin_high) / 2
            when bin_high >= 1 then 1
            else bin_low
        end::double as proportion,
        n_languages, share
    from word_order_distribution
    where (source = 'wals' and feature = 'noun_adjective') or (source = 'treebanks' and feature in
        ('noun_adjective', 'noun_numeral', 'subject_verb', 'object_verb', 'object_subject'))
    order by series, bin_low"""


def paper_figure(results: Results) -> Section:
    return Section(
        "Word order is a gradient",
        "Figure 1 of Baylor et al. (2024), from these treebanks, in bins of a tenth. Where WALS "
        "is loaded, black bars show its three categories: the reverse order, both, and this order.",
        [Figure("paper_figure", results.rows(_PAPER_FIGURE))],
        NEEDS_TREEBANKS,
    )


def world_map(atlas: Atlas) -> Section:
    widest = max(grouped(atlas.means, "evidence").items(), key=lambda g: len(g[1]), default=[None])
    choices = [Choice("feature", "Feature", "object_verb"), Choice("evidence", "From", widest[0])]
    return Section(
        "Around the world",
        "Each point is a language, at the mean of its sources. Click one to open its page.",
        [Figure("order_map", atlas.placed(atlas.means), choices)],
        NEEDS_PLACES if atlas.means else NEEDS_TREEBANKS,
        _descriptions(atlas),
    )


def word_order(results: Results, atlas: Atlas) -> list[Section]:
    figures = ["source", "n", "proportion", "ci_low", "ci_high"]
    estimates = [
        {"feature": row["feature"], "evidence": EVIDENCE[row["kind"]]}
        | atlas.facts(row["language"])
        | {column: row[column] for column in figures}
        | {"wals": atlas.wals(row)["wals"]}
        for row in atlas.estimates
    ]
    axes = [Choice("feature", "Across", "object_verb"), Choice("feature", "Up", "adposition_noun")]
    return [
        Section(
            "Distribution of a feature",
            "A proportion is the share of pairs that stand in the order of the feature's name. "
            "A treebank's interval describes that corpus, not the language. Counts under "
            f"{atlas.min_instances} are left out.",
            [Figure("intervals", estimates, [FEATURE, FROM])],
            NEEDS_TREEBANKS,
            _descriptions(atlas),
        ),
        Section(
            "One feature against another",
            "Each point is a language that has both. Related languages are not independent.",
            [
                Figure(
                    "scatter", [r | {"group": atlas.group(r)} for r in atlas.means], [FROM, *axes]
                )
            ],
            NEEDS_TREEBANKS,
        ),
        Section("All features", "", [Figure("all_features", atlas.means, [FROM])], NEEDS_TREEBANKS),
    ]


def comparison(results: Results, atlas: Atlas) -> list[Section]:
    categorised = [row | atlas.wals(row) for row in atlas.means if atlas.label(row, "wals")]
    return [
        Section(
            "Treebank against Bible",
            "A Bible's order is projected from a parsed translation over word alignments. Points "
            "on the diagonal agree. A language's own treebanks have no part in its Bible's "
            "correction.",
            [Figure("treebank_bible", _side_by_side(atlas), [FEATURE])],
            NEEDS_PROJECTION,
            _descriptions(atlas),
        ),
        Section(
            "Both against WALS",
            "WALS gives a language one category. Each line shows where its corpora put it.",
            [Figure("by_category", categorised, [FEATURE])],
            NEEDS_WALS,
            _disagreements(categorised),
        ),
        Section(
            "How well Bibles agree",
            "The share of languages whose Bible falls on the reference's side of 0.5. A language "
            "without an estimate counts as a miss. “By family” counts each family once.",
            [
                _agreement(results, "wals", "Against WALS"),
                _agreement(results, "grambank", "Against Grambank"),
                _agreement(results, "treebanks", "Against treebanks"),
            ],
            NEEDS_PROJECTION,
        ),
    ]


def regression(results: Results, atlas: Atlas) -> list[Section]:
    scores = results.rows("from regression_scores order by vectors, protocol, feature, model")
    sections: list[Section] = []
    for (vectors, protocol), rows in grouped(scores, "vectors", "protocol").items():
        title = f"Vectors {vectors}, protocol {protocol}"
        again = f"`typomart regress --vectors {shlex.quote(vectors)} --protocol {protocol}`"
        tables: list[Block] = []
        if not rows[0]["is_stale"]:
            tables += [_scores(rows, "mse", "Mean squared error"), _scores(rows, "r2", "r²")]
            tables += overfitting(rows)
            for reason, cases in grouped(rows, "reason").items():
                if reason:
                    features = ", ".join(dict.fromkeys(row["feature"] for row in cases))
                    tables.append(f"A score is missing for {features}: {reason}")
        text = (
            "Treebank proportions predicted from language vectors, as in Tables 2 and 3 of Baylor "
            "et al. (2024). The best score of a row is bold. "
            "A model is of use only if it beats the baselines `mean` and `nearest`."
        )
        stale = f"These scores are stale. Run {again}."
        sections.append(Section(title, "" if sections else text, tables, stale))
    remedy = (
        "Load language vectors with `typomart ingest vectors FILE --name N`, then run "
        "`typomart regress --vectors N`; or run `typomart regress --vectors projected`."
    )
    return sections or [Section("", "", [], remedy)]


def _descriptions(atlas: Atlas) -> dict[str, list[Block]]:
    return {feature: [text] for feature, text in atlas.order_features.items()}


def _side_by_side(atlas: Atlas) -> list[Row]:
    # These rows stand under a macrolanguage's code and its standard member's alike.
    counted = [row for row in atlas.orders if row["kind"] == "treebank" and atlas.is_estimate(row)]
    treebanks = {(r["language"], r["feature"]): r["proportion"] for r in atlas.by_language(counted)}
    return [
        {"feature": row["feature"], **atlas.facts(row["language"]), "translation": row["source"]}
        | {"treebanks": treebanks[row["language"], row["feature"]], "bible": row["proportion"]}
        | {"ci_low": row["ci_low"], "ci_high": row["ci_high"], **atlas.wals(row)}
        for row in atlas.estimates
        if row["kind"] == "Bible" and (row["language"], row["feature"]) in treebanks
    ]


def _disagreements(categorised: list[Row]) -> dict[str, list[Block]]:
    details: dict[str, list[Block]] = {}
    for feature, rows in grouped(categorised, "feature").items():
        lines = [
            [language_link(row), row["evidence"], decimal(row["proportion"]), row["wals_label"]]
            for row in rows
            if (row["wals"] == "This order" and row["proportion"] < 0.5)
            or (row["wals"] == "The reverse" and row["proportion"] > 0.5)
        ]
        table = Table(["Language", "From", "Proportion", "WALS"], lines, numeric=["Proportion"])
        details[feature] = [table.folded("On the other side of 0.5 from WALS")]
    return details


def _agreement(results: Results, reference: str, caption: str) -> Table:
    query = """
        select own.*, families.agreement as by_family
        from projection_agreement as own
        inner join projection_agreement as families using (feature, reference)
        where reference = $reference
            and own.weighting = 'language' and families.weighting = 'family'"""
    shares = {"Agreement": "agreement", "By family": "by_family", "Uncorrected": "raw_agreement"}
    if reference == "treebanks":
        shares |= {"Mean error": "mean_absolute_error", "Within interval": "coverage"}
    lines = [
        [row["feature"], row["n_languages"], row["n_estimated"]]
        + [decimal(row[column]) for column in shares.values()]
        for row in by_feature(results.rows(query, reference=reference))
    ]
    columns = ["Feature", "Languages", "Estimated", *shares]
    return Table(columns, lines, caption, columns[1:], is_folded=reference != "wals")


def _scores(rows: list[Row], measure: str, caption: str) -> Table:
    models = [model for model in MODELS if model in grouped(rows, "model")]
    lines = []
    for feature, scores in grouped(by_feature(rows), "feature").items():
        scored = [row for row in scores if row[measure] is not None]
        best = (min if measure == "mse" else max)((row[measure] for row in scored), default=None)
        cells: dict[str, object] = {}
        for row in scored:
            spread = row[f"{measure}_sd"]
            text = decimal(row[measure], 3) + ("" if spread is None else f" ± {spread:.3f}")
            cells[row["model"]] = Bold(text) if row[measure] == best else text
        lines.append([feature, max(row["n_languages"] for row in scores), *map(cells.get, models)])
    return Table(["Feature", "Languages", *models], lines, caption, ["Languages", *models])
