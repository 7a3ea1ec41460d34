"""One household's rows in one transaction. Every write passes through here, which is what gives it its history."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

from pydantic_core import to_json

from ..ports.store import Condition, Query, Transaction, Where
from ..ports.tables import Key, Row, Table, picker

T = TypeVar("T")
RowEdit: TypeAlias = tuple[Row | None, Row | None]
"""Before and after. None is a row that is not there."""

_BATCH = 1000


class Rows:
    """A keyword argument of a query is a column and the value that it must have."""

    def __init__(self, transaction: Transaction) -> None:
        self.transaction = transaction
        self.edits: list[tuple[str, str]] = []
        """For the history: a table's name and a batch of its edits, already packed."""
        self.written: set[str] = set()
        """The names of the tables that were changed."""

    def select(
        self,
        table: Table,
        *where: Condition,
        order: Sequence[str] | None = None,
        limit: int | None = None,
        columns: Sequence[str] | None = None,
        **equal: object,
    ) -> list[Row]:
        """In the order of the table's key, unless another is given."""
        conditions = (*where, *(Where(name, "=", value) for name, value in equal.items()))
        query = Query(conditions, table.key if order is None else order, limit, columns)
        return list(self.transaction.select(table, query))

    def first(self, table: Table, *where: Condition, **query: Any) -> Row | None:
        return next(iter(self.select(table, *where, limit=1, **query)), None)

    def among(self, table: Table, column: str, values: Iterable[Any], *where: Condition, **query: Any) -> list[Row]:
        """The rows whose column has one of any number of values."""
        wanted = batches(sorted(set(values)))
        return [row for batch in wanted for row in self.select(table, Where(column, "in", batch), *where, **query)]

    def scan(self, table: Table) -> Iterable[Row]:
        """Every row, without holding them all."""
        return self.transaction.select(table, Query(order=table.key))

    def add(self, table: Table, *rows: Row) -> None:
        self.replace(table, [], rows)

    def update(self, table: Table, changes: Row, **equal: Any) -> int:
        found = self.select(table, **equal)
        self.replace(table, found, (row | changes for row in found))
        return len(found)

    def remove(self, table: Table, **equal: Any) -> int:
        found = self.select(table, **equal)
        self.replace(table, found, [])
        return len(found)

    def replace(self, table: Table, before: Iterable[Row], after: Iterable[Row]) -> None:
        """Turn the rows `before` into the rows `after`, writing only what differs."""
        old, new = keyed(table, table.upgrade(before)), keyed(table, table.upgrade(after))
        keys = old | new
        pairs = zip(map(old.get, keys), map(new.get, keys), strict=True)
        for batch in batches([(was, now) for was, now in pairs if was != now]):
            self.written.add(table.name)
            if gone := [row for row, _ in batch if row]:
                self.transaction.delete(table, list(map(picker(table.key), gone)))
            if added := [row for _, row in batch if row]:
                self.transaction.insert(table, added)
            if table.audited:
                self.edits.append((table.name, pack(table, batch)))


def keyed(table: Table, rows: Iterable[Row]) -> dict[Key, Row]:
    key = picker(table.key)
    return {key(row): row for row in rows}


def batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, check_circular=False, separators=(",", ":"))


def pack(table: Table, edits: Sequence[RowEdit]) -> str:
    """The names are kept with each batch, so that a later format can tell what an old entry held."""
    values = picker(table.names)
    packed = {"columns": table.names, "edits": [(old and values(old), new and values(new)) for old, new in edits]}
    return to_json(packed).decode()


def unpack(packed: str) -> list[RowEdit]:
    """The rows as they were packed, in the format of their day."""
    data = json.loads(packed)

    def row(values: list[Any] | None) -> Row | None:
        return None if values is None else dict(zip(data["columns"], values, strict=True))

    return [(row(before), row(after)) for before, after in data["edits"]]
