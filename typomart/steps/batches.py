"""The batch of a partitioned Python model."""

from duckdb import DuckDBPyRelation


def batch_of(plan: DuckDBPyRelation) -> DuckDBPyRelation:
    """The rows of a plan that are being built now."""
    return plan.filter("list_contains(getvariable('batch'), fingerprint)")
