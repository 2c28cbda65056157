"""Align a file of `source ||| target` lines, and write the links as Pharaoh's `i-j`."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from typomart.kernels.aligner import Text, align, intersect
from typomart.stems import stemmed
from typomart_ingest.errors import InputError
from typomart_ingest.spreadsheet import read_text

# Time and memory grow with the product of the two sides' lengths.
MAX_TOKENS = 1000
MAX_WORD_PAIRS = 10**9

_CHUNK_BYTES = 2**16
_SEPARATOR, _LINE_END = 0, 1


@dataclass(frozen=True)
class Bitext:
    """Sentence pairs, whose ids index one vocabulary."""

    source: Text
    target: Text
    vocabulary: list[str]

    @property
    def n_skipped(self) -> int:
        """Pairs with an empty side."""
        return int(np.sum(np.diff(self.source.offsets) * np.diff(self.target.offsets) == 0))


def read_bitext(path: Path) -> Bitext:
    """Tokens are parted by ASCII white space alone, so that they count as in fast_align."""
    data = read_text(path).encode()
    if data and not data.endswith(b"\n"):
        data += b"\n"
    # read_text lets no NUL through, so one can stand for a line's end.
    known = defaultdict(count(2).__next__, {b"|||": _SEPARATOR, b"\0": _LINE_END})
    chunks, start = [np.empty(0, np.int32)], 0
    while start < len(data):
        end = data.find(b"\n", start + _CHUNK_BYTES) + 1 or len(data)
        tokens = data[start:end].replace(b"\n", b" \0 ").split()
        chunks.append(np.fromiter(map(known.__getitem__, tokens), np.int32, len(tokens)))
        start = end
    return Bitext(*_sides(path, np.concatenate(chunks)), b"\n".join(known).decode().split("\n"))


def _sides(path: Path, ids: NDArray[np.int32]) -> tuple[Text, Text]:
    ends, separators = np.flatnonzero(ids == _LINE_END), np.flatnonzero(ids == _SEPARATOR)
    sizes = np.diff(ends, prepend=-1) - 1
    lines = np.searchsorted(ends, separators)
    n_separators = np.bincount(lines, minlength=len(ends))
    for line in np.flatnonzero((n_separators != 1) & (sizes > 0))[:1]:
        cause = f"{n_separators[line]} separators. A line is `source ||| target`, with one `|||`"
        raise InputError(path, f"{cause} that has a space on each side.", line + 1)

    n_target = np.zeros_like(sizes)
    n_target[lines] = ends[lines] - separators - 1
    n_source = sizes - n_separators - n_target
    longer = np.maximum(n_source, n_target)
    for line in np.flatnonzero(longer > MAX_TOKENS)[:1]:
        cause = f"a side has {longer[line]:,} tokens, and the limit is {MAX_TOKENS:,}."
        raise InputError(path, f"{cause} Split the pair into sentences.", line + 1)
    if (n_pairs := n_source @ n_target) > MAX_WORD_PAIRS:
        cause = f"the lines hold {n_pairs:,} pairs of words, and the limit is {MAX_WORD_PAIRS:,}."
        raise InputError(path, f"{cause} Split the file.")

    words = ids[ids > _LINE_END]
    runs = np.column_stack([n_source, n_target]).ravel()
    is_source = np.repeat(np.tile([True, False], len(ends)), runs)
    return (
        Text(words[is_source], np.append(0, n_source.cumsum())),
        Text(words[~is_source], np.append(0, n_target.cumsum())),
    )


def pharaoh_links(
    bitext: Bitext, *, reverse: bool = False, intersected: bool = False, whole_words: bool = False
) -> bytes:
    """A line of links for each pair. Each is `source-target` from 0, in either direction."""
    picked, picking = bitext.source, bitext.target
    if not whole_words:
        picked, picking = stemmed(bitext.vocabulary, picked, picking)
    if reverse:
        picked, picking = picking, picked
    links = align(picked, picking)
    if intersected:
        links = intersect(picked, picking, links, align(picking, picked))

    # Few distinct links occur, so each is spelled once. Code 0 ends a line.
    codes = links.astype(np.int32) * MAX_TOKENS + picking.positions() - 1
    codes = np.insert(np.where(links > 0, codes, -1), picking.offsets[1:], 0)
    codes = codes[codes >= 0]
    n_uses = np.bincount(codes, minlength=1)
    spelled = np.full(len(n_uses), b"\n", object)
    for code in (np.flatnonzero(n_uses[1:]) + 1).tolist():
        i, j = divmod(code - MAX_TOKENS, MAX_TOKENS)
        spelled[code] = b"%d-%d " % ((j, i) if reverse else (i, j))
    chunks = np.array_split(codes, len(codes) // _CHUNK_BYTES + 1)
    return b"".join(b"".join(spelled[chunk].tolist()) for chunk in chunks).replace(b" \n", b"\n")
