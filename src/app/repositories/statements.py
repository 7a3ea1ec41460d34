"""Imported statements and their entries as rows.

An entry names its expense without a reference: it outlives the expense, so that a removed purchase does not come
back with the next overlapping file.
"""

from collections.abc import Collection, Iterable, Sequence
from datetime import date

from attrs import frozen

from ...contexts.importing import Entry, Kind, Line, Source
from ...shared import Money, Month
from ..ports.store import Query, Where
from ..ports.tables import Column, Index, Row, Table
from .columns import COUNT, CURRENCY, DAY, FLAG, ID, MONEY, MONTH, TEXT, EntityTable, choice, decoding
from .generic import Repository
from .rows import Rows

_KIND = choice(Kind)

STATEMENTS = EntityTable(
    "statements",
    [
        Column("id", ID),
        Column("file", TEXT),
        Column("on_card", FLAG),
        Column("number", TEXT, optional=True),
        Column("layout", TEXT, optional=True),
        Column("account", TEXT, optional=True),
        Column("card_id", TEXT, optional=True, references="cards"),
        Column("member_id", TEXT, optional=True, references="members"),
        Column("payer_id", TEXT, optional=True, references="members"),
    ],
    entity=Source,
)
ENTRIES = Table(
    "statement_entries",
    [
        Column("id", ID),
        Column("statement_id", TEXT, references="statements"),
        Column("day", DAY),
        Column("description", TEXT),
        Column("amount", MONEY),
        Column("currency", CURRENCY),
        Column("number", COUNT, optional=True),
        Column("installments", COUNT, optional=True),
        Column("reference", TEXT, optional=True),
        Column("kind", _KIND),
        Column("counts_on", DAY),
        Column("bill", MONTH, optional=True),
        Column("expense_id", TEXT, optional=True),
        Column("typed", FLAG),
        Column("rests_on", TEXT, optional=True, references="statements"),
        Column("always", FLAG),
    ],
    indexes=[Index("statement_entries_by_day", ["day"]), Index("statement_entries_by_expense", ["expense_id"])],
)
_OLDEST_FIRST = ("day", "id")


@frozen
class StatementRepository:
    _rows: Rows

    def add_source(self, source: Source) -> None:
        Repository(self._rows, STATEMENTS).add(source)

    def replace(self, old: Sequence[Entry], new: Sequence[Entry]) -> None:
        self._rows.replace(ENTRIES, map(_dump, old), map(_dump, new))

    def get(self, id: str) -> Entry | None:
        return next(iter(self._load(self._rows.select(ENTRIES, id=id))), None)

    def between(self, since: date, until: date, kind: Kind | None = None) -> list[Entry]:
        """By the day that the bank wrote, both ends included, oldest first."""
        where = [Where("day", ">=", str(since)), Where("day", "<=", str(until))]
        where += [Where("kind", "=", kind)] if kind else []
        return self._load(self._rows.transaction.select(ENTRIES, Query(where, _OLDEST_FIRST)))

    def counting_through(self, expense_ids: Collection[str]) -> list[Entry]:
        return self._load(self._rows.among(ENTRIES, "expense_id", expense_ids, order=_OLDEST_FIRST))

    def taught(self) -> list[Entry]:
        """The entries marked `always`, oldest first."""
        return self._load(self._rows.select(ENTRIES, always=True, order=_OLDEST_FIRST))

    @decoding(ENTRIES)
    def _load(self, rows: Iterable[Row]) -> list[Entry]:
        sources = {source.id: source for source in Repository(self._rows, STATEMENTS).all()}
        return [_entry(row, sources[row["statement_id"]]) for row in rows]


def _entry(row: Row, source: Source) -> Entry:
    installment = (row["number"], row["installments"]) if row["number"] and row["installments"] else None
    amount = Money(row["amount"], row["currency"])
    return Entry(
        id=row["id"],
        source=source,
        line=Line(date.fromisoformat(row["day"]), row["description"], amount, installment, row["reference"]),
        kind=_KIND.load(row["kind"]),
        counts_on=date.fromisoformat(row["counts_on"]),
        bill=row["bill"] and Month.parse(row["bill"]),
        expense_id=row["expense_id"],
        typed=row["typed"],
        rests_on=row["rests_on"],
        always=row["always"],
    )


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
