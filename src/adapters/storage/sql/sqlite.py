"""One SQLite file, readable by its owner alone.

It keeps the rollback journal rather than a write-ahead log: between writes the one file is the whole
database, so copying it is a backup, and what was deleted from it is nowhere else.
"""

import sqlite3
from contextlib import closing
from pathlib import Path, PurePath

from sqlalchemy import Connection, QueuePool, StaticPool, create_engine

from ....app.errors import NoHousehold
from ....app.files import path_of, replacing
from ....shared import CofrinhoError
from .database import WAIT_SECONDS, Stamp
from .errors import (
    BackupFailed,
    BadDatabaseUrl,
    Busy,
    Damaged,
    DiskFull,
    ForeignDatabase,
    Gone,
    StorageFailed,
    Unreachable,
    broken_file,
)

_CACHE = "cache_size = -32000"  # up to 32 MB, so that an import's pages are written once
_PRAGMAS = (
    "foreign_keys = ON",
    "secure_delete = ON",
    "synchronous = EXTRA",  # with FULL, a power cut just after a commit can bring its journal back and undo it
    "fullfsync = ON",  # on macOS, a plain fsync stops at the drive's cache
    "temp_store = MEMORY",  # or each insert of many rows would keep a journal of its own in a temporary file
    _CACHE,
)
_FAILURES: dict[int, type[CofrinhoError]] = {
    sqlite3.SQLITE_NOTADB: ForeignDatabase,
    sqlite3.SQLITE_CORRUPT: Damaged,
    sqlite3.SQLITE_FULL: DiskFull,
    sqlite3.SQLITE_BUSY: Busy,
    sqlite3.SQLITE_CANTOPEN: Unreachable,
    sqlite3.SQLITE_READONLY: Unreachable,
}


def uri_of(path: PurePath) -> str:
    """SQLite takes no host, so a Windows share keeps its server in the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file:", "file://", 1)


class Sqlite:
    def __init__(self, path: str) -> None:
        if path in ("", ":memory:") or "\0" in path:
            raise BadDatabaseUrl
        self.name = path
        self.path = path_of(path)
        self.engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=QueuePool, max_overflow=-1, hide_parameters=True
        )

    def prepare(self, *, create: bool) -> None:
        try:
            if create and not self.path.exists():
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
            if self.path.exists() and not self.path.is_file():
                raise ForeignDatabase(database=self.name)
            size = self.path.stat().st_size
            if create and not size:
                self.path.chmod(0o600)
        except FileNotFoundError:
            raise NoHousehold(database=self.name) from None
        except OSError:
            raise Unreachable(database=self.name) from None
        if size == 1:  # SQLite would take it for an empty database, and write over it
            raise ForeignDatabase(database=self.name)

    def begin(self, connection: Connection, *, lock: str | None) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if lock else "BEGIN")

    def stamp(self) -> Stamp | None:
        try:
            found = self.path.stat()
        except OSError:
            raise Gone(database=self.name) from None
        return Stamp((found.st_dev, found.st_ino), (found.st_mtime_ns, found.st_size))

    def back_up(self, label: str) -> None:
        copy = self.path.with_name(f"{self.path.name}.{label}.bak")
        try:
            with replacing(copy) as partial:
                self.copy_to(partial)
        except CofrinhoError:
            raise BackupFailed(database=self.name, copy=copy) from None

    def copy_to(self, file: Path) -> None:
        with closing(sqlite3.connect(file)) as target:
            self.copy_into(target, place=str(file.parent))

    def copy_into(self, target: sqlite3.Connection, place: str) -> None:
        """Page by page, under one read lock. `place` is where the target is, for a failure to write there."""
        failing: Sqlite = self
        try:
            with closing(self._connect()) as source:
                source.executescript("BEGIN; SELECT 1 FROM sqlite_master")  # the copy itself would wait for ever
                failing = Sqlite(place)
                source.backup(target)
        except sqlite3.Error as error:
            raise failing.explain(error) from None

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
            f"{uri_of(self.path)}?mode=rw",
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
        whole = self.path.stat().st_size >= pages * page_size
        connection.rollback()
        if not whole:
            raise Damaged(database=self.name)


class Snapshot(Sqlite):
    """A private copy, for one thread. SQLite holds it in memory, or past 32 MB in a file that outlives no process."""

    def __init__(self, source: Sqlite) -> None:
        self.name, copy = source.name, sqlite3.connect("", isolation_level=None, check_same_thread=False)
        try:
            copy.execute(f"PRAGMA {_CACHE}")
            source.copy_into(copy, place="uma pasta temporária")
        except BaseException:
            copy.close()
            raise
        self.engine = create_engine("sqlite://", creator=lambda: copy, poolclass=StaticPool, hide_parameters=True)

    def stamp(self) -> None:
        """Nobody else can reach it."""

    def back_up(self, label: str) -> None:
        """Its source stays as it was."""
