"""One household's rows in one transaction. All SQL passes through here, which is what keeps households apart."""

import json
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import ColumnElement, Connection, Result, Select, Table, bindparam, select

from .schema import columns_of, key_of

T = TypeVar("T")
Row: TypeAlias = dict[str, Any]
RowEdit: TypeAlias = tuple[Row | None, Row | None]

_BATCH = 1000


class Rows:
    def __init__(self, connection: Connection, household_id: str) -> None:
        self.connection = connection
        self.household_id = household_id
        self.edits: list[tuple[str, str]] = []
        """For the audit entry: a table's name and a batch of its edits, already packed."""

    def mine(self, table: Any) -> ColumnElement[bool]:
        condition: ColumnElement[bool] = table.c.household_id == self.household_id
        return condition

    def query(self, table: Table, *columns: Any) -> Select[*tuple[Any, ...]]:
        """A select of this household's rows: the given columns, or all."""
        chosen = columns or [table.c[name] for name in columns_of(table)]
        return select(*chosen).select_from(table).where(self.mine(table))

    def run(self, statement: Select[*tuple[Any, ...]]) -> Result[*tuple[Any, ...]]:
        return self.connection.execute(statement)

    def fetch(self, statement: Select[*tuple[Any, ...]]) -> list[Row]:
        result = self.run(statement)
        names = list(result.keys())
        return [dict(zip(names, row, strict=True)) for row in result]

    def select(self, table: Table, *where: ColumnElement[bool]) -> list[Row]:
        """In the order of the table's key."""
        return self.fetch(self.query(table).where(*where).order_by(*table.primary_key))

    def with_keys(self, table: Table, keys: Sequence[tuple[Any, ...]]) -> list[Row]:
        """The rows that share the first part of any of these keys: a superset, found through the index."""
        first = table.c[key_of(table)[0]]
        wanted = sorted({key[0] for key in keys})
        return [row for batch in batches(wanted) for row in self.select(table, first.in_(batch))]

    def insert(self, table: Table, rows: Sequence[Row]) -> None:
        """With no audit: for the trail itself, chats and the like."""
        if rows:
            self.connection.execute(table.insert().values(household_id=self.household_id), rows)

    def update(self, table: Table, *where: ColumnElement[bool], **values: object) -> int:
        """With no audit."""
        return self.connection.execute(table.update().where(self.mine(table), *where).values(values)).rowcount

    def delete(self, table: Table, *where: ColumnElement[bool]) -> int:
        """With no audit."""
        return self.connection.execute(table.delete().where(self.mine(table), *where)).rowcount

    def replace(self, table: Table, before: Iterable[Row], after: Iterable[Row]) -> None:
        """Turn the rows `before` into the rows `after`, keeping each difference for the audit entry."""
        old, new = keyed(table, before), keyed(table, after)
        edits = [(old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)]
        names = key_of(table)
        same_key = [table.c[name] == bindparam(f"old_{name}") for name in names]
        for batch in batches(edits):
            if gone := [{f"old_{name}": row[name] for name in names} for row, _ in batch if row]:
                self.connection.execute(table.delete().where(self.mine(table), *same_key), gone)
            self.insert(table, [row for _, row in batch if row])
            self.edits.append((table.name, pack(columns_of(table), batch)))


def keyed(table: Table, rows: Iterable[Row]) -> dict[tuple[Any, ...], Row]:
    names = key_of(table)
    return {tuple(row[name] for name in names): row for row in rows}


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def pack(columns: list[str], edits: Sequence[RowEdit]) -> str:
    values = itemgetter(*columns)
    packed = [[before and values(before), after and values(after)] for before, after in edits]
    return json.dumps({"columns": columns, "edits": packed}, ensure_ascii=False, separators=(",", ":"))


def unpack(packed: str) -> list[RowEdit]:
    data = json.loads(packed)

    def row(values: list[Any] | None) -> Row | None:
        return None if values is None else dict(zip(data["columns"], values, strict=True))

    return [(row(before), row(after)) for before, after in data["edits"]]
