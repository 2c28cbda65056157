"""typomart examples projected"""

from enum import StrEnum
from typing import Annotated

import typer

from typomart import output
from typomart.commands.common import Db
from typomart.presenting.naming import corpus_named
from typomart.terminal import printable
from typomart.word_order.examples import Order
from typomart_ingest.warehouse import connect, locate


class Format(StrEnum):
    TEXT = "text"
    CSV = "csv"
    JSON = "json"
    PARQUET = "parquet"


def command(
    corpus: Annotated[str, typer.Argument(help="A translation, or a language's code or name.")],
    feature: Annotated[str, typer.Argument(help="A feature in order_features.")],
    order: Annotated[
        Order | None, typer.Option(help="Only pairs in the order of the name, or only the others.")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Pairs to show. Default: all.")] = None,
    seed: Annotated[
        int | None, typer.Option(help="Make --limit a random sample, in place of the first pairs.")
    ] = None,
    format: Annotated[Format, typer.Option("--format", help="How to write them.")] = Format.TEXT,
    db: Db = None,
) -> None:
    """Print the pairs behind a projected word order: each verse, under it the parsed one.

    In both, the feature's first word is marked [1:...] and its second [2:...].

    Example: typomart examples projected hat noun_adjective --order in_order --limit 10
    """
    from typomart.presenting.projected_examples import projected_pairs

    with connect(locate(db)) as con:
        corpus = corpus_named(con, corpus, "Bible")
        pairs = projected_pairs(con, corpus, feature, order=order, limit=limit, seed=seed)
        if format is not Format.TEXT:
            output.write(pairs, output.Format(format))
            return
        shown = 'verse_id, "order", translation, verse, source, source_verse'
        for row in pairs.select(shown).fetchall():
            print(printable("{} {}\n  {}: {}\n  {}: {}".format(*row)))
