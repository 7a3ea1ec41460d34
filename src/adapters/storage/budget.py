"""The budget aggregate as rows."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, Table

from ...contexts.budget import Budget, Card, PlannedLine, Rule
from ...shared import Money, Month, day_of_month
from .decoding import decoding
from .edits import Row
from .rows import Rows
from .schema import household_table, reference, text

planned_lines = household_table(
    "planned_lines",
    text("category"),
    text("name"),
    text("since"),
    Column("once", Boolean, nullable=False),
    Column("amount", BigInteger, nullable=False),
    Column("due_day", Integer),
    key=["category", "name", "since", "once"],
)
cards = household_table(
    "cards",
    text("id"),
    text("name"),
    Column("closing_day", Integer, nullable=False),
    Column("due_day", Integer, nullable=False),
    text("owner_id", optional=True),
    reference("owner_id", "members"),
    key=["id"],
)
paid_bills = household_table(
    "paid_bills", text("card_id"), text("month"), reference("card_id", "cards"), key=["card_id", "month"]
)
rules = household_table("rules", text("contains"), text("category"), key=["contains"])


@decoding(planned_lines, cards, paid_bills, rules)
def load(rows: Rows, currency: str) -> Budget:
    paid = rows.select(paid_bills)
    return Budget(
        currency,
        lines=tuple(
            PlannedLine(
                category=row["category"],
                name=row["name"] or None,
                since=Month.parse(row["since"]),
                once=row["once"],
                amount=Money(row["amount"], currency),
                due_day=None if row["due_day"] is None else day_of_month(row["due_day"]),
            )
            for row in rows.select(planned_lines)
        ),
        cards=tuple(
            Card(
                **row, paid_bills=frozenset(Month.parse(each["month"]) for each in paid if each["card_id"] == row["id"])
            )
            for row in rows.select(cards)
        ),
        rules=tuple(Rule(**row) for row in rows.select(rules)),
    )


def dump(budget: Budget) -> dict[Table, list[Row]]:
    return {
        planned_lines: [
            {
                "category": line.category,
                "name": line.name or "",
                "since": str(line.since),
                "once": line.once,
                "amount": line.amount.minor,
                "due_day": line.due_day,
            }
            for line in budget.lines
        ],
        cards: [
            {"id": c.id, "name": c.name, "closing_day": c.closing_day, "due_day": c.due_day, "owner_id": c.owner_id}
            for c in budget.cards
        ],
        paid_bills: [{"card_id": card.id, "month": str(month)} for card in budget.cards for month in card.paid_bills],
        rules: [{"contains": rule.contains, "category": rule.category} for rule in budget.rules],
    }
