"""Whose text may leave the warehouse. Exports and reports both ask here.

Counts, scores, single words and n-grams always may. Anything from which a verse or sentence
could be rebuilt may only if the user asks for text and the source's licence is known to allow it.
"""

import re
from typing import NamedTuple

from typomart_ingest.warehouse import Connection

_CORPORA = """
    select 'ud', treebank, licence from treebanks
    union all
    select 'bible', translation, licence from translations
    order by all"""

_VERSION = r"( v?\d \d)?( international| unported| generic)?( public)?( licen[cs]e)?"
# We pass text on split into words and annotated, which "no derivatives" (ND) does not allow.
_OPEN = re.compile(
    r"(this \w+ is )?(in the )?public domain( mark| dedication)?( 1 0)?"
    r"|cc ?(0|zero)( 1 0)?( universal)?"
    rf"|(cc )+by( nc)?( sa)?{_VERSION}"
)
_SHORT_FORMS = {
    r"(https? )?(www )?creativecommons org (licenses|publicdomain)": "cc",
    r"creative commons( licen[cs]e)?": "cc",
    r"attribution": "by",
    r"non ?commercial": "nc",
    r"share ?alike": "sa",
    r"^.*\b(is|are) (licensed|released|made available( to you)?) under( the terms of)?( an?| the)? ": "",
}
_NOTICE = re.compile(r"(copyright|c) ")
_RESERVATION = re.compile(r"\b(not|no|nd|only|except|unless|without|reserved|permission)\b")


class Corpus(NamedTuple):
    kind: str  # 'ud' or 'bible'
    name: str
    licence: str | None


def allows_text(licence: str | None) -> bool:
    """Whether this statement, a copyright notice apart, names only licences known to be open."""
    statement = (licence or "").casefold().replace("©", " c ")
    if _RESERVATION.search(statement):
        return False
    clauses = [clause for clause in map(_plain, re.split(r"[;()\n]", statement)) if clause]
    terms = [clause for clause in clauses if not _NOTICE.match(clause + " ")]
    return bool(terms) and all(map(_OPEN.fullmatch, terms))


def _plain(clause: str) -> str:
    plain = " ".join(re.findall(r"[^\W_]+", clause))
    for long, short in _SHORT_FORMS.items():
        plain = re.sub(long, short, plain)
    return plain


def shareable(con: Connection) -> tuple[list[Corpus], list[Corpus]]:
    """The corpora whose text may be passed on, and those whose text must stay."""
    corpora = [Corpus(*row) for row in con.execute(_CORPORA).fetchall()]
    return (
        [corpus for corpus in corpora if allows_text(corpus.licence)],
        [corpus for corpus in corpora if not allows_text(corpus.licence)],
    )
