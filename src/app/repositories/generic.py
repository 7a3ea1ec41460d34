"""The two generic ways to keep things: an aggregate that is loaded whole, and entities that are looked up."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from attrs import frozen

from ..ports.store import Condition
from ..ports.tables import Row, Table
from .columns import EntityTable, decoding
from .rows import Rows

T = TypeVar("T")


@frozen
class Mapper(Generic[T]):
    """How an aggregate becomes rows and comes back. Saving stores what differs from what was loaded."""

    aggregate: type[T]
    tables: Sequence[Table]
    load: Callable[[Rows, Row], T]
    """Also takes the household's own row, which has its currency."""
    dump: Callable[[T, T], Sequence[Iterable[Row]]]
    """The first one's rows in each of `tables`. It may leave out the entities that the second has too."""
    unordered: bool = False
    """The order of its entities means nothing, so one that was saved is as good as one that is loaded."""


def only_in(entities: Iterable[T], others: Iterable[T]) -> list[T]:
    """Entities are immutable, so those that a change left alone are the very same objects."""
    same = set(map(id, others))
    return [each for each in entities if id(each) not in same]


def mapper_of(aggregate: type[T], head: Sequence[str] = (), **parts: EntityTable[Any]) -> Mapper[T]:
    """For an aggregate whose fields are tuples of entities, and with `head`, columns of the household's own row."""

    def load(rows: Rows, household: Row) -> T:
        found = {name: tuple(Repository(rows, table, household["currency"]).all()) for name, table in parts.items()}
        return aggregate(**{name: household[name] for name in head}, **found)

    def dump(whole: T, other: T) -> list[Iterable[Row]]:
        return [map(table.dump, only_in(getattr(whole, name), getattr(other, name))) for name, table in parts.items()]

    return Mapper(aggregate, tuple(parts.values()), load, dump)


@frozen
class Repository(Generic[T]):
    """The entities of one table. Queries are those of `Rows.select`."""

    _rows: Rows
    _table: EntityTable[T]
    _currency: str = ""

    def all(self, *where: Condition, **query: Any) -> list[T]:
        found = self._rows.select(self._table, *where, **query)
        with decoding(self._table):
            return [self._table.load(row, self._currency) for row in found]

    def first(self, *where: Condition, **query: Any) -> T | None:
        return next(iter(self.all(*where, limit=1, **query)), None)

    def add(self, *new: T) -> None:
        self.replace([], new)

    def replace(self, old: Iterable[T], new: Iterable[T]) -> None:
        """What is only in `new` is added, and what is only in `old` is removed."""
        self._rows.replace(self._table, map(self._table.dump, old), map(self._table.dump, new))
