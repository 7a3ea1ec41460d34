"""The `Store` port on a database: transactions, households and the format check."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Self

from sqlalchemy import Connection, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from ...app.errors import HouseholdExists
from ...contexts.household import Household
from ...shared import fold, printable
from . import migrations
from .database import Database, database_at
from .errors import Busy, OutcomeUnknown
from .records import SqlRecords
from .rows import Rows
from .schema import households
from .soundness import missing_structure, unsound_rows

_EVERYTHING = "schema"


class SqlStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @classmethod
    def open(cls, location: str, *, create: bool = False) -> Self:
        """Brings an older format up to date; refuses a newer or a foreign one, and leaves it untouched."""
        database = database_at(location)
        store = cls(database)
        try:
            database.prepare(create=create)
            with store._transaction() as connection:
                current = migrations.is_current(connection, database, create=create)
            if not current:
                with store._transaction(lock=_EVERYTHING) as connection:
                    migrations.upgrade(connection, database)
        except BaseException:
            store.close()
            raise
        return store

    def households(self, name: str | None = None) -> list[str]:
        query = select(households.c.id).order_by(households.c.id)
        if name is not None:
            name = printable(name)
            query = query.where((households.c.id == name) | (households.c.folded_name == fold(name)))
        with self._transaction() as connection:
            return list(connection.execute(query).scalars())

    @contextmanager
    def founding(self, household_id: str, household: Household) -> Iterator[SqlRecords]:
        name = fold(household.name)
        with self._rows(household_id, lock=_EVERYTHING) as rows:
            if rows.run(select(households).where(households.c.folded_name == name)).first():
                raise HouseholdExists(name=household.name)
            rows.connection.execute(
                households.insert().values(
                    id=household_id,
                    name=household.name,
                    folded_name=name,
                    currency=str(household.currency),
                    timezone=household.timezone,
                )
            )
            records = SqlRecords(rows)
            records.aggregates.save(household)
            rows.edits.clear()
            yield records

    @contextmanager
    def reading(self, household_id: str) -> Iterator[SqlRecords]:
        with self._rows(household_id) as rows:
            yield SqlRecords(rows)

    @contextmanager
    def writing(self, household_id: str, *, keep: bool = True) -> Iterator[SqlRecords]:
        with self._rows(household_id, lock=household_id, keep=keep) as rows:
            yield SqlRecords(rows)

    def problems(self, household_id: str) -> list[str]:
        with self._rows(household_id) as rows:
            return (
                self._database.problems(rows.connection)
                or list(missing_structure(rows.connection))
                or list(unsound_rows(rows))
            )

    def close(self) -> None:
        self._database.engine.dispose()

    def __str__(self) -> str:
        return self._database.name

    @contextmanager
    def _rows(self, household_id: str, *, lock: str | None = None, keep: bool = True) -> Iterator[Rows]:
        with self._transaction(lock=lock, keep=keep) as connection, closing(Rows(connection, household_id)) as rows:
            yield rows

    @contextmanager
    def _transaction(self, *, lock: str | None = None, keep: bool = True) -> Iterator[Connection]:
        try:
            with self._database.engine.connect() as connection:
                self._database.begin(connection, lock=lock)
                yield connection
                if keep:
                    self._commit(connection, wrote=lock is not None)
        except PoolTimeout:
            raise Busy(database=self._database.name) from None
        except DBAPIError as error:
            # The driver's own message may quote stored values, so it is not chained.
            raise self._database.explain(error.orig or error) from None

    def _commit(self, connection: Connection, *, wrote: bool) -> None:
        try:
            connection.commit()
        except DBAPIError as error:
            # SQLite keeps a transaction open when its commit fails. It must not go back to the pool, holding the lock.
            connection.invalidate()
            if wrote and error.connection_invalidated:
                raise OutcomeUnknown(database=self._database.name) from None
            raise
