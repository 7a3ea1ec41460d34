"""The `Store` port on a database: transactions, households and the format check."""

import logging
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from ....app.errors import HouseholdExists, NoHousehold
from ....app.ports.store import Store
from ....app.ports.tables import Row
from ....app.repositories.schema import TABLES, current_format
from ....shared import printable
from .database import Database, Stamp
from .errors import BadDatabaseUrl, Busy, Gone, OutcomeUnknown, missing
from .migration import migrate, missing_structure, stored_format
from .postgres import Postgres
from .schema import OWNER, Schema
from .sqlite import Snapshot, Sqlite
from .transaction import SqlTransaction

_EVERYTHING = "schema"
_ROWS_AT_A_TIME = 200


class SqlStore(Store):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._schema = Schema()
        self._stamp: Stamp | None = None

    @classmethod
    def open(cls, location: str, *, create: bool = False, pool: int | None = None) -> Self:
        """Brings an older format up to date; refuses a newer or a foreign one, and leaves it untouched."""
        database = database_at(location, pool)
        database.prepare(create=create)
        return cls._opened(database, create=create)

    @classmethod
    def open_copy(cls, file: str) -> Self:
        """As `open`, but nothing that is done to it, a migration included, reaches the file."""
        source = Sqlite(file)
        source.prepare(create=False)
        return cls._opened(Snapshot(source), create=False)

    @classmethod
    def _opened(cls, database: Database, *, create: bool) -> Self:
        store = cls(database)
        try:
            store._bring_up_to_date(create=create)
        except BaseException:
            store.close()
            raise
        return store

    def households(self, name: str | None = None) -> list[str]:
        row = self._schema.households.c
        query = sa.select(row.id).order_by(row.id)
        if name is not None:
            name = printable(name)
            query = query.where((row.id == name) | (row.folded_name == name))
        with self._connection() as connection:
            return list(connection.execute(query).scalars())

    @contextmanager
    def create(self, household: Row) -> Iterator[SqlTransaction]:
        households = self._schema.households
        with self._transaction(household["id"], lock=_EVERYTHING) as transaction:
            same_name = households.select().where(households.c.folded_name == household["folded_name"])
            if transaction.connection.execute(same_name).first():
                raise HouseholdExists(name=household["name"])
            transaction.connection.execute(households.insert().values(household))
            yield transaction

    def transaction(self, household_id: str, *, write: bool = False) -> AbstractContextManager[SqlTransaction]:
        return self._transaction(household_id, lock=household_id if write else None)

    def delete(self, household_id: str) -> None:
        households = self._schema.households
        with self._connection(lock=household_id) as connection:
            for table in map(self._schema.__getitem__, reversed(TABLES.values())):
                connection.execute(table.delete().where(table.c[OWNER] == household_id))
            connection.execute(households.delete().where(households.c.id == household_id))
            self._commit(connection)

    def problems(self) -> list[str]:
        with self._connection() as connection:
            return self._database.problems(connection) or list(
                map(missing, missing_structure(connection, self._schema))
            )

    @contextmanager
    def snapshot(self) -> Iterator[Store]:
        if not isinstance(self._database, Sqlite):
            yield self
            return
        self._follow_the_file()
        with closing(SqlStore(Snapshot(self._database))) as copy:
            yield copy

    def copy_to(self, file: Path) -> None:
        """All of it at one instant, as an SQLite database, into an empty file."""
        if isinstance(self._database, Sqlite):
            self._database.copy_to(file)
            return
        with closing(SqlStore.open(str(file), create=True)) as copy, copy._connection(lock=_EVERYTHING) as target:
            with closing(self._every_row()) as batches:
                for table, rows in batches:
                    target.execute(table.insert(), rows)
            copy._commit(target)

    def close(self) -> None:
        self._database.engine.dispose()

    def __str__(self) -> str:
        return self._database.name

    @contextmanager
    def _transaction(self, household_id: str, *, lock: str | None) -> Iterator[SqlTransaction]:
        with self._connection(lock=lock) as connection:
            commit = partial(self._commit, connection)
            with closing(SqlTransaction(connection, self._schema, household_id, commit)) as transaction:
                yield transaction

    def _every_row(self) -> Generator[tuple[sa.Table, list[Row]], None, None]:
        with self._connection() as connection:
            for table in self._schema.whole().sorted_tables:
                found = connection.execute(table.select().execution_options(yield_per=_ROWS_AT_A_TIME))
                yield from ((table, [row._asdict() for row in rows]) for rows in found.partitions())

    def _bring_up_to_date(self, *, create: bool) -> None:
        stamp = self._database.stamp()
        with self._begun() as connection:
            stored = stored_format(connection, self._database)
        if not (stored or create):
            raise NoHousehold(database=self._database.name)
        if stored != current_format():
            with self._begun(lock=_EVERYTHING) as connection:
                migrate(connection, self._database, self._schema)
                self._commit(connection)
        self._stamp = stamp

    def _follow_the_file(self) -> None:
        """A connection goes on reading a file that was replaced, and may trust its cache of one that was overwritten.

        From outside, being overwritten looks like any write of another process, so either opens the file anew.
        """
        if (stamp := self._database.stamp()) != self._stamp:
            if stamp and self._stamp and stamp.file != self._stamp.file:
                logging.getLogger("cofrinho").warning("event=database_replaced", extra={"event": "database_replaced"})
            self._database.engine.dispose()
            self._bring_up_to_date(create=False)

    def _connection(self, *, lock: str | None = None) -> AbstractContextManager[sa.Connection]:
        self._follow_the_file()
        return self._begun(lock=lock)

    @contextmanager
    def _begun(self, *, lock: str | None = None) -> Iterator[sa.Connection]:
        try:
            with self._database.engine.connect() as connection:
                self._database.begin(connection, lock=lock)
                yield connection
        except PoolTimeout:
            raise Busy(database=self._database.name) from None
        except DBAPIError as error:
            # The driver's own message may quote stored values, so it is not chained.
            raise self._database.explain(error.orig or error) from None

    def _commit(self, connection: sa.Connection) -> None:
        try:
            connection.commit()
        except DBAPIError as error:
            # SQLite keeps a transaction open when its commit fails. It must not go back to the pool, holding the lock.
            connection.invalidate()
            if error.connection_invalidated:
                raise OutcomeUnknown(database=self._database.name) from None
            raise
        with suppress(Gone):
            if self._stamp and (stamp := self._database.stamp()) and stamp.file == self._stamp.file:
                self._stamp = stamp


def database_at(location: str, pool: int | None = None) -> Sqlite | Postgres:
    if "://" not in location:
        return Sqlite(location)
    try:
        url = sa.make_url(location)
    except (sa.exc.ArgumentError, ValueError):
        raise BadDatabaseUrl from None
    if "@" in (url.host or ""):  # the rest of a password with a bare @, which must not reach a message
        raise BadDatabaseUrl
    if url.get_backend_name() == "sqlite":
        return Sqlite(url.database or "")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return Postgres(url, pool)
    raise BadDatabaseUrl
