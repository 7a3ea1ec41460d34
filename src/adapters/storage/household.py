"""The household aggregate as rows."""

import json
from datetime import date
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import BigInteger, Boolean, Column, Table, select

from ...app.errors import UnknownHousehold
from ...contexts.household import Household, Income, Member, Settlement, Split
from ...shared import Money, Month
from .decoding import decoding
from .edits import Row, as_json
from .rows import HOUSEHOLD, Rows
from .schema import household_table, households, reference, text

members = household_table("members", text("id"), text("name"), text("since", optional=True), key=["id"])
incomes = household_table(
    "incomes",
    text("member_id"),
    text("name"),
    text("since"),
    Column("once", Boolean, nullable=False),
    Column("amount", BigInteger, nullable=False),
    reference("member_id", "members"),
    key=["member_id", "name", "since", "once"],
)
# The shares are JSON in the split's own row, so that no undo can leave half of one split and half of another.
splits = household_table("splits", text("since"), text("rule"), text("shares"), key=["since"])
settlements = household_table(
    "settlements",
    text("id"),
    text("payer_id"),
    text("payee_id"),
    Column("amount", BigInteger, nullable=False),
    text("day"),
    reference("payer_id", "members"),
    reference("payee_id", "members"),
    key=["id"],
)
_HEAD = select(households).where(households.c.id == HOUSEHOLD)


def load(rows: Rows) -> Household:
    head = rows.prepared(_HEAD).first()
    if head is None:
        raise UnknownHousehold(name=rows.household_id)
    return _household(rows, head)


@decoding(households, members, incomes, splits, settlements)
def _household(rows: Rows, head: Any) -> Household:
    return Household(
        head.name,
        head.currency,
        timezone=ZoneInfo(head.timezone).key,
        members=tuple(
            Member(row["id"], row["name"], row["since"] and Month.parse(row["since"])) for row in rows.select(members)
        ),
        incomes=tuple(
            Income(
                member_id=row["member_id"],
                name=row["name"] or None,
                since=Month.parse(row["since"]),
                once=row["once"],
                amount=Money(row["amount"], head.currency),
            )
            for row in rows.select(incomes)
        ),
        splits=tuple(
            Split(
                row["rule"],
                Month.parse(row["since"]),
                tuple((member_id, Decimal(weight)) for member_id, weight in json.loads(row["shares"]).items()),
            )
            for row in rows.select(splits)
        ),
        settlements=tuple(
            Settlement(
                row["id"],
                row["payer_id"],
                row["payee_id"],
                Money(row["amount"], head.currency),
                date.fromisoformat(row["day"]),
            )
            for row in rows.select(settlements)
        ),
    )


def dump(household: Household) -> dict[Table, list[Row]]:
    return {
        members: [{"id": m.id, "name": m.name, "since": m.since and str(m.since)} for m in household.members],
        incomes: [
            {
                "member_id": income.member_id,
                "name": income.name or "",
                "since": str(income.since),
                "once": income.once,
                "amount": income.amount.minor,
            }
            for income in household.incomes
        ],
        splits: [
            {
                "since": str(split.since),
                "rule": split.rule,
                "shares": as_json({member_id: str(weight) for member_id, weight in split.shares}),
            }
            for split in household.splits
        ],
        settlements: [
            {"id": s.id, "payer_id": s.payer_id, "payee_id": s.payee_id, "amount": s.amount.minor, "day": str(s.on)}
            for s in household.settlements
        ],
    }
