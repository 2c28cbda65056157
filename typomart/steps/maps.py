"""Maps of a feature: a few pivots sort the verses into clusters, and t-SNE lays those out."""

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyRelation

from typomart.steps.matrices import by_part, numbered, verse_matrix

PIVOTS = pa.schema({"fingerprint": pa.uint64(), "step": pa.int32(), "pivot_id": pa.int64()})
PLACES = pa.schema(
    {"fingerprint": pa.uint64(), "combination": pa.string(), "x": pa.float64(), "y": pa.float64()}
)


def choose_pivots(evidence: DuckDBPyRelation) -> pa.Table:
    rows = []
    table = evidence.select("fingerprint, n_splits, rank, pivot_id, verse_id, occurs")
    for fingerprint, part in by_part(table.to_arrow_table()):
        ids, occurs, is_covered = verse_matrix(part, "pivot_id", "occurs")
        n_heads = len(part.filter(part["rank"].to_numpy() == 1)["pivot_id"].unique())
        chosen = split_evenly(occurs > 0, is_covered, n_heads, part["n_splits"][0].as_py())
        rows += [
            {"fingerprint": fingerprint, "step": step, "pivot_id": ids[row].as_py()}
            for step, row in enumerate(chosen, 1)
        ]
    return pa.Table.from_pylist(rows, PIVOTS)


def split_evenly(
    occurs: np.ndarray, is_covered: np.ndarray, n_heads: int, n_splits: int
) -> list[int]:
    """The rows of a map's pivots: the heads, which stand first, and one more for each split.

    Each head's verses are a set. A split takes the set and the pivot that make the smaller half
    largest, which is the most even split of a large set. A tie goes to the earlier pivot.
    """
    chosen, sets = list(range(n_heads)), list(occurs[:n_heads])
    is_absent = is_covered & ~occurs
    for _ in range(n_splits):
        halves = np.stack(
            [np.minimum((occurs & s).sum(axis=1), (is_absent & s).sum(axis=1)) for s in sets], 1
        )
        halves[chosen] = 0
        if not halves.any():
            break
        pivot, which = divmod(int(halves.argmax()), len(sets))
        verses = sets.pop(which)
        sets += [verses & occurs[pivot], verses & is_absent[pivot]]
        chosen.append(pivot)
    return chosen


def place_clusters(profiles: DuckDBPyRelation) -> pa.Table:
    rows = []
    for fingerprint, part in by_part(profiles.to_arrow_table()):
        combinations, clusters = numbered(part["combination"])
        ids, pivots = numbered(part["pivot_id"])
        vectors = np.zeros((len(combinations), len(ids)))
        vectors[clusters, pivots] = part["proportion"].to_numpy()
        rows += [
            {"fingerprint": fingerprint, "combination": combination, "x": x, "y": y}
            for combination, (x, y) in zip(combinations.to_pylist(), _tsne(vectors), strict=True)
        ]
    return pa.Table.from_pylist(rows, PLACES)


def _tsne(vectors: np.ndarray) -> list[list[float]]:
    from sklearn.manifold import TSNE
    from threadpoolctl import threadpool_limits

    if len(vectors) < 2:
        return [[0.0, 0.0]]
    perplexity = min(30, max(1, (len(vectors) - 1) / 3))
    tsne = TSNE(perplexity=perplexity, method="exact", init="random", random_state=0)
    with threadpool_limits(1):  # t-SNE magnifies the last bits of sums, which threads reorder
        return tsne.fit_transform(vectors).astype(float).round(4).tolist()
