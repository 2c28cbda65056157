"""UPGMA trees of languages."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyRelation

from typomart.steps.matrices import by_part, numbered

SCHEMA = pa.schema(
    {
        "fingerprint": pa.uint64(),
        "feature": pa.string(),
        "node": pa.int32(),
        "parent": pa.int32(),
        "height": pa.float64(),
        "n_leaves": pa.int32(),
        "language": pa.string(),
        "newick": pa.string(),
    }
)


def grow_trees(distances: DuckDBPyRelation) -> pa.Table:
    """A row for each node of each part's tree. The root's row has the tree in Newick."""
    rows = []
    pairs = distances.select("fingerprint, feature, language_a, language_b, divergence")
    for fingerprint, part in by_part(pairs.to_arrow_table()):
        languages, index = numbered(
            pa.chunked_array(part["language_a"].chunks + part["language_b"].chunks)
        )
        a, b = index.reshape(2, -1)
        matrix = np.zeros((len(languages), len(languages)))
        matrix[a, b] = matrix[b, a] = part["divergence"].to_numpy()
        labels = {"fingerprint": fingerprint, "feature": part["feature"][0].as_py()}
        rows += [labels | node for node in upgma(languages.to_pylist(), matrix)]
    return pa.Table.from_pylist(rows, SCHEMA)


def upgma(languages: Sequence[str], matrix: np.ndarray) -> list[dict[str, Any]]:
    """Leaves first, then inner nodes, each at half the mean distance between its two branches.

    While any distance is NaN, the language that has most of those is left out.
    """
    from scipy.cluster.hierarchy import linkage
    from scipy.spatial.distance import squareform

    kept = list(languages)
    while (n_unknown := np.isnan(matrix).sum(axis=0)).any():
        worst = int(n_unknown.argmax())
        del kept[worst]
        matrix = np.delete(np.delete(matrix, worst, 0), worst, 1)
    if len(kept) < 2:
        return []
    nodes: list[dict[str, Any]] = [
        {"node": i, "height": 0.0, "n_leaves": 1, "language": language, "newick": language}
        for i, language in enumerate(kept)
    ]
    for *pair, distance, size in linkage(squareform(matrix), "average").tolist():
        height, branches = distance / 2, []
        for child in (nodes[int(i)] for i in pair):
            child["parent"] = len(nodes)
            branches.append(f"{child.pop('newick')}:{height - child['height']:.6f}")
        newick = f"({','.join(branches)})"
        nodes.append(
            {"node": len(nodes), "height": height, "n_leaves": int(size), "newick": newick}
        )
    nodes[-1]["newick"] += ";"
    return nodes
