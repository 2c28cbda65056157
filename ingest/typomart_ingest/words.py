"""Split text into words: case-folded, NFC, and without punctuation.

An apostrophe inside a word is always a letter. One at a word's edge may be a letter or a quotation
mark, which only the text as a whole shows. `edge_letters` lists those that are letters, with `_`
for the word, as in `'_ _'`. It never changes the number of words.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import regex

# Stands between the clusters of a script without spaces. The view `verses` knows it too.
SEAM = "\x1f"

_APOSTROPHES = "'’‘`´"
_SPACELESS = (
    r"[[\p{Line_Break=SA}\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Yi}\p{Javanese}"
    r"\p{Balinese}ーｰ〆]&&[\p{L}\p{Nl}]]"
)
# Soft hyphens, joiners and direction marks change the look of a word, not its spelling.
_INVISIBLE = r"[\p{Default_Ignorable_Code_Point}--[\u200b\u200c]]"
_LETTER = rf"[[\p{{L}}\p{{N}}\p{{Co}}]--{_SPACELESS}--{_INVISIBLE}]"
# The ranges are modifier signs, which orthographies use for tone and length.
_GOES_ON = rf"[{_LETTER}\p{{M}}\u02c2-\u02ff\ua700-\ua721\ua789\ua78a{_INVISIBLE}]"
_JOINS = rf"(?:[{_APOSTROPHES}׳״\u200c]++|(?<=\p{{Latin}}\p{{M}}{{0,4}})·)"
_WORD = rf"{_LETTER}{_GOES_ON}*+(?:{_JOINS}{_GOES_ON}++)*+"
_ALL_EDGES = " ".join(f"{mark}_ _{mark}" for mark in _APOSTROPHES)

_CLUSTER = regex.compile(rf"(?={_SPACELESS})\X", flags=regex.V1)
_RUN = regex.compile(rf"(?:{_CLUSTER.pattern})++", flags=regex.V1)
_ANY_SPACELESS = regex.compile(_SPACELESS, flags=regex.V1)
_UNSEEN = regex.compile(rf"{_INVISIBLE}|\u200c(?!\w)", flags=regex.V1)
_MARK = re.compile(f"[{_APOSTROPHES}]")
_CLOSING = regex.compile(rf"[\p{{P}}--[{_APOSTROPHES}]][{_APOSTROPHES}](?!\w)", flags=regex.V1)
_AROUND_WORDS = _APOSTROPHES + '.,;:!?"“”«»()'
_ENOUGH_REPEATS = 20


class Span(NamedTuple):
    """A word, and where it stands: `text[start:end]`."""

    word: str
    start: int
    end: int


def fold(text: str) -> str:
    """Case-fold and compose."""
    visible = text if text.isascii() else _UNSEEN.sub("", text)
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", visible).casefold())


def split(text: str, edge_letters: str | None = None) -> list[str]:
    """The words of a text. See `spans`."""
    return [span.word for span in spans(text, edge_letters)]


def spans(text: str, edge_letters: str | None = None) -> list[Span]:
    """The words of a text, with their places.

    With a translation's `edge_letters` they are a verse's `words` exactly. Without, they are as
    many, but apostrophes at their edges are judged from this text alone.
    """
    if edge_letters is None:
        edge_letters = _find_edge_letters(Counter(text.split()))
    matches = _pattern(edge_letters, _CLUSTER).finditer(text)
    return [Span(fold(match[0]), *match.span()) for match in matches]


def segment(texts: Sequence[str]) -> tuple[list[str], str]:
    """Each text as its words with a space or a SEAM between them, and the texts' edge letters.

    The only white space in the texts is the space.
    """
    import numpy as np
    import pyarrow as pa
    import pyarrow.compute as pc

    # Each distinct piece between spaces is split once, and most are a word as they stand.
    rows = pc.split_pattern(pa.array(texts, pa.string()), " ")
    tokens = rows.values.dictionary_encode()
    pieces = tokens.dictionary.to_pylist()
    counts = np.bincount(tokens.indices.to_numpy()).tolist()
    edge_letters = _find_edge_letters(dict(zip(pieces, counts, strict=True)))
    find = _pattern(edge_letters, _RUN).findall
    if _ANY_SPACELESS.search("".join(pieces)):
        joined = "\n".join(" ".join(find(piece)) for piece in pieces)
        joined = _RUN.sub(lambda run: SEAM.join(_CLUSTER.findall(run[0])), joined)
    else:
        joined = "\n".join(piece if piece.isalpha() else " ".join(find(piece)) for piece in pieces)
    spaced = pa.array([words and f"{words} " for words in fold(joined).split("\n")])
    verses = pc.binary_join(pa.ListArray.from_arrays(rows.offsets, spaced.take(tokens.indices)), "")
    return pc.ascii_rtrim(verses, " ").to_pylist(), edge_letters


@cache
def _pattern(edge_letters: str, spaceless: regex.Pattern) -> regex.Pattern:
    before = "|".join(mark for mark in _APOSTROPHES if f"{mark}_" in edge_letters)
    after = "|".join(mark for mark in _APOSTROPHES if f"_{mark}" in edge_letters)
    return regex.compile(f"(?:{before})?{_WORD}(?:{after})?|{spaceless.pattern}", flags=regex.V1)


def _find_edge_letters(pieces: Mapping[str, int]) -> str:
    """A letter keeps to certain words, while a quotation mark falls on any and has a partner."""
    marked: dict[str, Counter[str]] = {}
    n_closing = 0
    for piece in filter(_MARK.search, pieces):
        n_closing += len(_CLOSING.findall(piece)) * pieces[piece]
        for word in _pattern(_ALL_EDGES, _RUN).findall(piece):
            for edge in _edges(word):
                marked.setdefault(edge, Counter())[_bare(word)] += pieces[piece]
    if not marked:
        return ""
    totals = {word: 0 for words in marked.values() for word in words}
    for word, n in zip(map(_bare, pieces), pieces.values(), strict=True):
        if word in totals:
            totals[word] += n
    n_opening = sum(words.total() for edge, words in marked.items() if edge[1] == "_")
    n_closing += sum(words.total() for edge, words in marked.items() if edge[0] == "_")

    def is_letter(edge: str) -> bool:
        # For each marked word that recurs, the share of its other occurrences that are marked too.
        repeats = [(n, max(n, totals[word])) for word, n in marked[edge].items()]
        repeats = [(n, total) for n, total in repeats if total > 1]
        if (n_repeats := sum(n for n, _ in repeats)) >= _ENOUGH_REPEATS:
            return sum(n * (n - 1) / (total - 1) for n, total in repeats) > n_repeats / 2
        return marked[edge].total() > 2 * (n_closing if edge[1] == "_" else n_opening)

    return " ".join(sorted(filter(is_letter, marked)))


def _edges(word: str) -> Iterable[str]:
    if word[0] in _APOSTROPHES:
        yield f"{word[0]}_"
    if word[-1] in _APOSTROPHES:
        yield f"_{word[-1]}"


def _bare(piece: str) -> str:
    return piece.strip(_AROUND_WORDS).lower()
