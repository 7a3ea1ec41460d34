"""The `Store` port in memory. A write copies the tables that it touches, so a reader keeps the view that it had."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import TypeAlias

from attrs import Factory, define

from ...app.errors import HouseholdExists
from ...app.ports.store import Store, Transaction
from ...app.ports.tables import Key, Row, Table, picker

_Tables: TypeAlias = dict[str, dict[Key, Row]]


@define
class _Household:
    row: Row | None
    tables: _Tables = Factory(dict)
    lock: threading.Lock = Factory(threading.Lock)


class InMemoryStorage(Store):
    def __init__(self) -> None:
        self._households: dict[str, _Household] = {}
        self._creating = threading.Lock()

    def households(self, name: str | None = None) -> list[str]:
        rows = [each.row for each in list(self._households.values()) if each.row]
        return sorted(row["id"] for row in rows if name in (None, row["id"], row["folded_name"]))

    @contextmanager
    def create(self, household: Row) -> Iterator[Transaction]:
        with self._creating:
            if self.households(household["folded_name"]):
                raise HouseholdExists(name=household["name"])
            new = _Household(household)
            yield _Transaction(new, on_commit=lambda: self._households.update({household["id"]: new}))

    @contextmanager
    def transaction(self, household_id: str, *, write: bool = False) -> Iterator[Transaction]:
        household = self._households.get(household_id) or _Household(None)
        with household.lock if write else nullcontext():
            yield _Transaction(household)

    def delete(self, household_id: str) -> None:
        if household := self._households.get(household_id):
            with household.lock:
                household.row, household.tables = None, {}
                self._households.pop(household_id, None)

    def __str__(self) -> str:
        return ":memory:"


class _Transaction(Transaction):
    def __init__(self, household: _Household, on_commit: Callable[[], object] = lambda: None) -> None:
        self._household, self._on_commit = household, on_commit
        self._row, self._before = household.row, household.tables
        self._tables = dict(self._before)

    def household(self) -> Row | None:
        return self._row

    def rows(self, table: Table) -> Iterable[Row]:
        return self._tables.get(table.name, {}).values()

    def insert(self, table: Table, rows: Sequence[Row]) -> None:
        key = picker(table.key)
        self._writable(table).update((key(row), dict(row)) for row in rows)

    def delete(self, table: Table, keys: Sequence[Key]) -> None:
        rows = self._writable(table)
        for key in keys:
            rows.pop(key, None)

    def commit(self) -> None:
        self._household.tables = self._tables
        self._on_commit()

    def _writable(self, table: Table) -> dict[Key, Row]:
        if self._tables.get(table.name) is self._before.get(table.name):
            self._tables[table.name] = dict(self._before.get(table.name, {}))
        return self._tables[table.name]
