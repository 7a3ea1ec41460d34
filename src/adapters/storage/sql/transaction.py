"""The `Transaction` port in SQL. Every statement is made here and names its household, which keeps them apart."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import chain, count, islice, repeat
from typing import Any, TypeAlias

import sqlalchemy as sa

from ....app.ports.store import Condition, Either, MonthOf, Query, Transaction
from ....app.ports.tables import Key, Row, Table, picker
from .schema import OWNER, Schema

_Select: TypeAlias = sa.Select[*tuple[Any, ...]]
_Shape: TypeAlias = tuple[Any, ...]
"""Conditions without their values."""

_HOUSEHOLD: sa.BindParameter[str] = sa.bindparam("household")
_MANY = 50
_PLACEHOLDERS = {"qmark": "?", "pyformat": "%s"}
_LIKE_ESCAPES = str.maketrans({mark: f"/{mark}" for mark in "/%_"})
_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda column, values: column.in_(values),
    "contains": lambda column, text: column.contains(text, escape="/"),
}


class SqlTransaction(Transaction):
    def __init__(
        self, connection: sa.Connection, schema: Schema, household_id: str, commit: Callable[[], None]
    ) -> None:
        self.connection = connection
        self._schema, self._household_id, self._commit = schema, household_id, commit
        self._results: list[sa.Result[*tuple[Any, ...]]] = []

    def household(self) -> Row | None:
        found = self._run(_head(self._schema.households)).first()
        return found._asdict() if found else None

    def rows(self, table: Table) -> Iterator[Row]:
        return self.select(table, Query())

    def select(self, table: Table, query: Query) -> Iterator[Row]:
        names = tuple(query.columns or table.names)
        statement = _select(self._schema.bare(table), names, _shape(query.where), tuple(query.order), query.limit)
        return (dict(zip(names, row, strict=True)) for row in self._run(statement, query.where))

    def sums(self, table: Table, column: str, where: Sequence[Condition], by: Sequence[str | MonthOf]) -> list[Key]:
        found = self._run(_sums(self._schema.bare(table), column, _shape(where), tuple(by)), where)
        # PostgreSQL sums to a decimal. SQLite sums to a float only over a damaged amount, and `Money` refuses that.
        return [(*group, int(total) if isinstance(total, Decimal) else total, rows) for *group, total, rows in found]

    def distinct(self, table: Table, column: str) -> set[Any]:
        return set(self._run(_hops(self._schema.bare(table), column)).scalars())

    def insert(self, table: Table, rows: Sequence[Row]) -> None:
        fixed = _fixed(table, rows) if len(rows) >= _MANY else {}
        bound = [name for name in table.names if name not in fixed]
        names = ", ".join(f'"{name}"' for name in [*bound, OWNER, *fixed])
        marks = ", ".join([self._mark] * (len(bound) + 1) + list(fixed.values()))
        statement = f"INSERT INTO {table.name} ({names}) VALUES ({marks})"
        values = map(operator.add, map(picker(bound), rows), repeat((self._household_id,)))
        if self.connection.dialect.name == "sqlite":  # many rows to a statement, since each opens every index anew
            groups = (tuple(chain.from_iterable(islice(values, _MANY))) for _ in range(len(rows) // _MANY))
            self._for_each(statement + f", ({marks})" * (_MANY - 1), groups)
        self._for_each(statement, values)

    def delete(self, table: Table, keys: Sequence[Key]) -> None:
        same_key = " AND ".join(f'"{name}" = {self._mark}' for name in [OWNER, *table.key])
        self._for_each(f"DELETE FROM {table.name} WHERE {same_key}", ((self._household_id, *key) for key in keys))

    def commit(self) -> None:
        self._commit()

    def close(self) -> None:
        """A result left half read by an error would hold SQLite's lock for as long as the error is kept."""
        for result in self._results:
            result.close()

    @property
    def _mark(self) -> str:
        return _PLACEHOLDERS[self.connection.dialect.paramstyle]

    def _for_each(self, statement: str, values: Iterable[Key]) -> None:
        """With tuples: binding by name takes as long as storing the row does."""
        if rows := list(values):
            self.connection.exec_driver_sql(statement, rows)

    def _run(self, statement: _Select, where: Sequence[Condition] = ()) -> sa.Result[*tuple[Any, ...]]:
        values = {f"v{place}": value for place, value in enumerate(_values(where))}
        self._results.append(self.connection.execute(statement, values | {_HOUSEHOLD.key: self._household_id}))
        return self._results[-1]


