"""The warehouse from Python. Each method imports what it needs, so that opening one is instant."""

from __future__ import annotations

import json
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from typomart.presenting.naming import corpus_named
from typomart.terminal import say
from typomart_ingest.errors import UserError, chosen
from typomart_ingest.warehouse import Connection, connect, locate

if TYPE_CHECKING:
    import duckdb
    import pandas as pd
    import pyarrow as pa

    from typomart.annotation.annotating import Annotation
    from typomart.export.dataset import Export
    from typomart.export.publishing import Publication
    from typomart.inventory import Status
    from typomart.presenting.marker_examples import Sample
    from typomart.presenting.showing import Shown
    from typomart.querying.running import Parameters
    from typomart.removing import Removal
    from typomart.report.site import Report
    from typomart_ingest.loading import Result

PathLike = str | Path
Outcomes = dict[str, str]  # each input's name, with 'loaded', 'replaced' or 'unchanged'


class StaleWarning(UserWarning):
    """A result no longer matches what is loaded."""


class Warehouse:
    """A warehouse: the path given, else TYPOMART_DB, else typomart.duckdb.

    The file is open only during a call, so a notebook never blocks a build in a terminal.
    """

    def __init__(self, path: PathLike | None = None) -> None:
        self.path = locate(path)

    def __repr__(self) -> str:
        return f"Warehouse({str(self.path)!r})"

    def arrow(
        self, source: str, parameters: Parameters = None, *, dialect: str | None = None
    ) -> pa.Table:
        """A table by its name, or a query's result, as Arrow."""
        with self._read(source, parameters, dialect) as rows:
            return rows.to_arrow_table()

    def df(
        self, source: str, parameters: Parameters = None, *, dialect: str | None = None
    ) -> pd.DataFrame:
        """A table by its name, or a query's result, as a pandas data frame."""
        with self._read(source, parameters, dialect) as rows:
            return rows.df()

    def write(self, sql: str, parameters: Parameters = None) -> None:
        """Run SQL that changes the warehouse or writes files, as `sql --write` does."""
        from typomart.querying.running import run

        with run(self.path, sql, parameters, write=True) as answer:
            for warning in answer.warnings:
                warnings.warn(warning, StaleWarning, stacklevel=2)

    def status(self) -> Status:
        """What is loaded, which results are stale, and what would fill the empty ones."""
        from typomart.inventory import status

        return status(self.path)

    def remove(self, *names: str, kind: str | None = None) -> Removal:
        """Unload inputs."""
        from typomart.removing import remove

        return remove(self.path, names, kind)

    def ingest_ud(self, *paths: PathLike, **options: Any) -> Outcomes:
        """Load treebanks. Options: language, licence, name, replace, skip_invalid."""
        from typomart_ingest import ud

        return self._load(lambda con: ud.load(con, paths, ud.Options(**options, note=say)))

    def ingest_bible(self, *paths: PathLike, **options: Any) -> Outcomes:
        """Load translations. Options: language, licence, replace."""
        from typomart_ingest.bibles.load import load

        return self._load(lambda con: load(con, list(map(Path, paths)), **options, note=say))

    def ingest_cldf(self, *paths: PathLike, **options: Any) -> Outcomes:
        """Load WALS, Grambank, Glottolog or other CLDF datasets. Options: name, replace."""
        from typomart_ingest.cldf.load import load

        return self._load(lambda con: load(con, list(map(Path, paths)), **options))

    def ingest_vectors(self, file: PathLike, name: str, *, licence: str | None = None) -> str:
        """Load language vectors."""
        from typomart_ingest.vectors import load

        with connect(self.path, create=True) as con:
            return load(con, Path(file), name, licence)

    def ingest_links(self, file: PathLike, source: str, target: str) -> str:
        """Load another aligner's links for a pair of translations."""
        from typomart_ingest.links import load

        with connect(self.path, write=True) as con:
            return load(con, Path(file), source, target)

    def ingest_queries(
        self, file: PathLike | None = None, *, examples: Sequence[str] = ()
    ) -> Outcomes:
        """Add marker queries from a file, or switch shipped examples on."""
        from typomart.marker_queries import ingest_queries

        return _outcomes(ingest_queries(self.path, _path(file), examples))

    def ingest_features(self, file: PathLike, *, allow_unknown: bool = False) -> Outcomes:
        """Add order features from a CSV file."""
        from typomart.word_order.inputs import ingest_features

        return _outcomes(ingest_features(self.path, Path(file), allow_unknown))

    def ingest_groups(self, file: PathLike, *, name: str | None = None) -> Outcomes:
        """Assign sentences or documents to groups, from a CSV file."""
        from typomart.word_order.inputs import ingest_groups

        return _outcomes(ingest_groups(self.path, Path(file), name))

    def fetch(
        self,
        source: str,
        *names: str,
        cache: PathLike | None = None,
        mirror: str | None = None,
        refresh: bool = False,
        **options: Any,
    ) -> Outcomes:
        """Download from ud, ebible, christos, cldf or vectors, and load. No names means all."""
        from typomart.fetching import bibles, downloads, reference, treebanks

        sources: dict[str, Callable[..., Any]] = {
            "ud": treebanks.download_ud,
            "ebible": bibles.download_ebible,
            "christos": bibles.download_christos,
            "cldf": reference.download_cldf,
            "vectors": reference.download_vectors,
        }
        if source not in sources:
            raise UserError(f"unknown source {source!r}. Choose from: {', '.join(sources)}.")
        wanted = names or (None if source in ("ebible", "christos") else ())
        store = downloads.Downloads(_path(cache), mirror, refresh)
        return self._load(sources[source](store, wanted, **options).load)

    def annotate(
        self,
        translation: str,
        *,
        model: PathLike | None = None,
        conllu: PathLike | None = None,
        **options: Any,
    ) -> Annotation:
        """Tag and parse a translation, or load another tool's parse. Option: max_words."""
        from typomart.annotation.annotating import annotate

        return annotate(self.path, translation, model=_path(model), conllu=_path(conllu), **options)

    def bitext(self, source: str, target: str) -> list[str]:
        """Two translations as `source ||| target` lines."""
        from typomart_ingest.links import bitext

        with connect(self.path) as con:
            return list(bitext(con, source, target))

    def build(
        self,
        *arguments: str,
        select: str | None = None,
        vars: Mapping[str, Any] | None = None,
        parquet: PathLike | None = None,
        target: str = "duckdb",
    ) -> None:
        """Refresh the marts. `target` counts the `parquet` folder; `arguments` go to dbt."""
        from typomart.word_order.parquet import Engine, count_and_build

        arguments += ("--select", select) if select else ()
        arguments += ("--vars", json.dumps(dict(vars))) if vars else ()
        count_and_build(self.path, parquet, chosen(Engine, target), arguments)

    def show(self, *names: str) -> Shown:
        """The results for a language, a feature or one of each, as sections with rows."""
        from typomart.presenting.showing import show

        return show(self.path, *names)

    def order_examples(self, corpus: str, feature: str, **options: Any) -> pa.Table:
        """The pairs behind a count. Options: order, genre, group, grouping, limit, seed."""
        from typomart.word_order.examples import Selection, pairs

        with connect(self.path) as con:
            corpus = corpus_named(con, corpus, "treebank")
            return pairs(con, Selection(corpus, feature, **options)).to_arrow_table()

    def projected_examples(self, corpus: str, feature: str, **options: Any) -> pa.Table:
        """The aligned verses behind a projected order. Options: order, limit, seed."""
        from typomart.presenting.projected_examples import projected_pairs

        with connect(self.path) as con:
            corpus = corpus_named(con, corpus, "Bible")
            return projected_pairs(con, corpus, feature, **options).to_arrow_table()

    def marker_examples(
        self, corpus: str, feature: str, *, rank: int = 1, form: str | None = None, **sample: Any
    ) -> pa.Table:
        """The verses with a marker. Further options: limit, seed, beside."""
        from typomart.presenting.marker_examples import marker_verses

        with connect(self.path) as con:
            corpus = corpus_named(con, corpus, "Bible")
            found = marker_verses(
                con, corpus, feature, rank=rank, form=form, sample=_sample(con, **sample)
            )
            return found.to_arrow_table()

    def cluster_examples(self, map: str, cluster: int, corpus: str, **sample: Any) -> pa.Table:
        """The verses of a map's cluster. Options: limit, seed, beside."""
        from typomart.presenting.marker_examples import cluster_verses

        with connect(self.path) as con:
            corpus = corpus_named(con, corpus, "Bible")
            return cluster_verses(
                con, map, cluster, corpus, sample=_sample(con, **sample)
            ).to_arrow_table()

    def regress(self, vectors: str, *, protocol: str | None = None, seed: int = 0) -> pa.Table:
        """Run the regression task, store its results, and give its scores."""
        from typomart.regression import Protocol, stored
        from typomart.regression.task import regress

        with connect(self.path, write=True) as con:
            used = regress(con, vectors, chosen(Protocol, protocol) if protocol else None, seed)
            return stored.scores_of(con, [(vectors, str(used))]).to_arrow_table()

    def export(
        self,
        folder: PathLike,
        *,
        tables: str | Sequence[str] = (),
        about: PathLike | None = None,
        **options: Any,
    ) -> Export:
        """Write a dataset. Further options: format, with_text, title, licence."""
        from typomart.export.dataset import export
        from typomart.export.options import Options

        names = [tables] if isinstance(tables, str) else tables
        return export(self.path, Path(folder), Options(tables=names, about=_path(about), **options))

    def report(self, folder: PathLike, *, with_text: bool = False) -> Report:
        """Write the static site."""
        from typomart.report.site import write_report

        return write_report(self.path, Path(folder), with_text=with_text)

    def publish(
        self,
        repo_id: str,
        folder: PathLike | None = None,
        *,
        public: bool = False,
        tag: str | None = None,
        dry_run: bool = False,
    ) -> Publication:
        """Upload the export in a folder, or else a new default one, to the Hugging Face Hub."""
        from typomart.export.publishing import publish

        with tempfile.TemporaryDirectory() as scratch:
            exported = Path(folder) if folder else self.export(scratch).folder
            return publish(exported, repo_id, public=public, tag=tag, dry_run=dry_run)

    @contextmanager
    def _read(
        self, source: str, parameters: Parameters, dialect: str | None
    ) -> Iterator[duckdb.DuckDBPyRelation]:
        from typomart.querying.running import run

        sql = f"select * from {source}" if source.isidentifier() else source
        with run(self.path, sql, parameters, dialect=dialect) as answer:
            for warning in answer.warnings:
                warnings.warn(warning, StaleWarning, stacklevel=4)
            if answer.rows is None:
                raise UserError("the last statement is not a query, so there are no rows.")
            yield answer.rows

    def _load(self, load: Callable[[Connection], Iterable[Result]]) -> Outcomes:
        with connect(self.path, create=True) as con:
            return _outcomes(load(con))


def align(bitext: PathLike, **options: bool) -> list[str]:
    """Pharaoh links for each line of a file. Options: reverse, intersected, whole_words."""
    from typomart.aligning import pharaoh_links, read_bitext

    return pharaoh_links(read_bitext(Path(bitext)), **options).decode().splitlines()


def _path(path: PathLike | None) -> Path | None:
    return Path(path) if path else None


def _outcomes(results: Iterable[Result]) -> Outcomes:
    """Load all that can be loaded, and only then raise for what was refused."""
    finished = list(results)
    refusals = [
        f"{result.outcome}\nNothing was loaded for {result.name}."
        for result in finished
        if isinstance(result.outcome, UserError)
    ]
    if refusals:
        raise UserError("\n".join(refusals))
    return {result.name: str(result.outcome) for result in finished}


def _sample(con: Connection, beside: str | None = None, **options: Any) -> Sample:
    from typomart.presenting.marker_examples import Sample

    return Sample(beside=beside and corpus_named(con, beside, "Bible"), **options)
