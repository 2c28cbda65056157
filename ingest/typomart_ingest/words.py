"""Split text into words: case-folded, NFC, and without punctuation.

An apostrophe inside a word is always a letter. One at a word's edge may be a letter or a quotation
mark, which only the text as a whole shows. `edge_letters` lists those that are letters, with `_`
for the word, as in `'_ _'`. It never changes the number of words.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import regex

# Stands between the clusters of a script without spaces. The view `verses` knows it too.
SEAM = "\x1f"

_APOSTROPHES = "'’‘`´"
_SPACELESS = (
    r"[[\p{Line_Break=SA}\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Yi}\p{Javanese}"
    r"\p{Balinese}ーｰ〆]&&[\p{L}\p{Nl}]]"
)
_LETTER = rf"[[\p{{L}}\p{{N}}\p{{Co}}]--{_SPACELESS}]"
# Soft hyphens, joiners and direction marks change the look of a word, not its spelling.
_INVISIBLE = r"[\p{Default_Ignorable_Code_Point}--[\u200b\u200c]]"
_GOES_ON = rf"[{_LETTER}\p{{M}}\u02c2-\u02ff\ua700-\ua721\ua789\ua78a{_INVISIBLE}]"
_JOINS = rf"(?:[{_APOSTROPHES}׳״\u200c]++|(?<=\p{{Latin}})·)"
_CORE = rf"{_LETTER}{_GOES_ON}*+(?:{_JOINS}{_GOES_ON}++)*+"

_WORD = regex.compile(
    rf"[{_APOSTROPHES}]?{_CORE}[{_APOSTROPHES}]?|(?={_SPACELESS})\X", flags=regex.V1
)
_RUN = regex.compile(rf"{_SPACELESS}", flags=regex.V1)
_UNSEEN = regex.compile(rf"{_INVISIBLE}|\u200c(?!\w)", flags=regex.V1)
_MARK = regex.compile(f"[{_APOSTROPHES}]")
_CLOSING = regex.compile(rf"[\p{{P}}--[{_APOSTROPHES}]][{_APOSTROPHES}](?!\w)", flags=regex.V1)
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
    found = []
    for match in _WORD.finditer(text):
        start, end = match.span()
        start += text[start] in _APOSTROPHES and f"{text[start]}_" not in edge_letters
        end -= text[end - 1] in _APOSTROPHES and f"_{text[end - 1]}" not in edge_letters
        found.append(Span(fold(text[start:end]), start, end))
    return found


def segment(texts: Sequence[str]) -> tuple[list[str], str]:
    """Each text as its words with a space or a SEAM between them, and the texts' edge letters."""
    rows = [text.split() for text in texts]
    counts = Counter(chain.from_iterable(rows))
    edge_letters = _find_edge_letters(counts)
    # Each distinct piece between spaces is split once, and most are a word as they stand.
    pieces = "\n".join(
        piece
        if piece.isalpha() and piece < "\u0e00" and max(piece) < "\u0e00"
        else _segment_piece(piece, edge_letters)
        for piece in counts
    )
    words_of = dict(zip(counts, fold(pieces).split("\n"), strict=False)).__getitem__
    return [" ".join(filter(None, map(words_of, row))) for row in rows], edge_letters


def _segment_piece(piece: str, edge_letters: str) -> str:
    parts, cluster_end = [], -1
    for match in _WORD.finditer(piece):
        word = match[0]
        is_cluster = _RUN.match(word)
        if word[0] in _APOSTROPHES and f"{word[0]}_" not in edge_letters:
            word = word[1:]
        if word[-1] in _APOSTROPHES and f"_{word[-1]}" not in edge_letters:
            word = word[:-1]
        parts += [SEAM if is_cluster and match.start() == cluster_end else " ", word]
        cluster_end = match.end() if is_cluster else -1
    return "".join(parts[1:])


def _find_edge_letters(pieces: Mapping[str, int]) -> str:
    """A letter keeps to certain words, while a quotation mark falls on any and has a partner."""
    marked: dict[str, Counter[str]] = {}
    n_closing = 0
    for piece in filter(_MARK.search, pieces):
        n_closing += len(_CLOSING.findall(piece)) * pieces[piece]
        for word in _WORD.findall(piece):
            for edge in _edges(word):
                marked.setdefault(edge, Counter())[_bare(word)] += pieces[piece]
    if not marked:
        return ""
    totals: Counter[str] = Counter()
    for piece, n in pieces.items():
        totals[_bare(piece)] += n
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
    return piece.strip(_APOSTROPHES + '.,;:!?"“”«»()').lower()
