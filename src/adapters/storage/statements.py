"""Imported statements and their entries as rows.

An entry names its expense without a foreign key: it outlives the expense, so that a removed purchase does not come
back with the next overlapping file.
"""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Any, get_args

from attrs import asdict
from sqlalchemy import BigInteger, Boolean, Column, ColumnElement, Index, Integer

from ...contexts.budget import Entry, Kind, Line, Source
from ...shared import Money, Month
from .decoding import decoding
from .edits import Row
from .rows import Rows, batches
from .schema import household_table, reference, text

statements = household_table(
    "statements",
    text("id"),
    text("file"),
    Column("on_card", Boolean, nullable=False),
    text("number", optional=True),
    text("layout", optional=True),
    text("account", optional=True),
    text("card_id", optional=True),
    text("member_id", optional=True),
    text("payer_id", optional=True),
    reference("card_id", "cards"),
    reference("member_id", "members"),
    reference("payer_id", "members"),
    key=["id"],
)
entries = household_table(
    "statement_entries",
    text("id"),
    text("statement_id"),
    text("day"),
    text("description"),
    Column("amount", BigInteger, nullable=False),
    text("currency"),
    Column("number", Integer),
    Column("installments", Integer),
    text("reference", optional=True),
    text("kind"),
    text("counts_on"),
    text("bill", optional=True),
    text("expense_id", optional=True),
    Column("typed", Boolean, nullable=False),
    text("rests_on", optional=True),
    Column("always", Boolean, nullable=False),
    reference("statement_id", "statements"),
    reference("rests_on", "statements"),
    Index("statement_entries_by_day", "household_id", "day"),
    Index("statement_entries_by_expense", "household_id", "expense_id"),
    key=["id"],
)
_c = entries.c
_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}


class SqlStatementBook:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def add_source(self, source: Source) -> None:
        self._rows.replace(statements, [], [asdict(source)])

    def replace(self, old: Sequence[Entry], new: Sequence[Entry]) -> None:
        self._rows.replace(entries, map(_dump, old), map(_dump, new))

    def get(self, id: str) -> Entry | None:
        return next(iter(self._load(_c.id == id)), None)

    def between(self, since: date, until: date, kind: Kind | None = None) -> list[Entry]:
        return self._load(_c.day >= str(since), _c.day <= str(until), *([_c.kind == kind] if kind else []))

    def counting_through(self, expense_ids: Collection[str]) -> list[Entry]:
        return [entry for batch in batches(sorted(expense_ids)) for entry in self._load(_c.expense_id.in_(batch))]

    def taught(self) -> list[Entry]:
        return self._load(_c.always)

    @decoding(entries)
    def _load(self, *where: ColumnElement[bool]) -> list[Entry]:
        sources = {row["id"]: Source(**row) for row in self._rows.select(statements)}
        found = self._rows.run(self._rows.query(entries).where(*where).order_by(_c.day, _c.id))
        return [_entry(sources, *row) for row in found]


def _entry(sources: dict[str, Source], *row: Any) -> Entry:
    """From a tuple in the order of the table's columns, since an overlapping file loads as many as it has lines."""
    id, source, day, description, minor, currency, number, count, hint, kind, counts_on, bill, *standing = row
    installment = (number, count) if number and count else None
    line = Line(date.fromisoformat(day), description, Money(minor, currency), installment, hint)
    counts = date.fromisoformat(counts_on)
    return Entry(id, sources[source], line, _KINDS[kind], counts, bill and Month.parse(bill), *standing)


def _dump(entry: Entry) -> Row:
    line = entry.line
    number, installments = line.installment or (None, None)
    return {
        "id": entry.id,
        "statement_id": entry.source.id,
        "day": line.day.isoformat(),
        "description": line.description,
        "amount": line.amount.minor,
        "currency": str(line.amount.currency),
        "number": number,
        "installments": installments,
        "reference": line.reference,
        "kind": entry.kind,
        "counts_on": entry.counts_on.isoformat(),
        "bill": entry.bill and str(entry.bill),
        "expense_id": entry.expense_id,
        "typed": entry.typed,
        "rests_on": entry.rests_on,
        "always": entry.always,
    }
