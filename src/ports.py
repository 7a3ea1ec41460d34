"""What a host implements to keep households in its own storage. `cofrinho.testing.StoreContract` proves the result.

Subclass `Store` and `Transaction`. Their abstract methods will never be more than they are: whatever a later release
needs comes with a default, as `Transaction.select` does.
"""

from .app.errors import HouseholdExists
from .app.ports.store import Condition, Either, MonthOf, Operator, Query, Store, Transaction, Where
from .app.ports.tables import Column, ColumnType, Index, Key, Row, Table

__all__ = [
    "Column",
    "ColumnType",
    "Condition",
    "Either",
    "HouseholdExists",
    "Index",
    "Key",
    "MonthOf",
    "Operator",
    "Query",
    "Row",
    "Store",
    "Table",
    "Transaction",
    "Where",
]
