"""What all tables have in common.

Every row carries its household, first in its key. Money is in minor units; days, months and instants are ISO
text, which sorts the same in both databases and makes a row plain JSON for the audit trail and the export.
"""

from collections.abc import Sequence

from sqlalchemy import Column, ForeignKey, ForeignKeyConstraint, MetaData, PrimaryKeyConstraint, Table, Text
from sqlalchemy.schema import SchemaItem

metadata = MetaData()

# Byte order, whatever the server's locale: ids sort by age.
TEXT = Text().with_variant(Text(collation="C"), "postgresql")

households = Table(
    "households",
    metadata,
    Column("id", TEXT, primary_key=True),
    Column("name", TEXT, nullable=False),
    Column("folded_name", TEXT, nullable=False, unique=True),
    Column("currency", TEXT, nullable=False),
    Column("timezone", TEXT, nullable=False),
)


def household_table(name: str, *items: SchemaItem, key: Sequence[str]) -> Table:
    owner = Column("household_id", TEXT, ForeignKey("households.id"))
    return Table(name, metadata, owner, *items, PrimaryKeyConstraint("household_id", *key))


def text(name: str, *, optional: bool = False) -> Column[str]:
    return Column(name, TEXT, nullable=optional)


def reference(column: str, table: str) -> ForeignKeyConstraint:
    """Within the same household, and checked at commit, so the order of a transaction's writes is free."""
    targets = [f"{table}.household_id", f"{table}.id"]
    return ForeignKeyConstraint(["household_id", column], targets, deferrable=True, initially="DEFERRED")


def columns_of(table: Table) -> list[str]:
    return [column.name for column in table.columns if column.name != "household_id"]


def key_of(table: Table) -> list[str]:
    return [column.name for column in table.primary_key if column.name != "household_id"]
