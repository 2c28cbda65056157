"""The bodies of the dbt Python models: Arrow tables in, an Arrow table out."""
