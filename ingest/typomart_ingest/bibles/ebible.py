"""The eBible corpus: line n of a translation is the verse on line n of vref.txt."""

from pathlib import Path

from typomart_ingest.bibles import books
from typomart_ingest.bibles.collector import MAX_VERSES, Collector
from typomart_ingest.errors import InputError
from typomart_ingest.spreadsheet import read_text


def beside(file: Path, name: str) -> Path | None:
    """A file of the corpus's metadata: in the translation's folder, or where eBible keeps it."""
    folder = file.absolute().parent
    places = [folder, folder / "metadata", folder.parent / "metadata", folder.parent]
    return next((place / name for place in places if (place / name).is_file()), None)


def read(into: Collector) -> None:
    if not (vref := beside(into.file, "vref.txt")):
        raise into.error("its lines have no verse ids, and there is no vref.txt beside it.")
    references = _lines(vref, read_text(vref).rstrip())
    verses = _lines(into.file, read_text(into.file))
    if len(verses) != len(references):
        raise into.error(
            f"it has {len(verses):,} lines, and {vref} has {len(references):,}.\n"
            "Each line, even a blank one, stands for the verse on the same line there."
        )
    for line, (reference, text) in enumerate(zip(references, verses, strict=True), 1):
        if text.strip():
            try:
                into.add(line, text, reference.strip())
            except InputError as error:
                if books.is_reference(reference.strip()):
                    raise
                raise InputError(vref, error.cause, line) from None


def _lines(file: Path, text: str) -> list[str]:
    if text.count("\n") > MAX_VERSES:
        raise InputError(file, f"it has more lines than the limit of {MAX_VERSES:,}.")
    return text.removesuffix("\n").split("\n")
