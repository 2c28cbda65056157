"""USFM, which usfmtc turns into USX."""

import io
import re
from typing import Any

from typomart_ingest.bibles.collector import Collector
from typomart_ingest.bibles.dialects import Usx
from typomart_ingest.spreadsheet import read_text

MAX_BOOK_CHARACTERS = 16 * 2**20


def read(into: Collector) -> None:
    import usfmtc

    line = 1
    # A file may hold several books, but usfmtc takes one at a time.
    for book in re.split(r"(?=\\id\s)", read_text(into.file).replace("\ufeff", "")):
        if len(book) > MAX_BOOK_CHARACTERS:
            raise into.error(
                f"a book is past the limit of {MAX_BOOK_CHARACTERS:,} characters.", line
            )
        if verse := re.search(r"\\v\s", book):
            if not book.startswith("\\id"):
                line += book.count("\n", 0, verse.start())
                raise into.error("a verse stands before the \\id line that names its book.", line)
            try:
                tree = usfmtc.USX.fromUsfm(io.StringIO(book)).getroot()
            except Exception as error:  # usfmtc has no error class of its own for bad input
                cause = f"the book that starts here is not valid USFM ({type(error).__name__})."
                raise into.error(cause, line) from None
            dialect = Usx(into)
            _walk(tree, dialect, line)
            dialect.close_verse()
        line += book.count("\n")


def _walk(element: Any, dialect: Usx, first_line: int) -> None:
    if element.pos:
        dialect.line = first_line + element.pos.l
    dialect.start(element.tag, element.attrib)
    dialect.text(element.text or "")
    for child in element:
        _walk(child, dialect, first_line)
        dialect.text(child.tail or "")
    dialect.end()
