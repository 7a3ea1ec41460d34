"""One SQLite file, readable by its owner alone.

It keeps the rollback journal rather than a write-ahead log: between writes the one file is the whole
database, so copying it is a backup, and what was deleted from it is nowhere else.
"""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection, QueuePool, create_engine

from ....app.errors import NoHousehold
from ....shared import CofrinhoError
from .database import WAIT_SECONDS
from .errors import (
    BackupFailed,
    BadDatabaseUrl,
    Busy,
    Damaged,
    DiskFull,
    ForeignDatabase,
    StorageFailed,
    Unreachable,
    broken_file,
)

_PRAGMAS = (
    "foreign_keys = ON",
    "secure_delete = ON",
    "synchronous = EXTRA",  # with FULL, a power cut just after a commit can bring its journal back and undo it
    "cache_size = -32000",  # up to 32 MB, so that an import's pages are written once
)
_FAILURES: dict[int, type[CofrinhoError]] = {
    sqlite3.SQLITE_NOTADB: ForeignDatabase,
    sqlite3.SQLITE_CORRUPT: Damaged,
    sqlite3.SQLITE_FULL: DiskFull,
    sqlite3.SQLITE_BUSY: Busy,
    sqlite3.SQLITE_CANTOPEN: Unreachable,
    sqlite3.SQLITE_READONLY: Unreachable,
}


class Sqlite:
    def __init__(self, path: str) -> None:
        if path in ("", ":memory:") or "\0" in path:
            raise BadDatabaseUrl
        self.name = path
        self._path = Path(os.path.expanduser(path)).absolute()  # noqa: PTH111 (Path's own raises on "~nobody")
        self.engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=QueuePool, max_overflow=-1, hide_parameters=True
        )

    def prepare(self, *, create: bool) -> None:
        try:
            if create and not self._path.exists():
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._path.touch(mode=0o600)
            if self._path.exists() and not self._path.is_file():
                raise ForeignDatabase(database=self.name)
            size = self._path.stat().st_size
            if create and not size:
                self._path.chmod(0o600)
        except FileNotFoundError:
            raise NoHousehold(database=self.name) from None
        except OSError:
            raise Unreachable(database=self.name) from None
        if size == 1:  # SQLite would take it for an empty database, and write over it
            raise ForeignDatabase(database=self.name)

    def begin(self, connection: Connection, *, lock: str | None) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if lock else "BEGIN")

    def back_up(self, label: str) -> None:
        copy = self._path.with_name(f"{self._path.name}.{label}.bak")
        partial = copy.with_suffix(".partial")  # half a copy must never pass for a backup
        try:
            partial.unlink(missing_ok=True)
            partial.touch(mode=0o600)
            with closing(self._connect()) as source, closing(sqlite3.connect(partial)) as target:
                source.backup(target)
            partial.replace(copy)
        except (OSError, sqlite3.Error):
            with suppress(OSError):
                partial.unlink()
            raise BackupFailed(database=self.name, copy=copy) from None

    def problems(self, connection: Connection) -> list[str]:
        found = connection.exec_driver_sql("PRAGMA integrity_check").scalars()
        return [broken_file(line) for line in found if line != "ok"]

    def explain(self, error: BaseException) -> CofrinhoError:
        if str(error).startswith("Could not decode"):  # Python's own, for stored text that is not UTF-8
            return Damaged(database=self.name)
        failure = _FAILURES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, StorageFailed)
        return failure(database=self.name, cause=getattr(error, "sqlite_errorname", type(error).__name__))

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self._path.as_uri()}?mode=rw",
            uri=True,
            timeout=WAIT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            for pragma in _PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
            self._refuse_a_cut_page(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _refuse_a_cut_page(self, connection: sqlite3.Connection) -> None:
        """SQLite notices missing pages, but reads the missing end of the last one as zeros."""
        connection.execute("BEGIN")
        (pages,) = connection.execute("PRAGMA page_count").fetchone()
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
        whole = self._path.stat().st_size >= pages * page_size
        connection.rollback()
        if not whole:
            raise Damaged(database=self.name)
