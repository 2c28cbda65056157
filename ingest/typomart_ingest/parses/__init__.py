"""Parses of translations: CoNLL-U whose words are tied to the words of the verses."""
