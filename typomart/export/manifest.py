"""The manifest: what an export was made from, and which files are its own."""

import hashlib
import json
import re
from importlib.metadata import version
from pathlib import Path
from typing import Any

import yaml

from typomart.freshness import stale
from typomart.project import PROJECT
from typomart_ingest.errors import UserError
from typomart_ingest.warehouse import Connection

NAME = "manifest.json"
DATA = "data"

Record = dict[str, Any]

# A manifest decides what is deleted and uploaded, so it can name only an export's kinds of file.
_OWN_FILE = re.compile(rf"({DATA}/)?\w[\w-]*\.(parquet|csv|json|md|bib)")
_LINEAGE = """
    with recursive lineage (model) as (
        select unnest(?::varchar[])
        union
        select unnest(parents) from model_state inner join lineage using (model)
    )
    select model, vars, model in (from lineage) as is_used
    from model_state
    where is_finished
    order by is_used, model"""
_HEADS = """
    select feature, translation, language, word from head_pivots where rank = 1 order by all"""


def provenance(con: Connection, tables: list[str]) -> Record:
    """All that decides the tables' contents. It holds no time and no path, so it repeats."""
    return {
        "generator": "typomart",
        "version": version("typomart"),
        "vars": _vars(con, tables),
        "inputs": con.sql("from inputs order by kind, name").to_dicts(),
        "heads": [] if stale(con, ["head_pivots"]) else con.sql(_HEADS).to_dicts(),
        "regression_runs": con.sql(
            "select vectors, protocol, seed from regression_runs order by all"
        ).to_dicts(),
    }


def _vars(con: Connection, tables: list[str]) -> Record:
    """Every var: as the tables were built with it, else as other models were, else its default."""
    values = dict(yaml.safe_load((PROJECT / "dbt_project.yml").read_bytes())["vars"])
    users: dict[str, str] = {}
    for model, settings, is_used in con.execute(_LINEAGE, [tables]).fetchall():
        for name, value in json.loads(settings).items():
            if name in users and values[name] != value:
                raise UserError(
                    f"{users[name]} and {model} were built with different values of {name}.\n"
                    "Run `typomart build`, with the --vars that you want."
                )
            values[name] = value
            if is_used:
                users[name] = model
    return dict(sorted(values.items()))


def write(folder: Path, record: Record) -> None:
    """Write the manifest, with the checksum of every file now in the folder."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}
    files = {
        name: {"sha256": checksum(path), "bytes": path.stat().st_size}
        for name, path in sorted(paths.items())
    }
    text = json.dumps({**record, "files": files}, ensure_ascii=False, indent=2)
    (folder / NAME).write_text(text + "\n", encoding="utf-8", newline="\n")


def listed(folder: Path) -> dict[str, str]:
    """The checksum of each file of the export in a folder, if it holds one, manifest included."""
    try:
        record = json.loads((folder / NAME).read_bytes())
        if record["generator"] != "typomart":
            return {}
        files = {name: entry["sha256"] for name, entry in record["files"].items()}
    except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
        return {}
    own = {name: digest for name, digest in files.items() if _OWN_FILE.fullmatch(name)}
    return {**own, NAME: checksum(folder / NAME)}


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
