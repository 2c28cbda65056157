"""The user's features and groups, the sentences behind a count, and corpora in Parquet."""
