"""What a page is made of. The template escapes every piece of text."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import quote

from typomart.presenting.results import Row


@dataclass(frozen=True)
class Link:
    text: str
    href: str


@dataclass(frozen=True)
class Bold:
    bold: str


@dataclass(frozen=True)
class Form:
    """Words in any language and script."""

    text: str


@dataclass(frozen=True)
class Table:
    """A cell is text, a whole number, a Link, Bold, a Form, a list of those, or None."""

    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    caption: str = ""
    numeric: Sequence[str] = ()
    is_searchable: bool = False
    is_folded: bool = False

    def folded(self, caption: str) -> "Table":
        """The table behind a caption that opens it."""
        return replace(self, caption=f"{caption} ({len(self.rows):,})", is_folded=True)


@dataclass(frozen=True)
class Counts:
    rows: Sequence[tuple[str, int]]


@dataclass(frozen=True)
class Choice:
    """A menu of a column's values. Two menus of one column set its values against each other."""

    column: str
    label: str
    default: str | None = None


@dataclass(frozen=True)
class Figure:
    """A chart from charts.yml, drawn with those of the rows that the reader's choices leave."""

    chart: str
    rows: list[Row]
    choices: Sequence[Choice] = ()

    def packed(self) -> dict[str, Any]:
        columns = list(self.rows[0])
        return {
            "chart": self.chart,
            "columns": columns,
            "rows": [[_short(row[column]) for column in columns] for row in self.rows],
            "choices": [vars(choice) for choice in self.choices],
        }


Block = str | Table | Figure | Counts


@dataclass(frozen=True)
class Section:
    """`details` are shown one at a time: those for the value in the figure's first menu."""

    title: str
    text: str
    blocks: Sequence[Block]
    if_empty: str = ""
    details: dict[str, list[Block]] = field(default_factory=dict)

    def filled(self) -> list[Block]:
        return [block for block in self.blocks if isinstance(block, str) or block.rows]


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    sections: Sequence[Section]
    subtitle: str = ""


def language_path(code: str) -> str:
    # With a prefix, since con, aux and nul are language codes that Windows takes for devices.
    return f"languages/language-{quote(code, safe='')}.html"


def language_link(row: Row) -> Link:
    return Link(row["name"], language_path(row["language"]))


def decimal(value: float | None, digits: int = 2) -> str:
    return "" if value is None else f"{value:.{digits}f}"


def _short(value: object) -> object:
    return round(value, 6) if isinstance(value, float) else value
