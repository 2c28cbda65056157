"""`typomart align` against fast_align: error rates on HELFI, and the cost of whole commands.

Usage: python benchmarks/alignment.py DATA [--runs N]
DATA holds gold-alignments/helfi/ and bibles-small/. fast_align is taken from PATH.
"""

import argparse
import re
import shutil
import tempfile
from functools import partial
from pathlib import Path

from measure import TYPOMART, agree, compare, measure, side_by_side

from typomart_ingest.words import split

Links = set[tuple[int, int, int]]

# Our options, and fast_align's for each of its runs.
SETTINGS: list[tuple[list[str], list[list[str]]]] = [
    ([], [[]]),
    (["--whole-words"], [[]]),
    (["--reverse"], [["-r"]]),
    (["--symmetrize", "intersect"], [[], ["-r"]]),
]


def read_links(path: Path, marks: str = "-", first: int = 0) -> Links:
    return {
        (line, int(i) - first, int(j) - first)
        for line, text in enumerate(path.read_text().splitlines())
        for i, j in re.findall(rf"(\d+)[{marks}](\d+)", text)
    }


def error_rate(links: Links, gold: Path) -> float:
    """Och and Ney's alignment error rate, over sure (i-j) and possible (ipj) links from 1."""
    sure, possible = read_links(gold, "-", 1), read_links(gold, "-p", 1)
    return 1 - (len(links & sure) + len(links & possible)) / (len(links) + len(sure))


def write_bitext(source: Path, targets: list[Path], path: Path) -> Path:
    def verses(file: Path) -> dict[str, str]:
        rows = re.findall(r"(?m)^(\d{8})\t(.+)", file.read_text(encoding="utf-8"))
        return {verse_id: " ".join(words) for verse_id, text in rows if (words := split(text, ""))}

    left = verses(source)
    lines = [
        f"{left[v]} ||| {text}\n" for t in targets for v, text in verses(t).items() if v in left
    ]
    path.write_text("".join(lines), encoding="utf-8")
    return path


def run(data: Path, runs: int) -> None:
    helfi = data / "gold-alignments" / "helfi"
    english = data / "bibles-small" / "eng-x-bible-bsb.txt"
    others = sorted(set(english.parent.glob("*.txt")) - {english})
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        measure(*TYPOMART, "align", helfi / "grcfi.src-tgt")  # compiles the kernel
        for setting in SETTINGS:
            _race("HELFI", helfi / "grcfi.src-tgt", *setting, runs, folder, helfi / "grcfi.gold")
        for n in (1, 10):
            bitext = write_bitext(english, others[:n], folder / "bitext.txt")
            _race(f"English against {n} New Testaments", bitext, *SETTINGS[0], runs, folder)


def _race(
    name: str,
    bitext: Path,
    options: list[str],
    directions: list[list[str]],
    runs: int,
    folder: Path,
    gold: Path | None = None,
) -> None:
    ours = folder / "ours"
    jobs = [partial(measure, *TYPOMART, "align", bitext, *options, output=ours)]
    theirs = []
    one_pair = folder / "one_pair.txt"
    one_pair.write_text("a ||| b\n")
    jobs.append(partial(measure, *TYPOMART, "align", one_pair, *options))
    if shutil.which("fast_align"):
        for flags in directions:
            theirs.append(folder / f"theirs{len(theirs)}")
            command = ["fast_align", "-i", bitext, "-d", "-o", "-v", *flags]
            jobs.append(partial(measure, *command, output=theirs[-1]))
    cost, start_up, *costs = side_by_side(runs, *jobs)
    total = sum(costs[1:], costs[0]) if costs else None
    compare(" ".join([f"{name}: align", *options]), cost, "fast_align -d -o -v", total)
    print(f"  typomart's start-up, timed on one line: {start_up.cpu:.2f} s of that CPU")
    for file in theirs:
        agree("lines of links", ours.read_text().count("\n"), file.read_text().count("\n"))
    if gold:
        print(f"  error rate, typomart: {error_rate(read_links(ours), gold):.4f}")
    if gold and theirs:
        links = set.intersection(*map(read_links, theirs))
        print(f"  error rate, fast_align: {error_rate(links, gold):.4f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    run(arguments.data, arguments.runs)
