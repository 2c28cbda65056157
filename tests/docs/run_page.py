"""Run a page's `sh`, `sql` and `python` blocks in order, in the working folder.

A block after the line `<!-- file: NAME -->` is written to that file, not run.
"""

import re
import subprocess
import sys
from pathlib import Path

from markdown_it import MarkdownIt

from typomart import Warehouse
from typomart.querying.statements import parse

RUNNABLE = ("sh", "sql", "python")


def blocks(page):
    """Each block's line, language, content, and the file that it is, if any."""
    text = page.read_text(encoding="utf-8")
    for token in MarkdownIt().parse(text):
        if token.type == "fence":
            above = "\n".join(text.split("\n")[: token.map[0]]).rstrip()
            file = re.search(r"<!-- file: (.+?) -->\Z", above)
            yield token.map[0] + 1, token.info.strip(), token.content, file and Path(file[1])


def run_page(page):
    names = {"__name__": "example"}
    for line, language, content, file in blocks(page):
        print(f"{page.name}, line {line}", file=sys.stderr, flush=True)
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(content, encoding="utf-8")
        elif language == "sh":
            subprocess.run(["bash", "-euo", "pipefail", "-c", content], check=True)
        elif language == "python":
            exec(compile(content, f"{page.name}:{line}", "exec"), names)
        elif language == "sql" and all(statement.only_reads for statement in parse(content)):
            Warehouse().arrow(content)
        elif language == "sql":
            Warehouse().write(content)


if __name__ == "__main__":
    run_page(Path(sys.argv[1]))
