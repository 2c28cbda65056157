"""typomart demo"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from typomart.terminal import say

REAL_DATA = """For real data:
  typomart ingest ud ud-treebanks-v2.17.tgz
  typomart ingest bible bibles/
  typomart build
  typomart show fra"""


def command(
    folder: Annotated[
        Path,
        typer.Argument(metavar="[DIR]", file_okay=False, help="For the sample and its warehouse."),
    ] = Path("typomart-demo"),
) -> None:
    """Run the whole job on a small model-written sample, in a warehouse of its own.

    Example: typomart demo
    """
    from typomart.building import build
    from typomart.demo.setup import prepare

    say(f"Loading the sample into {folder}")
    db = prepare(folder)
    build(db)
    print("The sample is model-written, and its numbers are not findings.")
    print(f"Explore it: typomart --db {shlex.quote(str(folder / db.name))} show fra\n")
    print(REAL_DATA)
