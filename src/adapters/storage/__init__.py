"""The stores: `sql` for SQLite and PostgreSQL, and `memory`, which needs no file and no library."""
