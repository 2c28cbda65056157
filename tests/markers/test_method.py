"""Markers and their status: against the demo's known grammars, plain Python and real corpora."""

import random
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import chi2_contingency

from support import rows, run


def ngrams(db, feature, translation):
    query = "select ngram from markers where feature = ? and translation ^@ ? order by rank"
    return [ngram for (ngram,) in rows(db, query, feature, translation)]


def statuses(db, translation):
    query = "select feature, status from marker_status where translation = ?"
    return dict(rows(db, query, translation))


def write_bible(name, verses):
    lines = (f"{verse_id}\t{text}\n" for verse_id, text in verses)
    Path(f"{name}.txt").write_text("".join(lines), encoding="utf-8")
    return f"{name}.txt"


def shuffled(verses, within=lambda verse_id, text: 0):
    """Each verse gets the text of another for which `within` gives the same."""
    generator = random.Random(0)
    places = sorted(verses, key=lambda verse: within(*verse))
    texts = sorted(verses, key=lambda verse: (within(*verse), generator.random()))
    return sorted((verse_id, text) for (verse_id, _), (_, text) in zip(places, texts, strict=True))


def like_length(verse_id, text):
    """A shuffle that keeps the lengths gets past the check of verse numbering."""
    return len(text) // 10


@pytest.mark.parametrize(
    ("feature", "language", "marker"),
    [
        ("past", "hat", " te "),
        ("future", "ind", " akan "),
        ("present", "pes", "می"),
        ("present", "tur", "yor"),
        ("past", "jpn", "た"),
    ],
)
def test_free_words_affixes_and_spaceless_markers_come_first(demo_db, feature, language, marker):
    assert marker in ngrams(demo_db, feature, language)[0]
    assert statuses(demo_db, f"{language}-x-bible-demo")[feature] == "marked"


@pytest.mark.parametrize("translation", ["deu-x-bible-demo", "tur-x-bible-demo"])
def test_a_marker_counts_the_tokens_that_no_higher_rank_matches(demo_db, translation):
    texts = rows(demo_db, "select folded from verses where translation = ?", translation)
    left = Counter(word for (text,) in texts for word in text.split())
    n_tokens = left.total()
    query = """select ngram, chi2, n_words, example_words,
        [[n_both, n_marker_only], [n_feature_only, n_neither]]
        from markers where feature = 'past' and translation = ? order by rank"""
    markers = rows(demo_db, query, translation)
    assert len(markers) > 2
    for ngram, chi2, n_words, examples, cells in markers:
        own = Counter({word: n for word, n in left.items() if ngram in f" {word} "})
        left -= own
        assert (sum(cells[0]), np.sum(cells), n_words) == (own.total(), n_tokens, len(own))
        assert set(examples) <= own.keys()
        assert len(examples) == min(5, len(own))
        assert chi2 == pytest.approx(chi2_contingency(cells, correction=False).statistic)


def test_a_languages_own_pivot_is_no_evidence_for_it(demo_db):
    query = """select verse_id from int_marker_evidence
        where feature = 'past' and left_out = 'hat' and amount > 0"""
    others = """select verse_id from int_pivot_verses
        where feature = 'past' and language != 'hat' and n_hits > 0
        union select verse_id from int_query_hits where feature = 'past'"""
    assert set(rows(demo_db, query)) == set(rows(demo_db, others))
    used = "select distinct unnest(evidence).left_out from plan_markers where language = 'hat'"
    assert rows(demo_db, used) == [("hat",)]


def test_a_head_that_is_the_only_witness_does_not_vouch_for_itself(own_db):
    Path("head.csv").write_text("feature,head_translation,head_word\nown,hat-x-bible-demo,te\n")
    run("ingest", "queries", "head.csv")
    run("build", "--select", "+marker_status", "--vars", "{n_pivots: 1}")
    found = dict(rows(own_db, "select language, status from marker_status where feature = 'own'"))
    assert (found["hat"], found["tur"]) == ("too_little_evidence", "marked")


