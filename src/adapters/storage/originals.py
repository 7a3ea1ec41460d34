"""The pair of columns that keeps what a converted amount was in its own currency."""

from typing import Any

from sqlalchemy import BigInteger, Column

from ...shared import Money
from .edits import Row
from .schema import text


def original_columns() -> list[Column[Any]]:
    return [Column("original_amount", BigInteger), text("original_currency", optional=True)]


def load_original(row: Row) -> Money | None:
    return Money(row["original_amount"], row["original_currency"]) if row["original_currency"] else None


def dump_original(original: Money | None) -> Row:
    if original is None:
        return {"original_amount": None, "original_currency": None}
    return {"original_amount": original.minor, "original_currency": str(original.currency)}
