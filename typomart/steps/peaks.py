"""verse_peaks: where in each verse the pivots are densest, and where sparsest."""

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from typomart.kernels.peaks import gaussian_peaks

SCHEMA = pa.schema(
    {
        "feature": pa.string(),
        "translation": pa.string(),
        "verse_id": pa.int32(),
        "max_position": pa.int32(),
        "max_score": pa.float32(),
        "min_position": pa.int32(),
        "min_score": pa.float32(),
        "fingerprint": pa.uint64(),
    }
)

# The verses that a pivot of another language covers, in the order of the parts.
_SCORED_VERSES = """
    with coverage as (
        select feature, verse_id, if(count(*) = 1, min(language), '') as only_language
        from pivot_verses where feature = $1 group by all
    ),
    verses as materialized (
        select translation, verse_id, length(folded)::integer as length from scored_verses
        where translation in (select translation from batch_parts where feature = $1)
    )
    select parts.fingerprint, verse_id, length
    from batch_parts as parts
    inner join verses using (translation)
    inner join coverage using (feature, verse_id)
    where parts.language != coverage.only_language
    order by parts.fingerprint, verse_id
"""
_PLACES = """
    select verse_id, rank, unnest(places) as place from pivot_verses where feature = $1
    order by verse_id
"""
_PARTS = """
    select translation, fingerprint, sigma, coalesce(own.rank, 0)
    from batch_parts as parts
    left join (select distinct language, rank from pivot_verses where feature = $1) as own
        using (language)
    where feature = $1
    order by translation
"""


def find_peaks(
    session: DuckDBPyConnection,
    parts: DuckDBPyRelation,
    pivot_verses: DuckDBPyRelation,
    verses: DuckDBPyRelation,
) -> pa.Table:
    session.register("batch_parts", parts)
    session.register("pivot_verses", pivot_verses)
    session.register("scored_verses", verses)
    tables = [SCHEMA.empty_table()]
    for (feature,) in parts.select("feature").distinct().order("feature").fetchall():
        bells = session.execute(_PLACES, [feature]).fetchnumpy()
        scored = session.execute(_SCORED_VERSES, [feature]).fetchnumpy()
        for translation, fingerprint, sigma, own in session.execute(_PARTS, [feature]).fetchall():
            rows = slice(*_span(scored["fingerprint"], np.uint64(fingerprint)))
            verse_ids = scored["verse_id"][rows]
            starts, ends = _span(bells["verse_id"], verse_ids)
            positions, scores = gaussian_peaks(
                scored["length"][rows], starts, ends, bells["place"], bells["rank"], own, sigma
            )
            peaks = [positions[0], scores[0], positions[1], scores[1]]
            columns = [
                pa.repeat(feature, len(verse_ids)),
                pa.repeat(translation, len(verse_ids)),
                verse_ids,
                *(pa.array(values, mask=positions[0] == 0) for values in peaks),
                np.full(len(verse_ids), fingerprint, np.uint64),
            ]
            tables.append(pa.table(columns, SCHEMA.names).cast(SCHEMA))
    return pa.concat_tables(tables).combine_chunks()


def _span(ordered: np.ndarray, keys: np.ndarray | np.uint64) -> tuple[np.ndarray, np.ndarray]:
    return np.searchsorted(ordered, keys, "left"), np.searchsorted(ordered, keys, "right")
