"""typomart build"""

import typer

from typomart.commands.common import Db, MemoryLimit, Threads, limit_resources
from typomart_ingest.warehouse import locate

SETTINGS = {"context_settings": {"allow_extra_args": True, "ignore_unknown_options": True}}


def command(
    context: typer.Context, threads: Threads = None, memory_limit: MemoryLimit = None, db: Db = None
) -> None:
    """Refresh the marts, redoing only what changed. Other arguments go to `dbt build`.

    Example: typomart build --select tag:word_order --vars '{match_subtypes: false}'
    """
    from typomart.building import build

    limit_resources(threads, memory_limit)
    build(locate(db), context.args)
