"""SQLite and PostgreSQL through SQLAlchemy Core. Each module owns its tables and implements one port."""

from .store import SqlStore

__all__ = ["SqlStore"]
