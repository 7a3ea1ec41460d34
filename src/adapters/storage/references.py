"""Finding rows that point at something that is not there."""

from collections.abc import Collection, Iterator

from sqlalchemy import Table, exists

from .rows import Rows
from .schema import households, metadata


def dangling(rows: Rows, touched: Collection[str] | None = None) -> Iterator[tuple[Table, Table, str]]:
    """A table, the table that it points into, and an id missing there; for references to or from `touched`."""
    for child in metadata.tables.values():
        for constraint in child.foreign_key_constraints:
            parent = constraint.referred_table
            if parent is households or not (touched is None or {child.name, parent.name} & set(touched)):
                continue
            column = constraint.elements[-1].parent
            present = exists().where(rows.mine(parent), parent.c.id == column)
            missing = rows.run(rows.query(child, column).where(column.is_not(None), ~present).limit(1)).scalar()
            if missing is not None:
                yield child, parent, missing
