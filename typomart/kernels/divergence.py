"""Jensen-Shannon divergences between distributions over verses."""

import numpy as np
from numba import njit


def jensen_shannon(counts: np.ndarray, is_covered: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each pair of rows: the verses that both cover, and the divergence on those, in bits.

    Pairs are in the order of np.triu_indices. NaN stands where one row has no count there.
    """
    # Sums of small whole numbers are exact in single precision, in any order.
    covered = is_covered.astype(np.float32)
    totals = (counts.astype(np.float32) @ covered.T).astype(np.float64)
    n_shared = (covered @ covered.T)[np.triu_indices(len(counts), 1)]
    return n_shared.astype(np.int64), _divergences(counts, totals)


@njit(cache=True, nogil=True)
def _divergences(counts: np.ndarray, totals: np.ndarray) -> np.ndarray:
    # The divergence is 1, less a term for each verse that has both markers. The term depends
    # on the two counts alone, so verses are tallied by those, and few logarithms are needed.
    n = len(counts)
    result = np.full(n * (n - 1) // 2, np.nan)
    limits = np.array([row.max() + 1 for row in counts])
    pair = 0
    for a in range(n):
        verses = np.flatnonzero(counts[a])
        for b in range(a + 1, n):
            if totals[a, b] > 0 and totals[b, a] > 0:
                tally = np.zeros((limits[a], limits[b]), np.int32)
                for verse in verses:
                    tally[counts[a, verse], counts[b, verse]] += 1
                overlap = 0.0
                for i in range(1, limits[a]):
                    for j in range(1, limits[b]):
                        if tally[i, j]:
                            p, q = i / totals[a, b], j / totals[b, a]
                            overlap += tally[i, j] * (
                                p * np.log2(1 + q / p) + q * np.log2(1 + p / q)
                            )
                result[pair] = max(0.0, 1 - overlap / 2)
            pair += 1
    return result