def _fixed(table: Table, rows: Sequence[Row]) -> dict[str, str]:
    """The columns that are null, true or false in all the rows, as SQL: sqlite3 is slowest at binding those."""
    likely = [name for name in table.names if rows[0][name] is None or isinstance(rows[0][name], bool)]
    mixes = set(map(picker(likely), rows)) if likely else set()
    return {
        name: "NULL" if values[0] is None else str(values[0]).upper()
        for name, values in zip(likely, zip(*mixes, strict=True), strict=True)
        if len(set(values)) == 1
    }


def _shape(where: Sequence[Condition]) -> _Shape:
    return tuple(
        (_shape(each.one), _shape(each.other)) if isinstance(each, Either) else (*each[:2], each.value is None)
        for each in where
    )


def _values(where: Sequence[Condition]) -> Iterator[object]:
    for each in where:
        if isinstance(each, Either):
            yield from _values([*each.one, *each.other])
        elif each.value is not None:
            yield each.value.translate(_LIKE_ESCAPES) if each.operator == "contains" else each.value


def _clauses(table: sa.TableClause, shape: _Shape, places: Iterator[int]) -> Iterator[sa.ColumnElement[bool]]:
    for each in shape:
        match each:
            case (one, other):
                yield sa.or_(*(sa.and_(sa.true(), *_clauses(table, side, places)) for side in (one, other)))
            case (column, comparison, is_null):
                value: Any = None if is_null else sa.bindparam(f"v{next(places)}", expanding=comparison == "in")
                yield _COMPARISONS[comparison](table.c[column], value)


def _from(table: sa.TableClause, shape: _Shape, *columns: Any) -> _Select:
    return sa.select(*columns).where(table.c[OWNER] == _HOUSEHOLD, *_clauses(table, shape, count()))


# Building a statement costs more than running it, so each shape is built once.
@lru_cache(maxsize=512)
def _select(
    table: sa.TableClause, names: tuple[str, ...], shape: _Shape, order: tuple[str, ...], limit: int | None
) -> _Select:
    by = (table.c[name[1:]].desc() if name.startswith("-") else table.c[name] for name in order)
    return _from(table, shape, *(table.c[name] for name in names)).order_by(*by).limit(limit)


@lru_cache(maxsize=256)
def _sums(table: sa.TableClause, column: str, shape: _Shape, by: tuple[str | MonthOf, ...]) -> _Select:
    # Literals, not parameters: PostgreSQL must see that the select and its GROUP BY say the same thing.
    month = (sa.literal_column("1"), sa.literal_column("7"))  # type: ignore[var-annotated]
    groups = [
        sa.func.substr(table.c[each.column], *month) if isinstance(each, MonthOf) else table.c[each] for each in by
    ]
    found = _from(table, shape, *groups, sa.func.sum(table.c[column]), sa.func.count())
    return found.group_by(*groups) if groups else found.having(sa.func.count() > 0)


@lru_cache(maxsize=32)
def _hops(table: sa.TableClause, column: str) -> _Select:
    """Hops along the index from each value to the next, instead of reading every row."""
    smallest = _from(table, (), sa.func.min(table.c[column]).label("value"))
    found = smallest.cte("found", recursive=True)
    following = smallest.where(table.c[column] > found.c.value).scalar_subquery()
    found = found.union_all(sa.select(following).select_from(found).where(found.c.value.is_not(None)))
    return sa.select(found.c.value).where(found.c.value.is_not(None))


@lru_cache(maxsize=32)
def _head(households: sa.Table) -> _Select:
    return sa.select(households).where(households.c.id == _HOUSEHOLD)
