"""The command line: its commands, and how failures are shown."""

import os
import sys
from importlib import import_module
from typing import Annotated

import duckdb
import typer

from typomart.commands.common import Db, remember_db
from typomart.terminal import fail
from typomart_ingest.errors import UserError

# Each is a module of typomart.commands, with a function `command` or a group `app`.
COMMANDS = [
    "demo",
    "ingest",
    "fetch",
    "build",
    "status",
    "remove",
    "sql",
    "show",
    "examples",
    "align",
    "bitext",
    "annotate",
    "regress",
    "export",
    "publish",
    "report",
]

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"typomart {version('typomart')}")
        raise typer.Exit


@app.callback()
def options(
    db: Db = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A warehouse for corpus-based linguistic typology.

    Example: typomart demo
    """
    remember_db(db)


for _name in COMMANDS:
    if not os.path.exists(os.path.join(os.path.dirname(__file__), "commands", _name + ".py")):
        continue
    _module = import_module(f"typomart.commands.{_name}")
    if hasattr(_module, "app"):
        app.add_typer(_module.app, name=_name)
    else:
        app.command(_name, **getattr(_module, "SETTINGS", {}))(_module.command)


def main() -> None:
    try:
        app(prog_name="typomart")
    except (UserError, OSError, duckdb.Error) as error:
        fail(error)
        sys.exit(1)
