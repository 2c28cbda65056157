"""Readers for corpus files, the source tables that they fill, and the one way to write them."""
