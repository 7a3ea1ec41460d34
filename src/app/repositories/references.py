"""Finding rows that point at something that is not there."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from attrs import frozen

from ..ports.tables import Key, Row, Table, picker
from .rows import Rows


@frozen
class Dangling:
    child: Table
    key: Key
    parent: Table
    missing: str


class References:
    """Looks only at the ids that the rows it was told of name or had, so an undo costs no more than its change."""

    def __init__(self, rows: Rows, tables: Mapping[str, Table]) -> None:
        self._rows = rows
        self._tables = tables
        self._links = [
            (table, column.name, column.references)
            for table in tables.values()
            for column in table.columns
            if column.references
        ]
        self._in_doubt: dict[str, set[str]] = {parent: set() for _, _, parent in self._links}

    def note(self, table: Table, *, written: Collection[Row], removed: Iterable[Row] = ()) -> None:
        for child, column, parent in self._links:
            if child is table:
                self._in_doubt[parent].update(row[column] for row in written if isinstance(row[column], str))
        if table.name in self._in_doubt:
            self._in_doubt[table.name].update(row["id"] for row in removed)

    def dangling(self) -> Iterator[Dangling]:
        """The latest such row, for each reference that has any."""
        missing = {
            name: ids - {row["id"] for row in self._rows.among(self._tables[name], "id", ids, columns=("id",))}
            for name, ids in self._in_doubt.items()
        }
        for child, column, parent in self._links:
            latest_first = [f"-{name}" for name in child.key]
            for row in self._rows.among(child, column, missing[parent], order=latest_first, limit=1)[:1]:
                yield Dangling(child, picker(child.key)(row), self._tables[parent], row[column])
