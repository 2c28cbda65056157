"""The tables that users query."""

from functools import cache

from typomart.project import PROJECT


@cache
def marts() -> dict[str, str]:
    """Each table of results, with the command that makes or refreshes it."""
    files = (PROJECT / "models" / "marts").rglob("*")
    names = sorted(file.stem for file in files if file.suffix in (".sql", ".py"))
    return dict.fromkeys(names, "`typomart build`")
