"""SuperPivot's scoring in plain Python with scikit-learn: the peer that superpivot.py times.

    plain_superpivot.py pivot BITEXT LINKS HEAD   prints the word most strongly linked to the head
    plain_superpivot.py markers VERSES PLACES     prints the ten best n-grams of each feature

VERSES is JSON from verse id to text, and PLACES from feature to verse id to the pivots' places.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np


def best(names: list[str], a: np.ndarray, b: np.ndarray, c: np.ndarray, d: np.ndarray) -> list[str]:
    chi2 = (a + b + c + d) * (a * d - b * c) ** 2 / ((a + b) * (c + d) * (a + c) * (b + d))
    ranked = sorted((-chi2[i], names[i]) for i in np.flatnonzero(a * d > b * c))
    return [name for _, name in ranked[:10]]


def pivot(bitext: str, links: str, head: str) -> str:
    with_head: Counter[str] = Counter()
    without: Counter[str] = Counter()
    lines = (Path(file).read_text(encoding="utf-8").splitlines() for file in (bitext, links))
    for pair, linked in zip(*lines, strict=True):
        source, target = (side.split() for side in pair.split("|||"))
        for link in linked.split():
            i, j = map(int, link.split("-"))
            (with_head if source[i] == head else without)[target[j]] += 1
    words = [word for word in with_head if any(map(str.isalpha, word))]
    a, b = (np.array([side[word] for word in words], float) for side in (with_head, without))
    return best(words, a, b, with_head.total() - a, without.total() - b)[0]


def markers(verses: dict[str, str], places: dict[str, list[float]]) -> list[str]:
    from sklearn.feature_extraction.text import CountVectorizer

    high, low = [], []
    for verse, text in verses.items():
        padded = f" {text} "
        if places.get(verse):
            centres = (np.array(places[verse]) * len(text)).astype(int)
            total = np.exp(-0.5 * ((np.arange(len(text))[:, None] - centres) / 6) ** 2).sum(axis=1)
            for windows, extreme in ((high, total.max()), (low, total.min())):
                at = 1 + int(np.isclose(total, extreme, rtol=1e-12, atol=0).argmax())
                windows.append(padded[max(at - 20, 0) : at + 21])
        elif verse in places:
            low.append(padded)
    vectorizer = CountVectorizer(analyzer="char", ngram_range=(2, 6), lowercase=False)
    counts = vectorizer.fit_transform(high + low)
    ngrams = vectorizer.get_feature_names_out().tolist()
    a, b = (
        np.asarray(rows.sum(axis=0), float)[0]
        for rows in (counts[: len(high)], counts[len(high) :])
    )
    sizes = np.array([len(ngram) for ngram in ngrams])
    return best(ngrams, a, b, np.bincount(sizes, a)[sizes] - a, np.bincount(sizes, b)[sizes] - b)


if __name__ == "__main__":
    if sys.argv[1] == "pivot":
        print(json.dumps(pivot(*sys.argv[2:])))
    else:
        texts, features = (json.loads(Path(file).read_bytes()) for file in sys.argv[2:])
        print(json.dumps({name: markers(texts, places) for name, places in features.items()}))
