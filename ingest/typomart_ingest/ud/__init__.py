"""Treebanks in CoNLL-U: `load` puts them in the warehouse, and `to_parquet` in a folder."""

from typomart_ingest.ud.files import Options
from typomart_ingest.ud.loader import load, to_parquet

__all__ = ["Options", "load", "to_parquet"]
