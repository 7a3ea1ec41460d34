"""Tables as plain declarations, which any store can read, and the upgrade chain for their rows.

A row is plain JSON: money is in minor units, and days, months and instants are ISO text, which sorts in order.
A later format only adds. Each table, column and index says in which format it came, and that is the whole chain.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any, TypeAlias

from attrs import Factory, define, field, frozen

Row: TypeAlias = dict[str, Any]
"""A column's name to its value: text, a whole number, a boolean or None."""
Key: TypeAlias = tuple[Any, ...]
"""The values of some columns of a row, in order."""


def _same(value: Any) -> Any:
    return value


@frozen
class ColumnType:
    """What a column holds. A store needs only `stored` and `wide`."""

    stored: type[str] | type[int] | type[bool]
    load: Callable[[Any], Any] = _same
    """From what is stored to the domain's value."""
    dump: Callable[[Any], Any] = _same
    valid: Callable[[Any], object] = lambda _: True
    """Asked of values that come from an export. It may raise instead of saying no."""
    wide: bool = False
    """An integer of 64 bits, not 32."""


@frozen
class Column:
    """One value of each row of a table."""

    name: str
    type: ColumnType
    optional: bool = field(default=False, kw_only=True)
    references: str | None = field(default=None, kw_only=True)
    """The table, in the same household, of which it holds an `id`."""
    attribute: str | None = field(default=Factory(lambda column: column.name, takes_self=True), kw_only=True)
    """Where an entity keeps it; None when no attribute stands for it alone."""
    since: int = field(default=1, kw_only=True)
    default: object = field(default=None, kw_only=True)
    """What a row of an earlier format gets: a value, or a function of that row."""
    derive: Callable[[Row], object] | None = field(default=None, kw_only=True)
    """Computes it from the rest of the row, whenever the row is written or upgraded."""


@frozen
class Index:
    """Columns by which a table is often searched."""

    name: str
    columns: Sequence[str]
    unique: bool = False
    since: int = 1


@define(eq=False)
class Table:
    """Rows of one kind. A store keeps each household's apart."""

    name: str
    columns: Sequence[Column]
    key: Sequence[str] = field(default=("id",), kw_only=True)
    indexes: Sequence[Index] = field(default=(), kw_only=True)
    since: int = field(default=1, kw_only=True)
    audited: bool = field(default=True, kw_only=True)
    """Its edits are in the history, and can be undone."""
    exported: bool = field(default=True, kw_only=True)

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def names_in(self, format: int) -> list[str]:
        return [column.name for column in self.columns if column.since <= format]

    def upgrade(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Rows of any format as today's: later columns get their defaults, and derived ones are computed again."""
        later = sorted((each for each in self.columns if each.since > self.since), key=lambda each: each.since)
        derived = [(column.name, column.derive) for column in self.columns if column.derive]
        added = {column.name for column in later}
        for given in rows:
            row = dict(given) if later or derived else given
            for column in () if added <= row.keys() else later:
                if column.name not in row:
                    row[column.name] = column.default(row) if callable(column.default) else column.default
            for name, derive in derived:
                row[name] = derive(row)
            yield row


def format_of(tables: Iterable[Table]) -> int:
    """The latest format that added anything."""
    return max(
        max(table.since, *(each.since for each in table.columns), *(each.since for each in table.indexes))
        for table in tables
    )


def picker(names: Sequence[str]) -> Callable[[Row], Key]:
    """A function from a row to the values of these columns."""
    return itemgetter(*names) if len(names) > 1 else lambda row: (row[names[0]],)
