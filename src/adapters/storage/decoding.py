"""Turning rows into values, when a row may have been damaged or edited outside the product."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from sqlalchemy import Table

from ...app.ports.damage import Unreadable
from ...shared import CofrinhoError, Money, OutsideError


@contextmanager
def decoding(*tables: Table) -> Iterator[None]:
    """A block or a decorator. What the domain refuses here is the database's fault, not the request's."""
    try:
        yield
    except OutsideError:
        raise
    except (CofrinhoError, ValueError, TypeError, LookupError, ArithmeticError, AttributeError):
        # Not chained: the original quotes the stored value.
        raise Unreadable(kind=", ".join(table.name for table in tables)) from None


def summed(total: int | Decimal, currency: str) -> Money:
    """PostgreSQL sums to a decimal. SQLite sums to a float only over a damaged amount, and `Money` refuses that."""
    return Money(int(total) if isinstance(total, Decimal) else total, currency)
