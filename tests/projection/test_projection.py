"""Projection on a generated corpus, in which each language's true order is known."""

import csv
from itertools import product
from random import Random

import numpy as np
import pytest

import typomart
from support import rows, run

VERSE_IDS = [b * 10**6 + c * 1000 + v for b, c, v in product([40, 41], range(1, 17), range(1, 18))]
# The share of adjectives after their noun, in languages that have a treebank too.
LANGUAGES = ["fra", "deu", "spa", "ita", "por", "nld", "swe", "dan", "fin", "tur", "pol"]
SHARES = dict(zip(LANGUAGES, np.linspace(0, 1, 11).tolist(), strict=True))


def meanings():
    random = Random(1)
    nouns = [f"n{a}{b}" for a, b in product("abcdefg", "hijklm")]
    for _ in VERSE_IDS:
        chosen = random.sample(nouns, random.randint(1, 4))
        yield [(noun, "a" + random.choice(nouns), "o" + random.choice(nouns)) for noun in chosen]


def phrases(seed, share, numeral_share=0):
    """For each verse, its noun phrases as (word, tag) in spoken order."""
    random = Random(seed)
    for verse in meanings():
        spoken = []
        for noun, adjective, numeral in verse:
            words = [(noun, "NOUN")]
            words.insert(9 if random.random() < share else 0, (adjective, "ADJ"))
            words.insert(9 if random.random() < numeral_share else 0, (numeral, "NUM"))
            spoken.append(words)
        yield spoken


def as_conllu(verses):
    lines = []
    for phrase in (phrase for verse in verses for phrase in verse):
        head = [tag for _, tag in phrase].index("NOUN") + 1
        trees = {"NOUN": "0\troot", "ADJ": f"{head}\tamod", "NUM": f"{head}\tnummod"}
        for i, (word, tag) in enumerate(phrase, 1):
            lines.append(f"{i}\t{word}\t{word}\t{tag}\t_\t_\t{trees[tag]}\t_\t_")
        lines.append("")
    return "\n".join(lines) + "\n"


def as_bible(verses, step=1):
    texts = (" ".join([w for phrase in verse for w, _ in phrase][::step]) for verse in verses)
    return "".join(f"{i}\t{text}\n" for i, text in zip(VERSE_IDS, texts, strict=False))


SOURCE = list(phrases("eng", 0.2))
N_PHRASES = sum(map(len, SOURCE))
N_AFTER = sum(phrase[-1][1] == "ADJ" for verse in SOURCE for phrase in verse)


def make(folder):
    def write(name, content):
        (folder / name).write_text(content)
        return folder / name

    texts = {
        "eng-x-bible-a": as_bible(SOURCE),
        "eng-x-bible-b": as_bible(SOURCE),
        "eng-x-bible-old": as_bible(SOURCE),
        "sco-x-bible": as_bible(SOURCE),
        "cym-x-bible": as_bible(SOURCE, step=-1),
        "gle-x-bible": as_bible(SOURCE),
        "hun-x-bible": as_bible(SOURCE[:100]),
    }
    house = typomart.Warehouse(folder / "w.duckdb")
    for language, share in SHARES.items():
        # Numerals stand one way in the translations and the other way in the treebanks.
        texts[f"{language}-x-bible"] = as_bible(phrases(language, share, share))
        treebank = as_conllu(list(phrases(1, share, 1 - share))[:150])
        house.ingest_ud(write(f"{language}_own-ud-test.conllu", treebank))
    house.ingest_bible(*(write(f"{name}.txt", text) for name, text in texts.items()))
    for name in "eng-x-bible-a", "eng-x-bible-b", "eng-x-bible-old":
        house.annotate(name, conllu=write("parse.conllu", as_conllu(SOURCE)))
    house.ingest_bible(write("eng-x-bible-old.txt", as_bible(phrases(2, 1))), replace=True)

    # The first verse's adjective and noun: swapped, and in the second verse tied to one word.
    swapped = " ".join(f"{i}-{3 - i}" for i in (1, 2))
    links = write("links.txt", f"{VERSE_IDS[0]}\t{swapped}\n{VERSE_IDS[1]}\t1-1 2-1 2-2\n")
    house.ingest_links(links, "eng-x-bible-a", "gle-x-bible")
    house.ingest_links(links, "gle-x-bible", "eng-x-bible-b")
    own = "feature,head,first_upos,second_upos,shared_upos\nadjective_numeral,shared,ADJ,NUM,NOUN\n"
    house.ingest_features(write("features.csv", own))
    run("build", "--db", folder / "w.duckdb", "--select", "tag:projection")


@pytest.fixture(scope="session")
def db(once):
    return once("projection", make) / "w.duckdb"


def row(db, translation, columns, feature="noun_adjective"):
    query = f"select {columns} from projected_word_order where translation = ? and feature = ?"
    return rows(db, query, translation, feature)[0]


