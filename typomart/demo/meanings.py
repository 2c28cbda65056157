"""Draw what the sample's sentences say, before any language gives it words."""

from dataclasses import dataclass, field
from random import Random

PEOPLE = ["king", "woman", "doctor", "teacher"]
THINGS = ["table", "chair", "basket", "boat"]
PLACES = ["house", "village", "garden"]
NAMES = ["maria", "thomas"]
TENSES = ["Past", "Pres", "Fut"]


@dataclass(frozen=True)
class Phrase:
    """A concept, its grammatical tags, and the phrases that depend on it, by role."""

    concept: str
    upos: str
    tags: set[str] = field(default_factory=set)
    parts: dict[str, "Phrase"] = field(default_factory=dict)


def passage(random: Random) -> list[Phrase]:
    """One to three clauses, which mostly keep to one tense."""
    tense = random.choice(TENSES)
    return [
        clause(random, tense if random.random() < 0.8 else random.choice(TENSES))
        for _ in range(random.randint(1, 3))
    ]


def clause(random: Random, tense: str) -> Phrase:
    tags = {tense, "Neg"} if random.random() < 0.2 else {tense}
    kind = random.random()
    # States are rarely future, or `be` would mark the future as well as `will` does.
    if tense == "Fut" and kind < 0.3 and random.random() < 0.8:
        return clause(random, tense)
    if kind < 0.15:
        parts = {"subject": _noun_phrase(random, THINGS, "Nom", ["small"], countable=False)}
        return Phrase(random.choice(["heavy", "red"]), "ADJ", tags | {"Cop"}, parts)
    subject = _person(random, "Nom")
    parts = {"subject": subject}
    tags |= subject.tags & {"First", "Plur"}
    if kind < 0.3:
        return Phrase(random.choice(["strong", "sad"]), "ADJ", tags | {"Cop"}, parts)
    if kind < 0.45:
        verb = random.choice(["dance", "run", "laugh"])
    elif kind < 0.55 and "First" not in tags:
        verb = random.choice(["carry", "pull"])
        parts["object"] = Phrase("me", "PRON", {"Acc", "Pron", "First"})
        tags.add("PronounObject")
    else:
        verb = random.choice(["wash", "carry", "pull", "take"])
        parts["object"] = _noun_phrase(random, THINGS, "Acc", ["small", "heavy", "red"])
    if random.random() < 0.5:
        parts["place"] = _noun_phrase(random, PLACES, "Loc", ["small"], countable=False)
        if random.random() < 0.3:
            tags.add("PlaceFirst")
    return Phrase(verb, "VERB", tags, parts)


def _person(random: Random, case: str) -> Phrase:
    kind = random.random()
    if kind < 0.12:
        return Phrase("me", "PRON", {case, "Pron", "First"})
    if kind < 0.24:
        return Phrase("they", "PRON", {case, "Pron", "Plur"})
    if kind < 0.36:
        return Phrase(random.choice(NAMES), "PROPN", {case})
    return _noun_phrase(random, PEOPLE, case, ["young", "strong"])


def _noun_phrase(
    random: Random, nouns: list[str], case: str, adjectives: list[str], countable: bool = True
) -> Phrase:
    tags = {case, "Person"} if nouns is PEOPLE else {case}
    parts = {}
    if random.random() < 0.4:
        parts["adjective"] = Phrase(random.choice(adjectives), "ADJ")
        tags.add("Modified")
    kind = random.random()
    if countable and kind < 0.25:
        parts["numeral"] = Phrase(random.choice(["two", "three"]), "NUM")
        tags.add("Plur")
    else:
        tags.add("Def")
        if nouns is not PEOPLE and kind > 0.75:
            parts["owner"] = Phrase(random.choice(NAMES), "PROPN", {"Gen"})
            tags.add("Owned")
    return Phrase(random.choice(nouns), "NOUN", tags, parts)
