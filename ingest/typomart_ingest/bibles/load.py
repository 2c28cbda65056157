"""Store translations."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from typomart_ingest import store, words
from typomart_ingest.bibles import pbc
from typomart_ingest.loading import Result, each
from typomart_ingest.warehouse import Connection


def load(
    con: Connection,
    paths: Sequence[Path],
    *,
    language: str | None = None,
    licence: str | None = None,
    replace: bool = False,
) -> Iterator[Result]:
    """Load each translation in the files, folders and archives, and say what became of it."""
    files = [f for path in paths for f in (sorted(path.glob("*.txt")) if path.is_dir() else [path])]
    return each((file.stem, partial(_store, con, file, language, licence)) for file in files)


def _store(con: Connection, file: Path, language: str | None, licence: str | None) -> store.Outcome:
    import pyarrow as pa

    stated, verses = pbc.read(file)
    ids, last_ids, texts = zip(*verses, strict=True)
    segmented, edge_letters = words.segment(texts)
    joined = " ".join(filter(None, segmented))
    checksum = hashlib.sha256(repr(verses).encode()).hexdigest()[:32]
    summary = {
        "language": stated or language or file.name[:3],
        "licence": licence,
        "n_verses": len(ids),
        "n_words": joined.count(" ") + joined.count(words.SEAM) + 1,
        "edge_letters": edge_letters,
        "checksum": checksum,
    }
    columns = {"verse_id": ids, "last_verse_id": last_ids, "text": texts, "segmented": segmented}
    columns["n_characters"] = list(map(len, segmented))
    rows = [("translations", pa.Table.from_pylist([summary])), ("verse_texts", pa.table(columns))]
    return store.write(con, store.Input("bible", file.stem, checksum, licence), rows)
