"""The budget as rows."""

from collections.abc import Iterable
from typing import Any

from ...contexts.budget import BillMark, Budget, Card, CardPayment, Move, PlannedLine, Rule
from ...shared import Month, day_of_month
from ..ports.tables import Column, ColumnType, Index, Row, Table
from .columns import COUNT, DAY, FLAG, ID, MONEY, MONTH, NAME, TEXT, EntityTable, account_column
from .generic import Mapper, Repository, only_in
from .rows import Rows
from .upgrades import history_until

_DAY_OF_MONTH = ColumnType(int, day_of_month)

_LINES = EntityTable(
    "planned_lines",
    [
        Column("category", TEXT),
        Column("name", NAME),
        Column("since", MONTH),
        Column("once", FLAG),
        Column("amount", MONEY),
        Column("due_day", _DAY_OF_MONTH, optional=True),
        Column("every", COUNT, since=2, default=1),
        Column("resumes", FLAG, since=2, default=False),
        Column("rollover", FLAG, since=2, default=False),
        Column("card_id", TEXT, optional=True, references="cards", since=2),
        Column("entered_on", DAY, optional=True, since=2),
    ],
    key=["category", "name", "since", "once"],
    entity=PlannedLine,
)
_CARDS = EntityTable(
    "cards",
    [
        Column("id", ID),
        Column("name", TEXT),
        Column("closing_day", COUNT),
        Column("due_day", COUNT),
        Column("owner_id", TEXT, optional=True, references="members"),
        Column("credit_limit", MONEY, optional=True, attribute="limit", since=2),
        Column("last_digits", TEXT, optional=True, since=2),
        Column("archived", FLAG, since=2, default=False),
        Column("added_on", DAY, optional=True, since=2),
    ],
    entity=Card,
)
_PAID_BILLS = Table(
    "paid_bills", [Column("card_id", TEXT, references="cards"), Column("month", MONTH)], key=["card_id", "month"]
)
_RULES = EntityTable("rules", [Column("contains", TEXT), Column("category", TEXT)], key=["contains"], entity=Rule)
_MARKS = EntityTable(
    "bill_marks",
    [Column("category", TEXT), Column("name", NAME), Column("month", MONTH), Column("skipped", FLAG)],
    key=["category", "name", "month"],
    since=2,
    entity=BillMark,
)
_MOVES = EntityTable(
    "budget_moves",
    [Column("id", ID), Column("month", MONTH), Column("source", TEXT), Column("target", TEXT), Column("amount", MONEY)],
    since=2,
    entity=Move,
)
_PARTS: dict[str, EntityTable[Any]] = {"lines": _LINES, "rules": _RULES, "marks": _MARKS, "moves": _MOVES}
CARD_PAYMENTS = EntityTable(
    "card_payments",
    [
        Column("id", ID),
        Column("card_id", TEXT, references="cards"),
        Column("bill", MONTH),
        Column("amount", MONEY),
        Column("day", DAY, attribute="on"),
        account_column(),
    ],
    indexes=[Index("card_payments_by_day", ["day"])],
    since=2,
    entity=CardPayment,
)


def _load(rows: Rows, household: Row) -> Budget:
    currency, paid = household["currency"], rows.select(_PAID_BILLS)

    def card(row: Row) -> Card:
        months = frozenset(Month.parse(each["month"]) for each in paid if each["card_id"] == row["id"])
        return _CARDS.load(row, currency, paid_bills=months)

    parts = {name: tuple(Repository(rows, table, currency).all()) for name, table in _PARTS.items()}
    return Budget(currency, cards=tuple(map(card, rows.select(_CARDS))), history_until=history_until(rows), **parts)


def _dump(budget: Budget, other: Budget) -> list[Iterable[Row]]:
    paid = [{"card_id": card.id, "month": str(month)} for card in budget.cards for month in card.paid_bills]
    return [
        map(_CARDS.dump, budget.cards),
        paid,
        *(map(table.dump, only_in(getattr(budget, name), getattr(other, name))) for name, table in _PARTS.items()),
    ]


BUDGET = Mapper(Budget, (_CARDS, _PAID_BILLS, *_PARTS.values()), _load, _dump)
