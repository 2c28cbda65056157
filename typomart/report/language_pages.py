"""The list of languages, and a page for each."""

from collections.abc import Iterator

from typomart.presenting import profiles
from typomart.presenting.results import Results, Row, grouped
from typomart.report.atlas import Atlas
from typomart.report.parts import (
    Block,
    Figure,
    Form,
    Page,
    Section,
    Table,
    decimal,
    language_link,
    language_path,
)

N_MARKERS = 5
NEEDS_BIBLE = (
    "Markers need Bibles in this language, in English and in a creole: "
    "`typomart ingest bible PATH`, then `typomart build`."
)
NEEDS_CORPUS = (
    "Load a treebank of this language with `typomart ingest ud PATH`, or project onto its Bible "
    "with `typomart annotate TRANSLATION`. Then run `typomart build`."
)


def language_list(results: Results, atlas: Atlas) -> list[Section]:
    sources = grouped(atlas.sources, "language", "kind")
    lines = [
        [language_link(row), code, row["family"], (row["macroarea"] or "").replace(";", ", ")]
        + [len(sources.get((code, kind), [])) or None for kind in ("treebank", "Bible")]
        for code, row in atlas.languages.items()
    ]
    columns = ["Language", "Code", "Family", "Area", "Treebanks", "Bibles"]
    table = Table(columns, lines, numeric=columns[4:], is_searchable=True)
    remedy = "Load corpora with `typomart ingest`, then run `typomart build`."
    return [Section("", "", [table], remedy)]


def language_pages(atlas: Atlas, findings: list[Row], verses: list[Row]) -> Iterator[Page]:
    sources, orders, markers = (
        grouped(rows, "language") for rows in (atlas.sources, atlas.orders, atlas.markers)
    )
    findings_of, verses_of = grouped(findings, "name"), grouped(verses, "translation")
    for code, language in atlas.languages.items():
        own = sources.get(code, [])
        names = [code, *(row["source"] for row in own)]
        facts = [language[c] for c in ("language", "glottocode", "family", "genus", "macroarea")]
        sections = [
            _orders(atlas, language, orders.get(code, [])),
            _markers(markers.get(code, [])),
            _verses([row for name in names for row in verses_of.get(name, [])]),
            Section("Sources", "", [source_table(own)]),
            Section(
                "Findings",
                "",
                [finding_table([row for name in names for row in findings_of.get(name, [])])],
            ),
        ]
        subtitle = " · ".join(dict.fromkeys(filter(None, facts))).replace(";", ", ")
        yield Page(language_path(code), language["name"], sections, subtitle)


def source_table(sources: list[Row]) -> Table:
    lines = [
        [row["source"], row["kind"], row["n_words"], row["release"], row["licence"] or "not stated"]
        for row in sources
    ]
    return Table(["Source", "Kind", "Words", "Release", "Licence"], lines, numeric=["Words"])


def finding_table(findings: list[Row]) -> Table:
    lines = [[row["name"], row["finding"], row["n"], row["detail"]] for row in findings]
    return Table(["In", "Finding", "Count", "Detail"], lines, numeric=["Count"])


def _orders(atlas: Atlas, language: Row, orders: list[Row]) -> Section:
    columns = ["feature", "kind", "source", "n", "proportion", "ci_low", "ci_high"]
    drawn = [
        {"name": language["name"]}
        | {column: row[column] for column in columns}
        | {"wals": atlas.label(row, "wals")}
        for row in orders
        if atlas.is_estimate(row)
    ]
    lines = []
    for feature, rows in grouped(orders, "feature").items():
        for i, row in enumerate(rows):
            figures = [decimal(row["proportion"]), profiles.interval(row), row["n"]]
            said = [None if i else atlas.label(row, dataset) for dataset in ("wals", "grambank")]
            note = row["reason"] or (None if atlas.is_estimate(row) else "Too few instances.")
            lines.append([None if i else feature, row["source"], *figures, *said, note])
    heads = ["Feature", "Source", "Proportion", "95% interval", "Pairs", "WALS", "Grambank", "Note"]
    return Section(
        "Word order",
        "The share of pairs that stand in the order of the feature's name.",
        [
            Figure("language_orders", drawn),
            Table(
                heads,
                lines,
                "The figures, beside WALS and Grambank",
                heads[2:5],
                is_folded=bool(drawn),
            ),
        ],
        NEEDS_CORPUS,
    )


def _markers(markers: list[Row]) -> Section:
    blocks: list[Block] = []
    for translation, rows in grouped(markers, "translation").items():
        lines: list[list[object]] = []
        for row in rows:
            about: list[object] = [row["feature"], profiles.status(row)]
            for marker in row["markers"][:N_MARKERS]:
                form = Form(profiles.notation(marker["ngram"]))
                lines.append(
                    [
                        *about,
                        form,
                        marker["chi2"],
                        list(map(Form, marker["example_words"])),
                    ]
                )
                about = [None, None]
            if not row["markers"]:
                lines.append([*about, None, None, None])
        columns = ["Feature", "Status", "Marker", "χ²", "Example words"]
        blocks.append(Table(columns, lines, translation, ["χ²"]))
    text = f"{profiles.NOTATION} {profiles.CAUTION}"
    return Section("Markers", text, blocks, NEEDS_BIBLE)


def _verses(verses: list[Row]) -> Section:
    lines = [
        [
            row["feature"],
            Form(profiles.notation(row["ngram"])),
            str(row["verse_id"]),
            Form(row["text"]),
        ]
        for row in verses
    ]
    credit = ", ".join(dict.fromkeys(row["translation"] for row in verses))
    table = Table(["Feature", "Marker", "Verse", "Text"], lines)
    return Section("Example verses", f"From {credit}, under the licence given below.", [table])
