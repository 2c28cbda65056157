"""Find a parse's words in a translation, however the parser split them.

Both are reduced to their letters and digits. A sentence is looked for where the last one ended,
then anywhere, and then by a tolerant comparison with the text that follows the last one.
"""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import accumulate, pairwise

import regex

Place = tuple[int, int]  # a verse's id, and a word's position in it

# A sentence that is not in the text exactly must have this share of its letters there, in runs.
_LEAST_SHARE, _LEAST_RUN = 0.8, 3
# The comparison takes quadratic time.
_MOST_COMPARED = 2000
_NOT_LETTERS = regex.compile(r"[^\p{L}\p{N}]+")


@lru_cache(2**16)
def letters(word: str) -> str:
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", word).casefold())


class Placer:
    """Places sentences in a translation's verses. No letter is given to two sentences."""

    def __init__(self, verses: Sequence[tuple[int, Sequence[str]]]) -> None:
        self.extents: dict[int, range] = {}
        self.owners: list[Place] = []
        for verse_id, words in verses:
            start = len(self.owners)
            for position, word in enumerate(words, 1):
                self.owners += [(verse_id, position)] * len(letters(word))
            self.extents[verse_id] = range(start, len(self.owners))
        self.text = "".join(letters(word) for _, words in verses for word in words)
        self.is_taken = bytearray(len(self.text))
        self.cursor = 0

    def go_to(self, verse_id: int) -> None:
        """Take a hint of where the next sentence starts."""
        if verse_id in self.extents and self.cursor not in self.extents[verse_id]:
            self.cursor = self.extents[verse_id].start

    def place(self, pieces: Sequence[str]) -> list[Place | None]:
        """For each of a sentence's words, given as `letters`, the word that it overlaps most."""
        found = self._locate("".join(pieces))
        if indices := [index for index in found if index is not None]:
            self.cursor = indices[-1] + 1
            self.is_taken[indices[0] : self.cursor] = b"\1" * (self.cursor - indices[0])
        places: list[Place | None] = []
        for start, end in pairwise(accumulate(map(len, pieces), initial=0)):
            owners = [self.owners[index] for index in found[start:end] if index is not None]
            if 2 * len(owners) <= end - start:
                places.append(None)
            elif owners[0] == owners[-1]:
                places.append(owners[0])
            else:
                places.append(Counter(owners).most_common(1)[0][0])
        return places

    def _locate(self, sentence: str) -> Sequence[int | None]:
        for origin in (self.cursor, 0):
            start = self.text.find(sentence, origin)
            while start >= 0 and 1 in self.is_taken[start : start + len(sentence)]:
                start = self.text.find(sentence, start + 1)
            if start >= 0:
                return range(start, start + len(sentence))
        return self._compare(sentence)

    def _compare(self, sentence: str) -> Sequence[int | None]:
        if len(sentence) > _MOST_COMPARED:
            return []
        following = self.text[self.cursor : self.cursor + len(sentence) * 5 // 4 + 10]
        found: list[int | None] = [None] * len(sentence)
        for a, b, n in SequenceMatcher(None, sentence, following, False).get_matching_blocks():
            start = self.cursor + b
            if n >= _LEAST_RUN and 1 not in self.is_taken[start : start + n]:
                found[a : a + n] = range(start, start + n)
        return found if found.count(None) <= (1 - _LEAST_SHARE) * len(found) else []
