"""The declared tables as SQL. Every row carries its household, first in its key, its indexes and its references."""

import threading
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from sqlalchemy.schema import SchemaItem

from ....app.ports.tables import Column, Table
from ....app.repositories.household import HOUSEHOLDS
from ....app.repositories.schema import TABLES

OWNER = "household_id"

# Byte order, whatever the server's locale: ids sort by age.
_TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
_BLANKS: dict[type, Any] = {str: "", int: "0", bool: sa.false()}


class Schema:
    """Each table is built when first used: whole to create or alter it, and bare to read it."""

    def __init__(self) -> None:
        self._metadata = sa.MetaData()
        self._lock = threading.Lock()
        self._bare: dict[str, sa.TableClause] = {}
        columns = (_column(HOUSEHOLDS, column) for column in HOUSEHOLDS.columns)
        constraints = sa.PrimaryKeyConstraint("id"), sa.UniqueConstraint("folded_name")
        self.households = sa.Table(HOUSEHOLDS.name, self._metadata, *columns, *constraints)

    def __getitem__(self, table: Table) -> sa.Table:
        with self._lock:
            if table.name not in self._metadata.tables:
                sa.Table(table.name, self._metadata, *_items(table))
            return self._metadata.tables[table.name]

    def bare(self, table: Table) -> sa.TableClause:
        """Its columns alone, which are all that a query needs and take a fraction of the time to build."""
        if table.name not in self._bare:
            columns = (sa.column(column.name, _type(column)) for column in table.columns)
            self._bare[table.name] = sa.table(table.name, sa.column(OWNER, _TEXT), *columns)
        return self._bare[table.name]

    def whole(self) -> sa.MetaData:
        for table in TABLES.values():
            self[table]
        return self._metadata


def _items(table: Table) -> Iterator[SchemaItem]:
    yield sa.Column(OWNER, _TEXT, sa.ForeignKey("households.id"))
    yield from (_column(table, column) for column in table.columns)
    yield sa.PrimaryKeyConstraint(OWNER, *table.key)
    yield from (sa.Index(index.name, OWNER, *index.columns, unique=index.unique) for index in table.indexes)
    # SQLite cannot add a constraint to a table that exists, so a later column's reference is left to `check`.
    for column in (each for each in table.columns if each.references and each.since <= table.since):
        targets = [f"{column.references}.{OWNER}", f"{column.references}.id"]
        yield sa.ForeignKeyConstraint([OWNER, column.name], targets, deferrable=True, initially="DEFERRED")


def _column(table: Table, column: Column) -> sa.Column[Any]:
    # A column that takes no null can only be added with a default. The upgrade chain then gives the real values.
    blank = _BLANKS[column.type.stored] if column.since > table.since and not column.optional else None
    return sa.Column(column.name, _type(column), nullable=column.optional, server_default=blank)


def _type(column: Column) -> Any:
    return {str: _TEXT, bool: sa.Boolean, int: sa.BigInteger if column.type.wide else sa.Integer}[column.type.stored]