def test_the_effect_is_the_correlation_that_chapter_and_length_leave(demo_db):
    translation = "deu-x-bible-demo"
    amounts = defaultdict(dict)
    query = "select verse_id, feature, amount from int_marker_evidence where left_out = 'deu'"
    for verse_id, feature, amount in rows(demo_db, query):
        amounts[verse_id][feature] = amount
    best = ngrams(demo_db, "past", translation)[:3]
    texts = rows(demo_db, "select verse_id, folded from verses where translation = ?", translation)
    past = [amounts[v]["past"] ** 2 / (sum(amounts[v].values()) or 1) for v, _ in texts]
    found = [sum(f" {w} ".count(g) for w in text.split() for g in best) for _, text in texts]
    chapters = sorted({v // 1000 for v, _ in texts})
    held = np.array([[len(text), *(v // 1000 == c for c in chapters)] for v, text in texts])
    left = [values - held @ np.linalg.lstsq(held, values)[0] for values in (past, found)]
    query = "select effect_size from marker_status where feature = 'past' and translation = ?"
    assert rows(demo_db, query, translation) == [
        (pytest.approx(np.corrcoef(left)[0, 1], abs=2e-3),)
    ]


def test_a_feature_without_contrasts_is_found_and_the_tenses_work_is_kept(own_db):
    before = rows(own_db, "from markers")
    run("ingest", "queries", "--example", "negation")
    log = run("build", "--select", "+marker_status", "+markers").stderr
    assert "int_markers: 10 of 40 parts" in log
    assert rows(own_db, "from markers where feature != 'negation'") == before
    assert ngrams(own_db, "negation", "deu")[0] == " nicht "
    assert ngrams(own_db, "negation", "fra")[0] in (" ne ", " pas ")


def test_tenseless_shuffled_and_short_texts_are_not_marked(own_db):
    query = "select verse_id, folded from verses where translation ^@ 'srn' order by verse_id"
    verses = rows(own_db, query)
    tenseless = [
        (v, " ".join(w for w in text.split() if w not in ("ben", "e", "sa"))) for v, text in verses
    ]
    files = [
        write_bible("djk-x-tenseless", tenseless),
        write_bible("fin-x-shuffled", shuffled(verses)),
        write_bible("hun-x-mixed", shuffled(verses, like_length)),
        write_bible("swe-x-short", verses[:100]),
    ]
    run("ingest", "bible", *files)
    run("build", "--select", "+marker_status")
    assert statuses(own_db, "djk-x-tenseless")["future"] == "unmarked"
    assert set(statuses(own_db, "swe-x-short").values()) == {"too_little_evidence"}
    for name in "fin-x-shuffled", "hun-x-mixed":
        assert len(statuses(own_db, name)) == 3
        assert "marked" not in statuses(own_db, name).values()
    assert rows(own_db, "select min(n_verses) > 500 from marker_status where language = 'hun'") == [
        (True,)
    ]


@pytest.mark.parametrize(
    ("feature", "translation", "expected"),
    [
        ("past", "deu-x-bible-elberfelder", {"te", "te "}),
        ("past", "tur", {"dı", "dı ", "di", "di "}),
        ("past", "acf", {" té "}),
        ("past", "jpn", {"た", "た "}),
        ("future", "cmn", {"必", "要"}),
        ("future", "sna", {"cha"}),
    ],
)
def test_real_markers_are_found(bible_db, feature, translation, expected):
    assert expected & set(ngrams(bible_db, feature, translation))


def test_real_negation_is_found_and_a_shuffled_new_testament_is_not_marked(data):
    names = [
        "eng-x-bible-bsb",
        "acf-x-bible",
        "srn-x-bible",
        "deu-x-bible-elberfelder1905",
        "fra-x-bible-darby",
    ]
    run("ingest", "bible", *(data / "bibles-small" / f"{name}.txt" for name in names))
    db = "typomart.duckdb"
    verses = rows(db, "select verse_id, text from verses where translation ^@ 'deu' order by 1")
    run("ingest", "bible", write_bible("nld-x-shuffled", shuffled(verses, like_length)))
    run("ingest", "queries", "--example", "negation")
    # With batches of the usual size, so little memory would not do.
    run(
        "build", "--select", "+marker_status", "+markers", "--threads", 2, "--memory-limit", "250MB"
    )
    assert ngrams(db, "negation", "deu")[0].strip() == "nicht"
    assert ngrams(db, "negation", "fra")[0].strip() in ("ne", "pas")
    assert statuses(db, "fra-x-bible-darby")["negation"] == "marked"
    assert list(statuses(db, "nld-x-shuffled").values()) == ["unmarked"] * 4


def test_the_past_status_agrees_with_wals_better_than_always_one_answer(bible_db):
    query = """select agreement, majority_baseline, n_both + n_marked_only + n_wals_only + n_neither
        from marker_status_vs_wals where parameter = '66A' and half = 'all'"""
    [(agreement, baseline, n_languages)] = rows(bible_db, query)
    assert n_languages >= 30
    assert agreement > baseline
