"""The ways of dividing languages into those to train on and those to test on."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import GroupKFold, GroupShuffleSplit

from typomart.regression import Protocol
from typomart.regression.data import Floats, Language

MIN_LANGUAGES = 10
MIN_FAMILIES = 3
N_FOLDS = 10
N_PAPER_REPEATS = 20
PAPER_TEST_SHARE = 0.2

Indexes = NDArray[np.intp]


@dataclass(frozen=True)
class Repeat:
    """A value for each language, and the (train, test) folds that one score is pooled over."""

    proportions: Floats
    treebanks: list[str | None]
    folds: list[tuple[Indexes, Indexes]]


def objection(protocol: Protocol, languages: list[Language]) -> str | None:
    """Why these languages cannot give a score, if they cannot."""
    if (n := len({language.identity for language in languages})) < MIN_LANGUAGES:
        return f"too few languages: {n}, and {MIN_LANGUAGES} are needed"
    n = len({language.family for language in languages})
    if protocol is Protocol.FAMILIES and n < MIN_FAMILIES:
        return f"too few families: {n}, and {MIN_FAMILIES} are needed"
    return None


def targets(protocol: Protocol, treebanks: dict[str, float]) -> list[float]:
    """The values that may stand for a language: any one treebank's, or their mean."""
    return list(treebanks.values()) if protocol is Protocol.PAPER else [fmean(treebanks.values())]


def repeats(
    protocol: Protocol, languages: list[Language], treebanks: list[dict[str, float]], seed: int
) -> Iterator[Repeat]:
    """`treebanks` holds each language's proportions, by treebank."""
    by_family = protocol is Protocol.FAMILIES
    groups = [language.family if by_family else language.identity for language in languages]
    if protocol is Protocol.PAPER:
        random = np.random.default_rng(seed)
        splitter = GroupShuffleSplit(N_PAPER_REPEATS, test_size=PAPER_TEST_SHARE, random_state=seed)
        for fold in splitter.split(groups, groups=groups):
            drawn = [sorted(own.items())[random.integers(len(own))] for own in treebanks]
            names, values = zip(*drawn, strict=True)
            yield Repeat(np.array(values), list(names), [fold])
        return
    # Families are dealt out by size, so that the largest shares its fold with no other.
    shuffling = {} if by_family else {"shuffle": True, "random_state": seed}
    folds = GroupKFold(min(N_FOLDS, len(set(groups))), **shuffling).split(groups, groups=groups)
    means = np.concatenate([targets(protocol, own) for own in treebanks])
    yield Repeat(means, [None] * len(means), list(folds))
