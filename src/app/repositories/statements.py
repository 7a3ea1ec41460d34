"""Imported statements, their entries, and what the couple has told about them, as rows.

An entry names its expense without a reference: it outlives the expense, so that a removed purchase does not come
back with the next overlapping file.
"""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from operator import attrgetter, itemgetter

from attrs import frozen

from ...contexts.budget import PRIVATE_DESCRIPTION, search_needle, search_text
from ...contexts.importing import Answer, Balance, ColumnChoice, Entry, Kind, Lessons, Line, Source
from ...shared import Money, Month, needle, words
from ..ports.store import Either, Where
from ..ports.tables import Column, ColumnType, Index, Row, Table
from .columns import (
    BIG,
    COUNT,
    CURRENCY,
    DAY,
    FLAG,
    ID,
    MONEY,
    MONTH,
    OBJECT,
    TEXT,
    EntityTable,
    account_column,
    choice,
    day_text,
    decoding,
)
from .generic import mapper_of
from .rows import Rows, as_json, batches

_KIND = choice(Kind)
_TEXTS = ColumnType(
    str,
    lambda text: frozenset(json.loads(text)),
    lambda texts: as_json(sorted(texts)),
    lambda text: all(isinstance(each, str) for each in json.loads(text)),
)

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
        account_column(since=2),
        Column("bank", TEXT, optional=True, since=2),
        Column("own_sheet", FLAG, since=2, default=False),
        Column("charged", MONEY, optional=True, since=2),
        Column("last_day", DAY, optional=True, since=2),
        Column("closing", BIG, optional=True, attribute=None, since=2),
        Column("closing_day", DAY, optional=True, attribute=None, since=2),
        Column("withdrawn", _TEXTS, since=2, default="[]"),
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
        Column("alone", _KIND, since=2, default=lambda row: row["kind"]),
        # Format 1 did not say which lines the couple had corrected, so all of its lines stay as they are.
        Column("decided", FLAG, since=2, default=True),
        Column("payer", TEXT, optional=True, since=2),
        Column("party_id", TEXT, optional=True, since=2),
        Column("record_id", TEXT, optional=True, since=2),
        Column("moves", FLAG, since=2, default=False),
        Column("search_text", TEXT, since=2, default="", derive=lambda row: search_text(row["description"])),
    ],
    indexes=[
        Index("statement_entries_by_day", ["day"]),
        Index("statement_entries_by_expense", ["expense_id"]),
        Index("statement_entries_by_statement", ["statement_id"], since=2),
    ],
)
TALLIES = Table(
    "statement_tallies",
    [
        Column("statement_id", TEXT, references="statements"),
        Column("currency", CURRENCY),
        Column("amount", BIG),
        Column("entries", COUNT),
    ],
    key=["statement_id", "currency"],
    since=2,
)
"""So that a list can say how many entries there are without reading them. A statement of format 1 has none."""
LESSONS = mapper_of(
    Lessons,
    answers=EntityTable(
        "import_answers", [Column("question", TEXT), Column("yes", FLAG)], key=["question"], since=2, entity=Answer
    ),
    mappings=EntityTable(
        "import_columns",
        [Column("header", TEXT), Column("choice", OBJECT, attribute="columns")],
        key=["header"],
        since=2,
        entity=ColumnChoice,
    ),
)
_tallied = attrgetter("source.id", "id", "line.amount.minor", "line.amount.currency")
_OLDEST_FIRST, _NEWEST_FIRST = ("day", "id"), ("-day", "-id")


@frozen(kw_only=True)
class EntryQuery:
    """By the day that the bank wrote, both ends included."""

    since: date = date.min
    until: date = date.max
    kind: Kind | None = None
    source_ids: Sequence[str] | None = None

    def conditions(self) -> list[Where]:
        where = [Where("day", ">=", str(self.since)), Where("day", "<=", str(self.until))]
        where += [Where("kind", "=", self.kind)] if self.kind else []
        return where + ([] if self.source_ids is None else [Where("statement_id", "in", self.source_ids)])


