"""A PostgreSQL database, shared by many households and processes."""

import re

from sqlalchemy import URL, Connection, create_engine, text

from ....app.errors import MissingExtra
from ....shared import CofrinhoError
from .database import WAIT_SECONDS
from .errors import Busy, Damaged, DiskFull, OptionsRefused, StorageFailed, TooManyConnections, Unreachable

# A prepared statement settles on one plan for every household, and for a large one that plan reads all its expenses.
_UNPREPARED = {"prepare_threshold": None}
_SCHEMA = re.compile(r"(?:-c ?|--)search_path=(\w+(?:,\w+)*)")
_TAKE_LOCK = text("SELECT pg_advisory_xact_lock(hashtextextended(:name, 0))")
_FAILURES: dict[str, type[CofrinhoError]] = {
    "53100": DiskFull,  # disk_full
    "55P03": Busy,  # lock_not_available
    "42501": Unreachable,  # insufficient_privilege
    "25006": Unreachable,  # read_only_sql_transaction
    "XX001": Damaged,  # data_corrupted
    "XX002": Damaged,  # index_corrupted
}
# A refused connection has no code, only words.
_REFUSALS: dict[str, type[CofrinhoError]] = {
    "too many|remaining connection slots|no more connections": TooManyConnections,
    "unsupported startup parameter": OptionsRefused,
}


class Postgres:
    def __init__(self, url: URL, pool: int | None) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        # PgBouncer refuses `options`, and hands a connection to others between transactions.
        schema = _SCHEMA.fullmatch(str(url.query.get("options", "")))
        self._in_schema = f"; SET LOCAL search_path = {schema[1]}" if schema else ""
        self.place = " ".join(filter(None, [url.host, str(url.port or ""), url.database, schema and schema[1]]))
        """Tells it from other databases, whoever connects."""
        url = url.difference_update_query(["options"]) if schema else url
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                pool_size=pool or 10,
                max_overflow=0 if pool else 10,
                pool_timeout=WAIT_SECONDS,
                client_encoding="utf8",
                pool_pre_ping=True,
                hide_parameters=True,
                connect_args=_UNPREPARED | ({} if "connect_timeout" in url.query else {"connect_timeout": 10}),
            )
        except ModuleNotFoundError:
            raise MissingExtra(extra="postgres") from None

    def prepare(self, *, create: bool) -> None:
        """The database itself is its administrator's to create."""

    def begin(self, connection: Connection, *, lock: str | None) -> None:
        if lock:
            # Whatever the server's default: under a snapshot, a write would miss the one that it waited for.
            connection.exec_driver_sql(
                f"SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '{WAIT_SECONDS}s'"
                + self._in_schema
            )
            connection.execute(_TAKE_LOCK, {"name": f"cofrinho/{lock}"})
        else:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY" + self._in_schema)

    def stamp(self) -> None:
        """A server ends its connections before it lets go of a database."""

    def back_up(self, label: str) -> None:
        """There is no file to copy. A migration is one transaction, and the server's backups are its owner's."""

    def problems(self, connection: Connection) -> list[str]:
        """The server looks after its own pages."""
        return []

    def explain(self, error: BaseException) -> CofrinhoError:
        state = getattr(error, "sqlstate", None)
        refusal = next((kind for words, kind in _REFUSALS.items() if re.search(words, str(error))), Unreachable)
        failure = _FAILURES.get(state, StorageFailed) if state else refusal
        return failure(database=self.name, cause=type(error).__name__)
