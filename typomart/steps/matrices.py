"""Turn long tables into the matrices that kernels take."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc


def by_part(table: pa.Table) -> Iterator[tuple[int, pa.Table]]:
    for fingerprint in table["fingerprint"].unique():
        yield fingerprint.as_py(), table.filter(pc.equal(table["fingerprint"], fingerprint))


def numbered(column: pa.ChunkedArray) -> tuple[pa.Array, np.ndarray]:
    """A column's distinct values in order, and each row's index among them."""
    values = column.unique().sort()
    return values, pc.index_in(column, values).to_numpy()


def verse_matrix(table: pa.Table, key: str, value: str) -> tuple[pa.Array, np.ndarray, np.ndarray]:
    """The keys in order, a row of values over verses for each, and which cells had a value."""
    keys, rows = numbered(table[key])
    verse_ids, columns = numbered(table["verse_id"])
    values = np.zeros((len(keys), len(verse_ids)), np.int16)
    is_covered = np.zeros(values.shape, bool)
    values[rows, columns], is_covered[rows, columns] = table[value].to_numpy(), True
    return keys, values, is_covered