@frozen
class Found:
    entries: list[Entry]
    """One page of them, newest first."""
    count: int
    totals: list[Money]
    """Of them all, one for each currency."""


@frozen
class StatementRepository:
    _rows: Rows
    _currency: str

    @decoding(STATEMENTS)
    def sources(self) -> list[Source]:
        """Oldest first."""
        return [_source(row, self._currency) for row in self._rows.select(STATEMENTS)]

    def replace_sources(self, old: Iterable[Source], new: Iterable[Source]) -> None:
        self._rows.replace(STATEMENTS, map(_dump_source, old), map(_dump_source, new))

    def replace(self, old: Iterable[Entry], new: Iterable[Entry]) -> None:
        self._rows.replace(ENTRIES, map(_dump, old), map(_dump, new))

    def tally(self, old: Iterable[Entry], new: Iterable[Entry]) -> None:
        """Once the entries `old` have been replaced by `new`. Most corrections change no amount, and so no tally."""
        if before := set(map(_tallied, old)):
            ids = {source_id for source_id, *_ in before ^ set(map(_tallied, new))}
        else:
            ids = {each.source.id for each in new}
        self._rows.replace(TALLIES, self._rows.among(TALLIES, "statement_id", ids), self._count_sources(ids))

    def get(self, id: str) -> Entry | None:
        return next(iter(self._load(self._rows.select(ENTRIES, id=id))), None)

    def between(self, since: date, until: date) -> list[Entry]:
        """Oldest first."""
        where = EntryQuery(since=since, until=until).conditions()
        return self._load(self._rows.select(ENTRIES, *where, order=_OLDEST_FIRST))

    def of_sources(self, ids: Collection[str]) -> list[Entry]:
        return self._load(self._rows.among(ENTRIES, "statement_id", ids, order=_OLDEST_FIRST))

    def counting_through(self, expense_ids: Collection[str]) -> list[Entry]:
        return self._load(self._rows.among(ENTRIES, "expense_id", expense_ids, order=_OLDEST_FIRST))

    def moving(self, account_ids: Collection[str], since: date, until: date, or_among: Collection[str]) -> list[Entry]:
        """Of those accounts: all but the entries that brought an expense of their own, unless it is `or_among`."""
        ids = [source.id for source in self.sources() if source.account_id in account_ids]
        where = EntryQuery(since=since, until=until, source_ids=ids).conditions()
        if not ids:
            return []
        rows = self._rows.among(ENTRIES, "expense_id", or_among, *where, order=())
        for flag, link in (("moves", "record_id"), ("typed", "rests_on")):
            either = Either([Where(flag, "=", True)], [Where(link, "!=", None)])
            rows += self._rows.select(ENTRIES, *where, either, order=())
        return self._load(list({row["id"]: row for row in rows}.values()))

    def confirming(self, record_id: str) -> list[Entry]:
        return self._load(self._rows.select(ENTRIES, record_id=record_id))

    def taught(self) -> list[Entry]:
        """The entries marked `always`, and the instalments that the couple said are no spending, oldest first."""
        marked = [Where("installments", ">", 1), Where("kind", "=", "transfer"), Where("decided", "=", True)]
        return self._load(self._rows.select(ENTRIES, Either([Where("always", "=", True)], marked), order=_OLDEST_FIRST))

    def latest(self, query: EntryQuery, page: slice) -> Found:
        keys = self._rows.select(ENTRIES, *query.conditions(), order=_NEWEST_FIRST, limit=page.stop, columns=["id"])
        if query == EntryQuery(source_ids=query.source_ids):
            return self._found(keys[page], self._tallies(query.source_ids))
        return self._found(keys[page], self._count(*query.conditions()))

    def mentioning(self, query: EntryQuery, text: str, hidden: Collection[str], page: slice) -> Found:
        """An entry that counts through one of the `hidden` expenses is searched as it reads: masked."""
        wanted = min(needle(text), search_needle(text), key=len)
        says = Where("search_text", "contains", wanted) if words(text) else Where("description", "contains", text)
        columns = ("id", "day", "amount", "currency", "expense_id")
        rows = self._rows.select(ENTRIES, *query.conditions(), says, order=(), columns=columns)
        rows = [row for row in rows if row["expense_id"] not in hidden]
        if words(text) and wanted in search_text(PRIVATE_DESCRIPTION):
            rows += self._rows.among(ENTRIES, "expense_id", hidden, *query.conditions(), columns=columns)
        rows.sort(key=itemgetter(*_OLDEST_FIRST), reverse=True)
        return self._found(rows[page], [row | {"entries": 1} for row in rows])

    def counts(self, source_ids: Sequence[str]) -> Counter[str]:
        """By the id of each source, how many entries it has."""
        counts: Counter[str] = Counter()
        for row in self._tallies(source_ids):
            counts[row["statement_id"]] += row["entries"]
        return counts

    def _tallies(self, source_ids: Sequence[str] | None) -> list[Row]:
        ids = [row["id"] for row in self._rows.select(STATEMENTS, columns=["id"])] if source_ids is None else source_ids
        kept = self._rows.among(TALLIES, "statement_id", ids)
        return kept + self._count_sources(set(ids) - {row["statement_id"] for row in kept})

    def _count_sources(self, ids: Collection[str]) -> list[Row]:
        return [row for batch in batches(sorted(ids)) for row in self._count(Where("statement_id", "in", batch))]

    def _count(self, *where: Where) -> list[Row]:
        sums = self._rows.transaction.sums(ENTRIES, "amount", where, TALLIES.key)
        return [dict(zip(TALLIES.names, each, strict=True)) for each in sums]

    @decoding(ENTRIES)
    def _found(self, keys: Sequence[Row], tallies: Sequence[Row]) -> Found:
        sums: Counter[str] = Counter()
        for row in tallies:
            sums[row["currency"]] += row["amount"]
        rows = self._rows.among(ENTRIES, "id", (key["id"] for key in keys), order=())
        return Found(
            entries=self._load(sorted(rows, key=itemgetter(*_OLDEST_FIRST), reverse=True)),
            count=sum(row["entries"] for row in tallies),
            totals=[Money(minor, currency) for currency, minor in sorted(sums.items())],
        )

    @decoding(ENTRIES)
    def _load(self, rows: Sequence[Row]) -> list[Entry]:
        named = self._rows.among(STATEMENTS, "id", (row["statement_id"] for row in rows))
        with decoding(STATEMENTS):
            sources = {row["id"]: _source(row, self._currency) for row in named}
        return [_entry(row, sources[row["statement_id"]]) for row in rows]


