"""Write the sample into a folder, and load it into a warehouse there."""

from itertools import chain
from pathlib import Path

from typomart.annotation.annotating import annotate
from typomart.demo import sample
from typomart_ingest import ud
from typomart_ingest.bibles.load import load as load_bibles
from typomart_ingest.cldf.load import load as load_cldf
from typomart_ingest.errors import UserError
from typomart_ingest.warehouse import connect

ELSEWHERE = "Nothing was changed. Give the demo a new folder: typomart demo DIR"


def prepare(folder: Path) -> Path:
    """Return the path of a warehouse in the folder that holds the sample, ready to be built."""
    db, root = folder.absolute() / "typomart.duckdb", folder / "sample"
    contents = {root / name: text.encode() for name, text in sample.files().items()}
    _refuse_users_warehouse(db, {*sample.TREEBANKS, "demo_places", *(path.stem for path in contents)})
    for path, content in contents.items():
        if path.exists() and path.read_bytes() != content:
            raise UserError(f"{path} is not the demo's own file.\n{ELSEWHERE}")
    for path, content in contents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    with connect(db, create=True) as con:
        results = chain(
            ud.load(con, [root / "treebanks"], ud.Options()),
            load_bibles(con, [root / "bibles"]),
            load_cldf(con, [root / "places"]),
        )
        for result in results:
            if isinstance(result.outcome, UserError):
                raise result.outcome
    annotate(db, sample.PARSED, conllu=root / "parses" / f"{sample.PARSED}.conllu")
    return db


def _refuse_users_warehouse(db: Path, own_names: set[str]) -> None:
    if db.exists():
        with connect(db) as con:
            names = {name for (name,) in con.execute("select name from inputs").fetchall()}
        if names - own_names:
            raise UserError(f"{db} holds data of your own.\n{ELSEWHERE}")
