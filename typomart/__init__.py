"""A warehouse for corpus-based linguistic typology."""
