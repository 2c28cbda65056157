"""Bible translations: a reader for each format, and `load.load`, which stores them."""
