"""A PostgreSQL database, shared by many households and processes."""

from sqlalchemy import URL, Connection, create_engine, func, select

from ...app.errors import MissingExtra
from ...shared import CofrinhoError
from .errors import DiskFull, StorageFailed, Unreachable

_DISK_FULL = "53100"


class Postgres:
    def __init__(self, url: URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                pool_size=10,
                pool_timeout=120,
                pool_pre_ping=True,
                hide_parameters=True,
                connect_args={} if "connect_timeout" in url.query else {"connect_timeout": 10},
            )
        except ModuleNotFoundError:
            raise MissingExtra(extra="postgres") from None

    def prepare(self, *, create: bool) -> None:
        """The database itself is its administrator's to create."""

    def begin(self, connection: Connection, *, lock: str | None) -> None:
        if lock:
            connection.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(f"cofrinho/{lock}", 0))))
        else:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")

    def back_up(self, label: str) -> None:
        """There is no file to copy. A migration is one transaction, and the server's backups are its owner's."""

    def problems(self, connection: Connection) -> list[str]:
        """The server looks after its own pages."""
        return []

    def explain(self, error: BaseException) -> CofrinhoError:
        state = getattr(error, "sqlstate", None)
        failure = DiskFull if state == _DISK_FULL else StorageFailed if state else Unreachable
        return failure(database=self.name, cause=type(error).__name__)
