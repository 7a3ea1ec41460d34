"""The budget as rows."""

from collections.abc import Iterable

from ...contexts.budget import Budget, Card, PlannedLine, Rule
from ...shared import Month, day_of_month
from ..ports.tables import Column, ColumnType, Row, Table
from .columns import COUNT, FLAG, ID, MONEY, MONTH, NAME, TEXT, EntityTable
from .generic import Mapper
from .rows import Rows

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
    ],
    entity=Card,
)
_PAID_BILLS = Table(
    "paid_bills", [Column("card_id", TEXT, references="cards"), Column("month", MONTH)], key=["card_id", "month"]
)
_RULES = EntityTable("rules", [Column("contains", TEXT), Column("category", TEXT)], key=["contains"], entity=Rule)


def _load(rows: Rows, household: Row) -> Budget:
    currency, paid = household["currency"], rows.select(_PAID_BILLS)

    def card(row: Row) -> Card:
        months = frozenset(Month.parse(each["month"]) for each in paid if each["card_id"] == row["id"])
        return _CARDS.load(row, currency, paid_bills=months)

    return Budget(
        currency,
        lines=tuple(_LINES.load(row, currency) for row in rows.select(_LINES)),
        cards=tuple(map(card, rows.select(_CARDS))),
        rules=tuple(_RULES.load(row, currency) for row in rows.select(_RULES)),
    )


def _dump(budget: Budget) -> list[Iterable[Row]]:
    paid = [{"card_id": card.id, "month": str(month)} for card in budget.cards for month in card.paid_bills]
    return [map(_LINES.dump, budget.lines), map(_CARDS.dump, budget.cards), paid, map(_RULES.dump, budget.rules)]


BUDGET = Mapper(Budget, (_LINES, _CARDS, _PAID_BILLS, _RULES), _load, _dump)
