"""The storage port: rows in, rows out. It knows nothing of what they mean, so a new aggregate adds nothing here."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from attrs import frozen

from .tables import Key, Row, Table

Operator: TypeAlias = Literal["=", "!=", "<", "<=", ">", ">=", "in", "contains"]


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


@frozen
class Query:
    where: Sequence[Condition] = ()
    order: Sequence[str] = ()
    """Columns that hold no nulls, with a leading "-" for the largest first. With none, any order will do."""
    limit: int | None = None
    columns: Sequence[str] | None = None
    """Default: all."""


class Transaction(Protocol):
    """One household's rows. It sees its own writes, and they are lost unless it commits."""

    def household(self) -> Row | None:
        """The row that it was created with."""

    def select(self, table: Table, query: Query) -> Iterable[Row]: ...

    def sums(self, table: Table, column: str, where: Sequence[Condition], by: Sequence[str | MonthOf]) -> Iterable[Key]:
        """For each group that has rows: its values of `by`, the exact sum of `column`, and how many rows."""

    def distinct(self, table: Table, column: str) -> set[Any]:
        """The values of a column that starts an index and holds no nulls."""

    def insert(self, table: Table, rows: Sequence[Row]) -> None:
        """Whole rows, whose keys are not there."""

    def delete(self, table: Table, keys: Sequence[Key]) -> None: ...

    def commit(self) -> None: ...


class Store(Protocol):
    """Any number of households. Its `str` names it in messages, and holds no password."""

    def households(self, name: str | None = None) -> list[str]:
        """The ids of all households in order, or of the one whose `id` is that or whose `folded_name` it folds to."""

    def create(self, household: Row) -> AbstractContextManager[Transaction]:
        """A write that first adds the household. Raises `HouseholdExists` if its `folded_name` is taken."""

    def transaction(self, household_id: str, *, write: bool = False) -> AbstractContextManager[Transaction]:
        """A consistent view. Those that write run one at a time in a household, each seeing the one before."""

    def problems(self) -> list[str]:
        """Damage that only the store can see, such as to its file."""

    def close(self) -> None: ...
