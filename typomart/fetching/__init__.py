"""Download public corpora and reference data, and load them."""
