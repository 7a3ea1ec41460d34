"""The `Store` port in memory. A write copies the tables that it touches, so a reader keeps the view that it had."""

import operator
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from operator import itemgetter
from typing import Any, TypeAlias

from attrs import Factory, define

from ...app.errors import HouseholdExists
from ...app.ports.store import Condition, Either, MonthOf, Query, Transaction
from ...app.ports.tables import Key, Row, Table, picker
from ...shared import fold

_Tables: TypeAlias = dict[str, dict[Key, Row]]

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "contains": operator.contains,
}


@define
class _Household:
    row: Row | None
    tables: _Tables = Factory(dict)
    lock: threading.Lock = Factory(threading.Lock)


class InMemoryStorage:
    def __init__(self) -> None:
        self._households: dict[str, _Household] = {}
        self._creating = threading.Lock()

    def households(self, name: str | None = None) -> list[str]:
        rows = [each.row for each in list(self._households.values()) if each.row]
        return sorted(row["id"] for row in rows if name in (None, row["id"]) or fold(name or "") == row["folded_name"])

    @contextmanager
    def create(self, household: Row) -> Iterator[Transaction]:
        with self._creating:
            if self.households(household["name"]):
                raise HouseholdExists(name=household["name"])
            new = _Household(household)
            yield _Transaction(new, on_commit=lambda: self._households.update({household["id"]: new}))

    @contextmanager
    def transaction(self, household_id: str, *, write: bool = False) -> Iterator[Transaction]:
        household = self._households.get(household_id) or _Household(None)
        with household.lock if write else nullcontext():
            yield _Transaction(household)

    def problems(self) -> list[str]:
        return []

    def close(self) -> None:
        """It holds nothing but memory."""

    def __str__(self) -> str:
        return ":memory:"


class _Transaction:
    def __init__(self, household: _Household, on_commit: Callable[[], object] = lambda: None) -> None:
        self._household, self._on_commit = household, on_commit
        self._before = household.tables
        self._tables = dict(self._before)

    def household(self) -> Row | None:
        return self._household.row

    def select(self, table: Table, query: Query) -> list[Row]:
        rows = self._meeting(table, query.where)
        for name in reversed(query.order):
            rows.sort(key=itemgetter(name.removeprefix("-")), reverse=name.startswith("-"))
        names = query.columns or table.names
        return [{name: row[name] for name in names} for row in rows[: query.limit]]

    def sums(self, table: Table, column: str, where: Sequence[Condition], by: Sequence[str | MonthOf]) -> list[Key]:
        groups: dict[Key, list[int]] = defaultdict(list)
        for row in self._meeting(table, where):
            group = tuple(row[each.column][:7] if isinstance(each, MonthOf) else row[each] for each in by)
            groups[group].append(row[column])
        return [(*group, sum(values), len(values)) for group, values in groups.items()]

    def distinct(self, table: Table, column: str) -> set[Any]:
        return {row[column] for row in self._meeting(table, ())}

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

    def _meeting(self, table: Table, where: Sequence[Condition]) -> list[Row]:
        rows: Iterable[Row] = self._tables.get(table.name, {}).values()
        for condition in where:
            rows = filter(_test(condition), rows)
        return list(rows)


def _test(condition: Condition) -> Callable[[Row], bool]:
    if isinstance(condition, Either):
        sides = [[_test(each) for each in side] for side in condition]
        return lambda row: any(all(test(row) for test in side) for side in sides)
    column, comparison, value = condition
    if comparison == "in":
        values = set(value)
        return lambda row: row[column] in values
    compare = _COMPARISONS[comparison]
    return lambda row: (value is None or row[column] is not None) and compare(row[column], value)
