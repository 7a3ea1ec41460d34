"""The `Store` port on a database: transactions, households and the format check."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from typing import Self

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from ....app.errors import HouseholdExists, NoHousehold
from ....app.ports.store import Store
from ....app.ports.tables import Row
from ....app.repositories.schema import TABLES, current_format
from ....shared import printable
from .database import Database
from .errors import BadDatabaseUrl, Busy, OutcomeUnknown, missing
from .migration import migrate, missing_structure, stored_format
from .postgres import Postgres
from .schema import OWNER, Schema
from .sqlite import Sqlite
from .transaction import SqlTransaction

_EVERYTHING = "schema"


class SqlStore(Store):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._schema = Schema()

    @classmethod
    def open(cls, location: str, *, create: bool = False, pool: int | None = None) -> Self:
        """Brings an older format up to date; refuses a newer or a foreign one, and leaves it untouched."""
        database = _database_at(location, pool)
        store = cls(database)
        try:
            database.prepare(create=create)
            with store._connection() as connection:
                stored = stored_format(connection, database)
            if not (stored or create):
                raise NoHousehold(database=database.name)
            if stored != current_format():
                with store._connection(lock=_EVERYTHING) as connection:
                    migrate(connection, database, store._schema)
                    store._commit(connection)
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

    @contextmanager
    def _connection(self, *, lock: str | None = None) -> Iterator[sa.Connection]:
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


def _database_at(location: str, pool: int | None) -> Database:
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
