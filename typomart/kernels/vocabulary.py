"""Turn the bytes of sentences into word ids, with no Python object for each token."""

import numpy as np
from numba import njit

from typomart.kernels.aligner import Array, Text

_LINE_FEED = ord("\n")


def encode(data: Array, bounds: Array, spaces: bytes) -> tuple[Text, list[str]]:
    """The sentences data[bounds[k]:bounds[k + 1]] of UTF-8, and their words in order of id.

    Words are parted by line feeds and by the bytes in `spaces`.
    """
    is_space = np.isin(np.arange(256), [*spaces, _LINE_FEED])
    ids, offsets, spelled = _encode(data, bounds.astype(np.int64), is_space)
    return Text(ids.copy(), offsets), spelled.tobytes().decode().split("\n")[:-1]


@njit(cache=True, nogil=True)
def _encode(data: Array, bounds: Array, is_space: Array) -> tuple[Array, Array, Array]:
    # Room for the worst case, of which only the pages that are used take memory.
    most = len(data) // 2 + len(bounds)
    ids, offsets = np.empty(most, np.int32), np.zeros(len(bounds), np.int64)
    hashes, starts = np.empty(most, np.uint64), np.empty(most + 1, np.int64)
    spelled = np.empty(len(data) + len(bounds), np.uint8)
    slots = np.full(2**14, -1, np.int32)
    n_tokens = n_words = starts[0] = 0

    for sentence in range(len(bounds) - 1):
        at, end = bounds[sentence], bounds[sentence + 1]
        while at < end:
            # The token is copied to where a new word would go, and hashed (FNV-1a).
            start = stop = starts[n_words]
            hashed = np.uint64(0xCBF29CE484222325)
            while at < end and not is_space[data[at]]:
                spelled[stop] = data[at]
                hashed = (hashed ^ data[at]) * np.uint64(0x100000001B3)
                at, stop = at + 1, stop + 1
            at += 1
            if stop == start:
                continue
            spelled[stop] = _LINE_FEED

            slot = _first_slot(hashed, len(slots))
            word = slots[slot]
            while word >= 0 and not (
                hashes[word] == hashed and _is_same(spelled, starts[word], start)
            ):
                slot = (slot + 1) & (len(slots) - 1)
                word = slots[slot]
            if word < 0:
                word = slots[slot] = n_words
                hashes[word], starts[word + 1] = hashed, stop + 1
                n_words += 1
                if 2 * n_words > len(slots):
                    slots = _slots_for(hashes[:n_words], 4 * len(slots))
            ids[n_tokens] = word
            n_tokens += 1
        offsets[sentence + 1] = n_tokens
    return ids[:n_tokens], offsets, spelled[: starts[n_words]]


@njit
def _first_slot(hashed: np.uint64, size: int) -> np.int64:
    return np.int64(hashed ^ (hashed >> np.uint64(32))) & (size - 1)


@njit
def _is_same(spelled: Array, a: int, b: int) -> bool:
    while spelled[a] == spelled[b] and spelled[a] != _LINE_FEED:
        a, b = a + 1, b + 1
    return spelled[a] == spelled[b]


@njit
def _slots_for(hashes: Array, size: int) -> Array:
    slots = np.full(size, -1, np.int32)
    for word, hashed in enumerate(hashes):
        slot = _first_slot(hashed, len(slots))
        while slots[slot] >= 0:
            slot = (slot + 1) & (size - 1)
        slots[slot] = word
    return slots
