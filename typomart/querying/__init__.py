"""Users' own SQL: what it would do, running it, and keeping the records true after a write."""
