"""Finding rows that point at something that is not there."""

from collections.abc import Collection, Iterator

from attrs import frozen
from sqlalchemy import ForeignKeyConstraint, Table, exists

from .edits import Values
from .rows import Rows
from .schema import households, key_of, metadata


@frozen
class Dangling:
    child: Table
    key: Values
    parent: Table
    missing: Values


def dangling(rows: Rows, touched: Collection[str] | None = None) -> Iterator[Dangling]:
    """One such row for each reference that has any; of the references to or from `touched`, if given."""
    for child in metadata.tables.values():
        for constraint in sorted(child.foreign_key_constraints, key=lambda each: list(each.column_keys)):
            parent = constraint.referred_table
            if parent is not households and (touched is None or child.name in touched or parent.name in touched):
                yield from _broken(rows, child, constraint)


def _broken(rows: Rows, child: Table, constraint: ForeignKeyConstraint) -> Iterator[Dangling]:
    key = [child.c[name] for name in key_of(child)]
    pointing = [link.parent for link in constraint.elements if link.parent.name != "household_id"]
    present = exists().where(*(link.column == link.parent for link in constraint.elements))
    query = rows.query(child, *key, *pointing).where(*(column.is_not(None) for column in pointing), ~present)
    for found in rows.run(query.order_by(*(column.desc() for column in key)).limit(1)).all():
        yield Dangling(child, tuple(found[: len(key)]), constraint.referred_table, tuple(found[len(key) :]))
