"""The marts of SuperPivot against plain Python, on the demo and on the real corpora."""

from collections import Counter, defaultdict
from itertools import combinations
from statistics import mean

import numpy as np
import pytest
from scipy.spatial.distance import jensenshannon
from scipy.stats import chi2_contingency, norm

from support import rows, run

CELLS = "n_both, n_marker_only, n_feature_only, n_neither"


def words_of(db, translation):
    query = "select verse_id, words from int_evidence_verses where translation = ?"
    return dict(rows(db, query, translation))


def test_a_pivots_cells_count_its_links_to_the_head(demo_db):
    query = (
        f"select translation, word, chi2, {CELLS} from pivots where feature = 'past' order by rank"
    )
    (source, head, *_), *others = rows(demo_db, query)
    heads = words_of(demo_db, source)
    assert len(others) >= 5
    for target, word, chi2, *cells in others:
        words = words_of(demo_db, target)
        links = rows(
            demo_db,
            """select verse_id, source_position, target_position from links
            where source = ? and target = ? and method = 'one_way'""",
            source,
            target,
        )
        seen = Counter((words[v][t - 1] == word, heads[v][s - 1] == head) for v, s, t in links)
        assert cells == [seen[1, 1], seen[1, 0], seen[0, 1], seen[0, 0]]
        expected = chi2_contingency([cells[:2], cells[2:]], correction=False).statistic
        assert chi2 == pytest.approx(expected)


def test_peaks_and_window_markers_equal_a_plain_reading_of_the_paper(demo_db):
    translation = "fra-x-bible-demo"
    places = defaultdict(list)
    query = "select translation, word from pivots where feature = 'past' and language != 'fra'"
    for other, pivot in rows(demo_db, query):
        for verse_id, words in words_of(demo_db, other).items():
            for i in (i for i, word in enumerate(words) if word == pivot):
                middle = sum(len(word) + 1 for word in words[:i]) + (len(pivot) + 1) / 2
                places[verse_id].append(middle / (len(" ".join(words)) + 1))

    high, low = Counter(), Counter()
    query = """select verse_id, folded, max_position, min_position, max_score from verse_peaks
        join verses using (translation, verse_id) where feature = 'past' and translation = ?"""
    for verse_id, text, highest, lowest, score in rows(demo_db, query, translation):
        padded = f" {text} "
        if verse_id in places:
            centres = (np.array(places[verse_id]) * len(text)).astype(int)
            total = norm.pdf(np.arange(len(text))[:, None], centres, 6).sum(axis=1)
            assert (score, total[highest - 1]) == pytest.approx((total.max(), total.max()))
            assert total[lowest - 1] == pytest.approx(total.min())
            high.update(ngrams(padded[max(highest - 20, 0) : highest + 21]))
            low.update(ngrams(padded[max(lowest - 20, 0) : lowest + 21]))
        else:
            assert highest is None
            low.update(ngrams(padded))

    n_high, n_low = (Counter(map(len, side.elements())) for side in (high, low))
    tables = {g: (a, low[g], n_high[len(g)] - a, n_low[len(g)] - low[g]) for g, a in high.items()}
    ranked = sorted(
        (-(a + b + c + d) * (a * d - b * c) ** 2 / ((a + b) * (c + d) * (a + c) * (b + d)), ngram)
        for ngram, (a, b, c, d) in tables.items()
        if a * d > b * c
    )
    query = f"""select ngram, {CELLS} from window_markers
        where feature = 'past' and translation = ? order by rank"""
    assert rows(demo_db, query, translation) == [(g, *tables[g]) for _, g in ranked[:100]]


def ngrams(text):
    return [text[i : i + n] for n in range(2, 7) for i in range(len(text) - n + 1)]


def test_pivot_divergences_equal_scipys(demo_db):
    query = "select language, translation, word from pivots where feature = 'future' order by 1"
    counts = {
        language: {v: words.count(word) for v, words in words_of(demo_db, translation).items()}
        for language, translation, word in rows(demo_db, query)
    }
    expected = {}
    for a, b in combinations(counts, 2):
        shared = [(n, counts[b][verse]) for verse, n in counts[a].items() if verse in counts[b]]
        expected[a, b] = jensenshannon(*zip(*shared, strict=True), base=2) ** 2
    query = "select language_a, language_b, divergence from pivot_divergences where feature = ?"
    found = {(a, b): divergence for a, b, divergence in rows(demo_db, query, "future")}
    assert len(found) > 10
    assert found == pytest.approx(expected, abs=1e-9)


def test_a_verses_combination_says_which_of_the_maps_pivots_it_has(demo_db):
    query = "select translation, word from map_pivots where map = 'tenses' order by step"
    pivots = [(words_of(demo_db, translation), word) for translation, word in rows(demo_db, query)]
    verses = dict(
        rows(demo_db, "select verse_id, combination from map_verses where map = 'tenses'")
    )
    assert len(pivots) == 3 + 4
    assert verses == {
        verse: "".join(str(int(word in words[verse])) for words, word in pivots)
        for verse in pivots[0][0]
    }
    sizes = rows(demo_db, "select combination, n_verses from map_clusters where map = 'tenses'")
    assert dict(sizes) == Counter(verses.values())


def test_examples_of_a_cluster_are_its_verses(demo_db):
    query = """select verse_id from map_verses join map_clusters using (map, combination)
        where map = 'past' and cluster = 2"""
    command = ["examples", "cluster", "past", 2, "tur", "--format", "csv"]
    lines = run("--db", demo_db, *command).stdout.splitlines()[1:]
    assert {int(line.split(",")[0]) for line in lines} == {v for (v,) in rows(demo_db, query)}


def test_the_heads_are_creole_particles_with_100_pivots_in_100_languages(bible_db):
    heads = dict(rows(bible_db, "select feature, word from head_pivots where rank = 1"))
    assert heads["past"] in {"té", "te", "ben", "bin"}
    assert heads["future"] in {"bai", "gwine", "kay", "ay", "o"}
    sizes = "select count(*), count(distinct language) from pivots group by feature"
    assert rows(bible_db, sizes) == [(100, 100)] * 3


@pytest.mark.parametrize(("language", "ending"), [("eng", "ed"), ("fra", "ait")])
def test_the_papers_method_finds_past_endings(bible_db, language, ending):
    query = """select trim(ngram) from window_markers
        where feature = 'past' and language = ? and rank <= 10"""
    assert (ending,) in rows(bible_db, query, language)


def test_related_languages_mark_tense_more_alike_than_chance(bible_db):
    pairs = rows(
        bible_db,
        """select a.genus = b.genus, divergence from language_divergences
        join languages as a on a.language = language_a
        join languages as b on b.language = language_b
        where divergence is not null""",
    )
    [(related, unrelated, low, median, p_value)] = rows(
        bible_db,
        """select related_mean, unrelated_mean, baseline_low, baseline_median, p_value
        from divergence_by_kinship where feature = 'tenses' and level = 'genus'""",
    )
    assert related == pytest.approx(mean(d for is_related, d in pairs if is_related))
    assert unrelated == pytest.approx(mean(d for is_related, d in pairs if is_related is False))
    assert median == pytest.approx(mean(d for known, d in pairs if known is not None), abs=0.005)
    assert related < low
    assert p_value == 0.001
