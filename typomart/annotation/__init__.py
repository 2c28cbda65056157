"""Tag and parse translations."""
