"""Make a large set of treebanks from small ones, so that no two files are alike.

python benchmarks/large_treebanks.py ud-treebanks large --words 40_000_000
"""

import argparse
import random
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

# As in a UD release, sizes are skewed: a few treebanks have millions of words.
MEAN_WORDS = 125_000
SIGMA = 1.3

Sentence = tuple[bytes, int]


def read(path: Path, is_plain: bool) -> list[Sentence]:
    """Each sentence with its number of words."""
    data = path.read_bytes().strip()
    if is_plain:
        data = re.sub(rb"\n\d+\.\d+\t.*", b"", data)
        data = b"\n".join(map(_plain, data.split(b"\n")))
    texts = data.split(b"\n\n")
    return [(text + b"\n\n", len(re.findall(rb"(?m)^\d+\t", text))) for text in texts]


def _plain(line: bytes) -> bytes:
    if not line[:1].isdigit():
        return line
    start, _deps, misc = line.rsplit(b"\t", 2)
    misc = b"|".join(item for item in misc.split(b"|") if b"=" in item)
    return b"\t".join([start, b"_", misc or b"_"])


def stream(files: list[list[Sentence]], seeded: random.Random) -> Iterator[Sentence]:
    """Files in random order, less a fifth of their sentences. None recurs until all are used."""
    while True:
        for sentence in chain.from_iterable(seeded.sample(files, len(files))):
            if seeded.random() < 0.8:
                yield sentence


def generate(
    source: Path,
    target: Path,
    n_words: int,
    n_treebanks: int | None = None,
    *,
    is_plain: bool = False,
) -> None:
    """Plain files have no DEPS, empty nodes or bare MISC items, which treesearch rejects."""
    paths = sorted(source.rglob("*.conllu"))
    files = [read(path, is_plain) for path in paths]
    seeded = random.Random(0)
    n_treebanks = n_treebanks or max(1, n_words // MEAN_WORDS)
    weights = [seeded.lognormvariate(0, SIGMA) for _ in range(n_treebanks)]
    target.mkdir(parents=True)
    for number, weight in enumerate(weights):
        code = seeded.choice(paths).name.partition("_")[0]
        sentences = stream(files, seeded)
        for split, share in {"train": 0.8, "dev": 0.1, "test": 0.1}.items():
            wanted = n_words * share * weight / sum(weights)
            with (target / f"{code}_mix{number}-ud-{split}.conllu").open("wb") as file:
                while wanted > 0:
                    text, size = next(sentences)
                    file.write(text)
                    wanted -= size


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="a folder of treebanks")
    parser.add_argument("target", type=Path, help="a new folder")
    parser.add_argument("--words", type=int, default=40_000_000)
    parser.add_argument("--treebanks", type=int, help=f"default: one per {MEAN_WORDS:,} words")
    arguments = parser.parse_args()
    generate(arguments.source, arguments.target, arguments.words, arguments.treebanks)
