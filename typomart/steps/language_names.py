"""English names of languages, which need no reference data to be loaded."""

import duckdb
import pyarrow as pa
from langcodes.data_dicts import LANGUAGE_ALPHA3
from language_data.names import code_to_names

# The names are filed under the two-letter code, where a language has one.
_SHORT_CODES = {
    long: short for short, long in LANGUAGE_ALPHA3.items() if "en" in code_to_names(short)
}


def name_languages(codes: duckdb.DuckDBPyRelation) -> pa.Table:
    languages = [language for (language,) in codes.select("language").distinct().fetchall()]
    names = [code_to_names(_SHORT_CODES.get(code, code)).get("en") for code in languages]
    schema = pa.schema({"language": pa.string(), "name": pa.string()})
    return pa.table([languages, names], schema)
