import numpy as np
import pytest
from scipy.spatial.distance import jensenshannon
from scipy.stats import norm

from typomart.kernels.divergence import jensen_shannon
from typomart.kernels.peaks import gaussian_peaks
from typomart.steps.maps import split_evenly
from typomart.steps.trees import upgma


def peaks(length, places, owners=None, left_out=0, sigma=6.0):
    owners = np.ones(len(places), np.int64) if owners is None else np.array(owners)
    span = np.array([0]), np.array([len(places)])
    positions, scores = gaussian_peaks(
        np.array([length], np.int32), *span, np.array(places, float), owners, left_out, sigma
    )
    return positions[:, 0].tolist(), scores[:, 0].tolist()


@pytest.mark.parametrize("seed", range(20))
def test_peaks_agree_with_a_direct_sum(seed):
    random = np.random.default_rng(seed)
    length, places = int(random.integers(1, 300)), random.random(random.integers(1, 60))
    total = sum(norm.pdf(np.arange(length), int(place * length), 6) for place in places)
    positions, scores = peaks(length, places)
    assert scores == pytest.approx([total.max(), total.min()], rel=1e-9, abs=0)
    assert total[np.array(positions) - 1] == pytest.approx(scores, rel=1e-9, abs=0)


def test_one_pivot_has_the_papers_density_and_ties_go_left():
    positions, scores = peaks(41, [0.5])
    assert positions == [21, 1]
    assert round(scores[0], 3) == 0.066
    assert peaks(100, [0.205, 0.795])[0][0] == 21


def test_a_languages_own_pivot_is_left_out():
    assert peaks(100, [0.105, 0.105, 0.905], owners=[7, 7, 8], left_out=7)[0] == [91, 1]
    assert peaks(100, [0.1], owners=[7], left_out=7)[0] == [0, 0]


def test_divergences_equal_scipys_on_the_verses_that_both_cover():
    random = np.random.default_rng(0)
    is_covered = random.random((8, 200)) < 0.8
    counts = (random.poisson(0.7, is_covered.shape) * is_covered).astype(np.int16)
    n_verses, divergences = jensen_shannon(counts, is_covered)
    for pair, (a, b) in enumerate(zip(*np.triu_indices(8, 1), strict=True)):
        both = is_covered[a] & is_covered[b]
        expected = jensenshannon(counts[a, both], counts[b, both], base=2) ** 2
        assert (n_verses[pair], divergences[pair]) == (both.sum(), pytest.approx(expected))


def test_divergence_runs_from_0_to_1_and_is_unknown_without_counts():
    counts = np.array([[1, 2, 0], [2, 4, 0], [0, 0, 3], [0, 0, 0]], np.int16)
    _, divergences = jensen_shannon(counts, np.ones(counts.shape, bool))
    assert divergences == pytest.approx([0, 1, np.nan, 1, np.nan, np.nan], nan_ok=True)


def test_a_small_tree_is_the_one_worked_out_on_paper():
    # a and b join at 0.2. c is then (0.4 + 0.6) / 2 from them, and d (0.8 + 0.9 + 1) / 3 from all.
    matrix = np.array([[0, 0.2, 0.4, 0.8], [0.2, 0, 0.6, 0.9], [0.4, 0.6, 0, 1], [0.8, 0.9, 1, 0]])
    nodes = upgma("abcd", matrix)
    assert nodes[-1]["newick"] == (
        "(d:0.450000,(c:0.250000,(a:0.100000,b:0.100000):0.150000):0.200000);"
    )
    assert [node.get("parent") for node in nodes] == [4, 4, 5, 6, 5, 6, None]


def test_a_language_with_unknown_distances_stays_out_of_the_tree():
    matrix = np.array([[0, np.nan, 0.4], [np.nan, 0, np.nan], [0.4, np.nan, 0]])
    assert upgma("abc", matrix)[-1]["newick"] == "(a:0.200000,c:0.200000);"


def test_a_map_adds_the_pivots_that_split_most_evenly():
    pivots = ["1111111100", "1111111000", "1111000011", "1100000000", "0000000011"]
    occurs = np.array([[digit == "1" for digit in row] for row in pivots])
    # 8 verses into 4 and 4, a 4 into 2 and 2, the other 4 into 3 and 1. The last splits nothing.
    assert split_evenly(occurs, np.ones_like(occurs), n_heads=1, n_splits=4) == [0, 2, 3, 1]
