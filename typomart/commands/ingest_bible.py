"""typomart ingest bible"""

from pathlib import Path
from typing import Annotated

import typer

from typomart.commands.common import Db, Language, Licence, Replace, report_loading
from typomart_ingest.warehouse import connect, locate


def command(
    paths: Annotated[list[Path], typer.Argument(exists=True, help="Files, folders or archives.")],
    language: Language = None,
    licence: Licence = None,
    replace: Replace = False,
    db: Db = None,
) -> None:
    """Load Bible translations.

    Example: typomart ingest bible bibles/
    """
    from typomart_ingest.bibles.load import load

    with connect(locate(db), create=True) as con:
        report_loading(load(con, paths, language=language, licence=licence, replace=replace))
