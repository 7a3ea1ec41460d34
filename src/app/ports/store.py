"""The storage port: rows in, rows out. It knows nothing of what they mean, so a new aggregate adds nothing here."""

import operator
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Literal, NamedTuple, TypeAlias

from attrs import frozen

from .tables import Key, Row, Table

Operator: TypeAlias = Literal["=", "!=", "<", "<=", ">", ">=", "in", "contains"]
"""How a `Where` compares."""


class Where(NamedTuple):
    """A condition on a column. A null meets only `= None`, and `!= None` is met by all else.

    `contains` looks for text within text, and may ignore the case of ASCII letters.
    """

    column: str
    operator: Operator
    value: Any


class Either(NamedTuple):
    """Met by a row that meets all of `one`, or all of `other`."""

    one: Sequence[Where]
    other: Sequence[Where]


class MonthOf(NamedTuple):
    """In a grouping: the YYYY-MM at the start of a column of days."""

    column: str


Condition: TypeAlias = Where | Either
"""One of the conditions of a query."""


@frozen
class Query:
    """Which rows of a table: those that meet every condition."""

    where: Sequence[Condition] = ()
    order: Sequence[str] = ()
    """Columns that hold no nulls, with a leading "-" for the largest first. With none, any order will do."""
    limit: int | None = None
    columns: Sequence[str] | None = None
    """Default: all."""


class Transaction(ABC):
    """One household's rows. It sees its own writes, and they are lost unless it commits.

    `select`, `sums` and `distinct` work on `rows`, which is enough for some thousands of expenses. Override them to
    let a database do the work, and hand a query that you do not understand to `super()`.
    """

    @abstractmethod
    def household(self) -> Row | None:
        """The row that it was created with, or None if there is no such household."""

    @abstractmethod
    def rows(self, table: Table) -> Iterable[Row]:
        """All of them, in any order, as they were inserted. A table that was never written has none."""

    @abstractmethod
    def insert(self, table: Table, rows: Sequence[Row]) -> None:
        """Whole rows, whose keys are not there."""

    @abstractmethod
    def delete(self, table: Table, keys: Sequence[Key]) -> None:
        """Each key has the values of `table.key`."""

    @abstractmethod
    def commit(self) -> None:
        """Keep all of its writes, or none. It is the last call."""

    def select(self, table: Table, query: Query) -> Iterable[Row]:
        """The rows that meet the query, with the columns that it names. Text sorts by code point."""
        rows = self._meeting(table, query.where)
        for name in reversed(query.order):
            rows.sort(key=operator.itemgetter(name.removeprefix("-")), reverse=name.startswith("-"))
        names = query.columns or table.names
        return [{name: row[name] for name in names} for row in rows[: query.limit]]

    def sums(self, table: Table, column: str, where: Sequence[Condition], by: Sequence[str | MonthOf]) -> Iterable[Key]:
        """For each group that has rows: its values of `by`, the exact sum of `column`, and how many rows."""
        groups: dict[Key, list[int]] = defaultdict(list)
        for row in self._meeting(table, where):
            group = tuple(row[each.column][:7] if isinstance(each, MonthOf) else row[each] for each in by)
            groups[group].append(row[column])
        return [(*group, sum(values), len(values)) for group, values in groups.items()]

    def distinct(self, table: Table, column: str) -> set[Any]:
        """The values of a column that starts an index and holds no nulls."""
        return {row[column] for row in self._meeting(table, ())}

    def _meeting(self, table: Table, where: Sequence[Condition]) -> list[Row]:
        """A row from an earlier release lacks columns, and is upgraded as it is read."""
        width = len(table.columns)
        rows: Iterable[Row] = (row if len(row) >= width else next(table.upgrade([row])) for row in self.rows(table))
        for condition in where:
            rows = filter(_test(condition), rows)
        return list(rows)


class Store(ABC):
    """Any number of households, used from many threads. Its `str` names it in messages, and holds no password."""

    @abstractmethod
    def households(self, name: str | None = None) -> list[str]:
        """The ids of all households in order, or of the one whose `id` is `name` or whose `folded_name` is."""

    @abstractmethod
    def create(self, household: Row) -> AbstractContextManager[Transaction]:
        """A write that first adds the household. Raises `HouseholdExists(name=…)` if its `folded_name` is taken."""

    @abstractmethod
    def transaction(self, household_id: str, *, write: bool = False) -> AbstractContextManager[Transaction]:
        """A consistent view. Those that write run one at a time in a household, each seeing the one before."""

    @abstractmethod
    def delete(self, household_id: str) -> None:
        """The household and all its rows, for good, in its turn among the writes."""

    def problems(self) -> list[str]:
        """Damage that only the store can see, such as to its file."""
        return []

    def snapshot(self) -> AbstractContextManager["Store"]:
        """What a long read, such as an export, reads from. Only a store whose readers hold up writers needs a copy."""
        return nullcontext(self)

    def close(self) -> None:  # noqa: B027
        """Give up whatever it holds."""

    def __str__(self) -> str:
        return type(self).__name__


_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "contains": operator.contains,
}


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
