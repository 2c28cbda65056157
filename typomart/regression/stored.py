"""Stored regression results, and whether they are still current."""

from typomart_ingest.warehouse import Connection


def stale_runs(con: Connection) -> list[tuple[str, str]]:
    """The (vectors, protocol) of each stored run whose inputs have changed since."""
    return con.execute("from stale_regression_runs order by all").fetchall()