def test_a_copy_has_the_parses_own_counts_however_many_sources_find_them(db):
    assert row(db, "sco-x-bible", "n_in_order, n") == (N_AFTER, N_PHRASES)


def test_a_copy_with_its_words_reversed_has_the_complement(db):
    (found,) = row(db, "cym-x-bible", "raw_proportion")
    assert found == pytest.approx(1 - N_AFTER / N_PHRASES, abs=0.02)


def test_the_users_features_are_projected(db):
    assert row(db, "sco-x-bible", "n_in_order, n", "adjective_numeral") == (0, N_PHRASES)


def test_imported_links_replace_ours_and_two_words_tied_to_one_are_no_pair(db):
    is_after = SOURCE[0][0][-1][1] == "ADJ"
    assert row(db, "gle-x-bible", "n_in_order, n") == (int(not is_after), 1)


def test_the_parse_of_a_text_that_has_changed_is_not_used(db):
    sources = rows(db, "select distinct source from links where method = 'intersected' order by 1")
    assert sources == [("eng-x-bible-a",), ("eng-x-bible-b",)]
    query = "select name from data_findings where finding = 'outdated_parse'"
    assert rows(db, query) == [("eng-x-bible-old",)]


def test_a_language_is_corrected_by_the_line_through_the_others_and_the_anchors(db):
    points = rows(
        db,
        """select language, treebanks.proportion, weighted_proportion, projected.proportion
        from projected_word_order as projected
        join language_word_order as treebanks using (language, feature)
        where feature = 'noun_adjective'""",
    )
    noise = 0.5 * (0.5 + 0.5 * (row(db, "eng-x-bible-a", "weighted_proportion")[0] - 0.5))
    assert len(points) == len(SHARES)
    for language, _, projected, corrected in points:
        others = [p[1:3] for p in points if p[0] != language] + [(0, noise), (1, 0.5 + noise)]
        slope, intercept = np.polyfit(*zip(*others, strict=True), 1)
        assert corrected == pytest.approx(np.clip((projected - intercept) / slope, 0, 1))


def test_intervals_hold_the_true_shares(db):
    for language, share in SHARES.items():
        low, high, kind = row(db, f"{language}-x-bible", "ci_low, ci_high, calibration")
        assert low <= share <= high and high - low < 1
        assert kind == "treebanks"


@pytest.mark.parametrize(
    ("translation", "feature", "reason"),
    [
        ("sco-x-bible", "noun_numeral", "does not follow the treebanks"),
        ("hun-x-bible", "noun_adjective", "too few verses to align well (100)"),
        ("sco-x-bible", "object_verb", "no parsed translation has this feature"),
    ],
)
def test_what_cannot_be_trusted_is_null_with_a_reason(db, translation, feature, reason):
    *figures, stated = row(db, translation, "proportion, ci_low, ci_high, reason", feature)
    assert figures == [None] * 3
    assert reason in stated


def test_agreement_counts_a_null_as_a_miss_and_leaves_out_the_sources_language(db):
    query = """
        select n_languages, n_estimated, agreement from projection_agreement
        where feature = 'noun_numeral' and reference = 'treebanks' and weighting = 'language'
    """
    assert rows(db, query) == [(len(SHARES), 0, 0)]
    assert not rows(db, "from projection_comparison where language = 'eng'")


def test_examples_are_the_pairs_that_were_counted(db):
    arguments = ["examples", "projected", "cym", "noun_adjective", "--order", "in_order"]
    pairs = list(csv.DictReader(run(*arguments, "--format", "csv", "--db", db).stdout.splitlines()))
    assert len(pairs) == row(db, "cym-x-bible", "n_in_order")[0]
    for pair in pairs[:20]:
        noun, adjective = f"[1:{pair['first_word']}]", f"[2:{pair['second_word']}]"
        assert f"{noun} {adjective}" in pair["verse"]
        assert f"{adjective} {noun}" in pair["source_verse"]


def test_with_few_treebanks_the_default_correction_is_used_and_said_to_be(demo_db):
    query = "select distinct calibration from projected_word_order where proportion is not null"
    assert rows(demo_db, query) == [("default",)]
    assert rows(demo_db, "from data_findings where finding = 'unchecked_projection'")


def test_each_family_counts_once_in_the_weighted_error(demo_db):
    query = """
        select family, abs(raw_proportion - treebank_proportion) from projection_comparison
        where feature = 'noun_adjective' and treebank_proportion is not null
    """
    errors = rows(demo_db, query)
    by_family = [np.mean([e for f, e in errors if f == family]) for family in dict(errors)]
    query = """
        select raw_mean_absolute_error from projection_agreement
        where feature = 'noun_adjective' and reference = 'treebanks' and weighting = 'family'
    """
    assert len(by_family) < len(errors)
    assert rows(demo_db, query) == [(pytest.approx(np.mean(by_family)),)]
