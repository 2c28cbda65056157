"""The highest and lowest points of a sum of Gaussians over a verse's characters."""

import numpy as np
from numba import njit

# Sums that are equal on paper can differ in their last bits.
_TIE = 1e-12


@njit(cache=True, nogil=True)
def gaussian_peaks(
    lengths: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    places: np.ndarray,
    owners: np.ndarray,
    left_out: int,
    sigma: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Each verse's (highest, lowest) positions from 1, and their scores. A tie goes to the left.

    Verse v has lengths[v] characters, and a bell on the character at each relative place in
    places[starts[v]:ends[v]] whose owner is not left out. With no bell, its positions are 0.
    """
    positions = np.zeros((2, len(lengths)), np.int32)
    scores = np.zeros((2, len(lengths)))
    longest = lengths.max() if len(lengths) else 0
    bell = np.empty(2 * longest + 1)
    for i in range(len(bell)):
        bell[i] = np.exp(-0.5 * ((i - longest) / sigma) ** 2) / (sigma * np.sqrt(2 * np.pi))
    weights = np.zeros(longest)
    total = np.zeros(longest)
    for verse, length in enumerate(lengths):
        n_bells = 0
        for i in range(starts[verse], ends[verse]):
            if owners[i] != left_out:
                weights[min(int(places[i] * length), length - 1)] += 1
                n_bells += 1
        if n_bells == 0:
            continue
        total[:length] = 0
        for centre in range(length):
            weight, shifted = weights[centre], bell[longest - centre :]
            weights[centre] = 0
            if weight > 0:
                for x in range(length):
                    total[x] += weight * shifted[x]
        for side, extreme in enumerate((total[:length].max(), total[:length].min())):
            for x in range(length):
                if abs(total[x] - extreme) <= _TIE * extreme:
                    positions[side, verse], scores[side, verse] = x + 1, total[x]
                    break
    return positions, scores
