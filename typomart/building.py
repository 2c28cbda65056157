"""Run dbt on a warehouse."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from typomart.project import PROJECT
from typomart_ingest.errors import UserError
from typomart_ingest.warehouse import connect


def build(db: Path, arguments: Sequence[str] = ()) -> None:
    """Run `dbt build`, with its log on standard error."""
    with connect(db, write=True):
        pass  # a missing or locked file gets our message rather than dbt's
    run_dbt(db, ["build", "--exclude-resource-type", "unit_test", *arguments])


def run_dbt(db: Path, arguments: Sequence[str]) -> None:
    # In its own process, because dbt keeps the file locked until its process ends.
    work = db.with_name(f"{db.name}.dbt")
    environment = {
        **os.environ,
        "TYPOMART_DB": str(db),
        "DBT_PROJECT_DIR": str(PROJECT),
        "DBT_PROFILES_DIR": str(PROJECT),
        "DBT_TARGET_PATH": str(work / "target"),
        "DBT_LOG_PATH": str(work / "logs"),
    }
    command = [sys.executable, "-m", "typomart.dbt_main", *arguments]
    if subprocess.run(command, env=environment, stdout=2, check=False).returncode:
        raise UserError("the build did not finish. Run it again to go on from where it stopped.")
