"""CLDF datasets: WALS, Grambank, Glottolog and others with a table of languages."""
