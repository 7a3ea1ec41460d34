"""Goals as rows."""

from collections import defaultdict
from datetime import date

from sqlalchemy import BigInteger, Boolean, Column, Table

from ...contexts.goal import Contribution, Goal
from ...shared import Money
from .decoding import decoding
from .edits import Row
from .originals import dump_original, load_original, original_columns
from .rows import Rows
from .schema import household_table, reference, text

goals = household_table(
    "goals",
    text("id"),
    text("name"),
    text("currency"),
    Column("target", BigInteger, nullable=False),
    Column("opening", BigInteger, nullable=False),
    text("started_on"),
    text("deadline"),
    Column("archived", Boolean, nullable=False),
    key=["id"],
)
contributions = household_table(
    "contributions",
    text("id"),
    text("goal_id"),
    Column("amount", BigInteger, nullable=False),
    text("day"),
    text("member_id", optional=True),
    *original_columns(),
    reference("goal_id", "goals"),
    reference("member_id", "members"),
    key=["id"],
)


@decoding(goals, contributions)
def load(rows: Rows) -> tuple[Goal, ...]:
    made: dict[str, list[Row]] = defaultdict(list)
    for row in rows.select(contributions):
        made[row["goal_id"]].append(row)
    return tuple(
        Goal(
            row["name"],
            Money(row["target"], row["currency"]),
            opening=Money(row["opening"], row["currency"]),
            started_on=date.fromisoformat(row["started_on"]),
            deadline=date.fromisoformat(row["deadline"]),
            archived=row["archived"],
            contributions=tuple(_contribution(each, row["currency"]) for each in made[row["id"]]),
            id=row["id"],
        )
        for row in rows.select(goals)
    )


def _contribution(row: Row, currency: str) -> Contribution:
    day = date.fromisoformat(row["day"])
    return Contribution(row["id"], Money(row["amount"], currency), day, row["member_id"], load_original(row))


def dump(*chosen: Goal) -> dict[Table, list[Row]]:
    return {
        goals: [
            {
                "id": goal.id,
                "name": goal.name,
                "currency": str(goal.currency),
                "target": goal.target.minor,
                "opening": goal.opening.minor,
                "started_on": str(goal.started_on),
                "deadline": str(goal.deadline),
                "archived": goal.archived,
            }
            for goal in chosen
        ],
        contributions: [
            {
                "id": made.id,
                "goal_id": goal.id,
                "amount": made.amount.minor,
                "day": str(made.on),
                "member_id": made.member_id,
                **dump_original(made.original),
            }
            for goal in chosen
            for made in goal.contributions
        ],
    }
