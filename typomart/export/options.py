"""What an export is asked for. Kept light, since --help imports it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from typomart_ingest.errors import UserError

TITLE = "Gradient word order and grammatical markers, from corpora"


class Format(StrEnum):
    PARQUET = "parquet"
    CSV = "csv"
    CLDF = "cldf"


@dataclass(frozen=True)
class Options:
    format: Format = Format.PARQUET
    tables: Sequence[str] = ()
    with_text: bool = False
    title: str = TITLE
    about: str = ""  # the user's own Markdown, for the top of the card
    licence: str = "other"

    def __post_init__(self) -> None:
        if self.format not in list(Format):
            raise UserError(f"unknown format {self.format!r}. Choose from: {', '.join(Format)}.")
