"""Read XML in any known dialect. No entity is expanded, and nothing outside is opened."""

from pathlib import Path
from xml.parsers import expat

from typomart_ingest.bibles.collector import Collector
from typomart_ingest.bibles.dialects import DIALECTS
from typomart_ingest.bibles.walk import Attributes, Dialect

MAX_TAGS = 5_000_000


def root(file: Path) -> str | None:
    """The name of the outermost element, or None if the file does not begin as XML."""
    tags = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda tag, _: tags.append(tag)
    parser.EntityDeclHandler = _refuse_entity
    try:
        with file.open("rb") as stream:
            parser.Parse(stream.read(2**16))
    except (expat.ExpatError, ValueError, LookupError):
        pass  # `read` reports it
    return _local(tags[0]) if tags else None


def read(into: Collector) -> None:
    content = into.file.read_bytes()
    if content.count(b"<") > MAX_TAGS:
        raise into.error(f"it has more tags than the limit of {MAX_TAGS:,}.")
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.EntityDeclHandler = parser.SkippedEntityHandler = _refuse_entity
    dialect: Dialect | None = None

    def start(tag: str, attributes: Attributes) -> None:
        nonlocal dialect
        if not dialect:
            if _local(tag) not in DIALECTS:
                cause = f"<{tag[:40]}> begins none of OSIS, USFX, USX, Zefania and CES XML."
                raise into.error(cause, parser.CurrentLineNumber)
            dialect = walker = DIALECTS[_local(tag)](into)
            parser.EndElementHandler = lambda _: walker.end()
            parser.CharacterDataHandler = walker.text
        dialect.line = parser.CurrentLineNumber
        dialect.start(_local(tag), attributes)

    parser.StartElementHandler = start
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        cause = f"this is not well-formed XML: {expat.ErrorString(error.code)}."
        raise into.error(cause, error.lineno) from None
    except (ValueError, LookupError) as error:  # an entity, or an encoding that expat lacks
        raise into.error(f"{error}.", parser.CurrentLineNumber) from None
    assert dialect
    dialect.close_verse()


def _refuse_entity(name: str, *_: object) -> None:
    raise ValueError(f"the XML entity {name[:40]!r} is not read. Write its text in its place")


def _local(tag: str) -> str:
    return tag.rpartition(":")[2].lower()