def _source(row: Row, currency: str) -> Source:
    closing = row["closing_day"] and Balance(date.fromisoformat(row["closing_day"]), Money(row["closing"], currency))
    return STATEMENTS.load(row, currency, closing=closing)


def _dump_source(source: Source) -> Row:
    closing = source.closing
    return STATEMENTS.dump(source, closing=closing and closing.amount.minor, closing_day=closing and str(closing.day))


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
        alone=_KIND.load(row["alone"]),
        decided=row["decided"],
        payer=row["payer"],
        party_id=row["party_id"],
        record_id=row["record_id"],
        moves=row["moves"],
    )


def _dump(entry: Entry) -> Row:
    line = entry.line
    number, installments = line.installment or (None, None)
    return {
        "id": entry.id,
        "statement_id": entry.source.id,
        "day": day_text(line.day),
        "description": line.description,
        "amount": line.amount.minor,
        "currency": str(line.amount.currency),
        "number": number,
        "installments": installments,
        "reference": line.reference,
        "kind": entry.kind,
        "counts_on": day_text(entry.counts_on),
        "bill": entry.bill and str(entry.bill),
        "expense_id": entry.expense_id,
        "typed": entry.typed,
        "rests_on": entry.rests_on,
        "always": entry.always,
        "alone": entry.alone,
        "decided": entry.decided,
        "payer": entry.payer,
        "party_id": entry.party_id,
        "record_id": entry.record_id,
        "moves": entry.moves,
    }
