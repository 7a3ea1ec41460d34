"""One household's rows in one transaction. All SQL passes through here, which is what keeps households apart."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import BindParameter, ColumnElement, Connection, Result, Select, Table, bindparam, select

from .edits import Row, Values, pack, picker
from .schema import columns_of, key_of

T = TypeVar("T")

HOUSEHOLD: BindParameter[str] = bindparam("household")
"""Stands for the household in a statement that is built once and run with `Rows.prepared`."""

_BATCH = 1000
_PLACEHOLDERS = {"qmark": "?", "pyformat": "%s"}


class Rows:
    def __init__(self, connection: Connection, household_id: str) -> None:
        self.connection = connection
        self.household_id = household_id
        self.edits: list[tuple[str, str]] = []
        """For the audit entry: a table's name and a batch of its edits, already packed."""
        self._results: list[Result[*tuple[Any, ...]]] = []

    def mine(self, table: Any) -> ColumnElement[bool]:
        condition: ColumnElement[bool] = table.c.household_id == self.household_id
        return condition

    def query(self, table: Table, *columns: Any) -> Select[*tuple[Any, ...]]:
        """A select of this household's rows: the given columns, or all."""
        return (select(*columns).select_from(table) if columns else _every_column(table)).where(self.mine(table))

    def run(self, statement: Select[*tuple[Any, ...]]) -> Result[*tuple[Any, ...]]:
        return self._kept(self.connection.execute(statement))

    def prepared(self, statement: Select[*tuple[Any, ...]], **values: object) -> Result[*tuple[Any, ...]]:
        """For what every turn runs: building a statement costs more than running it."""
        return self._kept(self.connection.execute(statement, values | {HOUSEHOLD.key: self.household_id}))

    def fetch(self, statement: Select[*tuple[Any, ...]]) -> list[Row]:
        return _as_rows(self.run(statement))

    def select(self, table: Table, *where: ColumnElement[bool]) -> list[Row]:
        """In the order of the table's key."""
        statement = _in_key_order(table).where(*where) if where else _in_key_order(table)
        return _as_rows(self.prepared(statement))

    def with_keys(self, table: Table, keys: Sequence[Values]) -> list[Row]:
        """The rows that share the first part of any of these keys: a superset, found through the index."""
        first = table.c[key_of(table)[0]]
        wanted = sorted({key[0] for key in keys})
        return [row for batch in batches(wanted) for row in self.select(table, first.in_(batch))]

    def insert(self, table: Table, rows: Sequence[Row]) -> None:
        """With no audit: for the trail itself, chats and the like."""
        if rows:
            self.connection.execute(table.insert(), [row | {"household_id": self.household_id} for row in rows])

    def update(self, table: Table, *where: ColumnElement[bool], **values: object) -> int:
        """With no audit."""
        return self.connection.execute(table.update().where(self.mine(table), *where).values(values)).rowcount

    def delete(self, table: Table, *where: ColumnElement[bool]) -> int:
        """With no audit."""
        return self.connection.execute(table.delete().where(self.mine(table), *where)).rowcount

    def replace(self, table: Table, before: Iterable[Row], after: Iterable[Row]) -> None:
        """Turn the rows `before` into the rows `after`, keeping each difference for the audit entry."""
        columns, owner = columns_of(table), (self.household_id,)
        key, values = picker(key_of(table)), picker(columns)
        old, new = ({key(row): values(row) for row in side} for side in (before, after))
        for batch in batches([each for each in old | new if old.get(each) != new.get(each)]):
            delete, insert = _plain_sql(table, self.connection)
            if gone := [owner + each for each in batch if each in old]:
                self.connection.exec_driver_sql(delete, gone)
            if added := [owner + new[each] for each in batch if each in new]:
                self.connection.exec_driver_sql(insert, added)
            self.edits.append((table.name, pack(columns, [(old.get(each), new.get(each)) for each in batch])))

    def close(self) -> None:
        """A result left half read by an error would hold SQLite's lock for as long as the error is kept."""
        for result in self._results:
            result.close()

    def _kept(self, result: Result[*tuple[Any, ...]]) -> Result[*tuple[Any, ...]]:
        self._results.append(result)
        return result


def keyed(table: Table, rows: Iterable[Row]) -> dict[Values, Row]:
    key = picker(key_of(table))
    return {key(row): row for row in rows}


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def _as_rows(result: Result[*tuple[Any, ...]]) -> list[Row]:
    names = list(result.keys())
    return [dict(zip(names, row, strict=True)) for row in result.all()]


@cache
def _every_column(table: Table) -> Select[*tuple[Any, ...]]:
    return select(*(table.c[name] for name in columns_of(table)))


@cache
def _in_key_order(table: Table) -> Select[*tuple[Any, ...]]:
    return _every_column(table).where(table.c.household_id == HOUSEHOLD).order_by(*table.primary_key)


def _plain_sql(table: Table, connection: Connection) -> tuple[str, str]:
    """A delete by key and an insert, for tuples: binding by name takes as long as storing the row does."""
    mark = _PLACEHOLDERS[connection.dialect.paramstyle]
    same_key = " AND ".join(f'"{name}" = {mark}' for name in ["household_id", *key_of(table)])
    names = [f'"{name}"' for name in ["household_id", *columns_of(table)]]
    return (
        f"DELETE FROM {table.name} WHERE {same_key}",
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join([mark] * len(names))})",
    )
