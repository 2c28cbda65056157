"""The report: a static site of figures, tables and language pages."""
