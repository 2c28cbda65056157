"""Run typomart and each peer side by side, and check that their answers agree.

Usage: python benchmarks/run.py DATA [--runs N] [--peer-python PYTHON]
DATA holds ud-treebanks/, bibles-small/, bibles/ and gold-alignments/. PYTHON is that of an
environment with udapi and treesearch-ud, and fast_align is taken from PATH.
"""

import argparse
import sys
from pathlib import Path

import superpivot
import treebanks

import alignment

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--peer-python", default=sys.executable)
    options = parser.parse_args()
    alignment.run(options.data, options.runs)
    superpivot.run(options.data, options.runs)
    treebanks.run(options.data, options.runs, options.peer_python)
