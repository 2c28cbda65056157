"""The divergence between every two markers of a part."""

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyRelation

from typomart.kernels.divergence import jensen_shannon
from typomart.steps.matrices import by_part, verse_matrix

SCHEMA = pa.schema(
    {
        "fingerprint": pa.uint64(),
        "language_a": pa.string(),
        "language_b": pa.string(),
        "n_verses": pa.int64(),
        "divergence": pa.float64(),
    }
)


def compare_all(counts: DuckDBPyRelation) -> pa.Table:
    tables = [SCHEMA.empty_table()]
    for fingerprint, part in by_part(counts.to_arrow_table()):
        languages, matrix, is_covered = verse_matrix(part, "language", "n")
        n_verses, divergences = jensen_shannon(matrix, is_covered)
        a, b = np.triu_indices(len(languages), 1)
        columns = [
            np.full(len(a), fingerprint, np.uint64),
            languages.take(a),
            languages.take(b),
            n_verses,
            pa.array(divergences, mask=np.isnan(divergences)),
        ]
        tables.append(pa.table(columns, schema=SCHEMA))
    return pa.concat_tables(tables)
