"""Write one table as Parquet or CSV."""

from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from typomart import output
from typomart.export.selection import Relation
from typomart_ingest.warehouse import identifier

# Tens of megabytes at most, as the Hub's viewer needs.
_GROUP_ROWS = 100_000


def write_parquet(rows: Relation, path: Path) -> pa.Schema:
    # Not DuckDB's COPY, whose row groups, and so whose bytes, depend on the number of threads.
    reader = rows.to_arrow_reader(_GROUP_ROWS)
    with pq.ParquetWriter(path, reader.schema, compression="zstd") as writer:
        for batch in reader:
            writer.write_batch(batch)
    return reader.schema


def write_csv(rows: Relation, path: Path) -> pa.Schema:
    """Lists are written as JSON."""
    columns = [
        f"to_json({column})::varchar as {column}" if type.id == "list" else column
        for column, type in zip(map(identifier, rows.columns), rows.types, strict=True)
    ]
    flat = rows.select(", ".join(columns))
    with path.open("w", encoding="utf-8", newline="") as file:
        output.write_csv(flat, file)
    return flat.limit(0).to_arrow_table().schema
