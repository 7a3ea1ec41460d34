"""The types of column, and tables whose rows are one kind of entity."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache
from operator import attrgetter
from typing import Generic, TypeVar, get_args

from attrs import define, field

from ...shared import CofrinhoError, Currency, Money, Month, OutsideError
from ..errors import Unreadable
from ..ports.tables import Column, ColumnType, Row, Table

T = TypeVar("T")


@lru_cache(maxsize=4096)
def day_text(day: date) -> str:
    """Many rows share a day, and writing one out is slow."""
    return day.isoformat()


def _in_full(day: str) -> bool:
    return str(date.fromisoformat(day)) == day


TEXT = ColumnType(str)
ID = ColumnType(str, valid=re.compile(r"[\w-]+").fullmatch)
NAME = ColumnType(str, lambda text: text or None, lambda name: name or "")
"""A name that may be missing, where a key needs it and so can hold no null."""
FLAG = ColumnType(bool)
COUNT = ColumnType(int)
BIG = ColumnType(int, wide=True)
MONEY = ColumnType(int, dump=attrgetter("minor"), wide=True)
DECIMAL = ColumnType(str, Decimal, str)
CURRENCY = ColumnType(str, Currency, str, Currency)
DAY = ColumnType(str, date.fromisoformat, date.isoformat, _in_full)
MONTH = ColumnType(str, Month.parse, str, Month.parse)
INSTANT = ColumnType(str, datetime.fromisoformat, datetime.isoformat, lambda text: datetime.fromisoformat(text).tzinfo)
OBJECT = ColumnType(str, json.loads, json.dumps, lambda text: isinstance(json.loads(text), dict))

ORIGINAL = (
    Column("original_amount", BIG, optional=True, attribute=None),
    Column("original_currency", CURRENCY, optional=True, attribute=None),
)
"""What a converted amount was in its own currency."""


def choice(literal: object) -> ColumnType:
    """One of the texts of a `Literal`."""
    known = {each: each for each in get_args(literal)}
    return ColumnType(str, known.__getitem__, valid=known.__contains__)


def account_column(name: str = "account_id", *, since: int = 1) -> Column:
    """The account that an entry moved, if any."""
    return Column(name, TEXT, optional=True, references="accounts", since=since)


def load_original(row: Row) -> Money | None:
    return Money(row["original_amount"], row["original_currency"]) if row["original_currency"] else None


def dump_original(original: Money | None) -> Row:
    if original is None:
        return {"original_amount": None, "original_currency": None}
    return {"original_amount": original.minor, "original_currency": str(original.currency)}


@define(eq=False)
class EntityTable(Table, Generic[T]):
    """Each row is one entity, built with its columns as keyword arguments."""

    entity: Callable[..., T] = field(kw_only=True)

    def load(self, row: Row, currency: str, **more: object) -> T:
        for column in self.columns:
            if column.attribute is None:
                continue
            value = row[column.name]
            if value is not None:
                value = Money(value, currency) if column.type is MONEY else column.type.load(value)
            more[column.attribute] = value
        return self.entity(**more)

    def dump(self, entity: T, **more: object) -> Row:
        for column in self.columns:
            if column.attribute is not None:
                value = getattr(entity, column.attribute)
                more[column.name] = None if value is None and column.optional else column.type.dump(value)
        return more


@contextmanager
def decoding(*tables: Table) -> Iterator[None]:
    """Around turning rows into values. What the domain refuses here is the database's fault, not the request's."""
    try:
        yield
    except OutsideError:
        raise
    except (CofrinhoError, ValueError, TypeError, LookupError, ArithmeticError, AttributeError):
        # Not chained: the original quotes the stored value.
        raise Unreadable(kind=", ".join(table.name for table in tables)) from None
