"""The household aggregate as rows."""

from datetime import date
from decimal import Decimal

from sqlalchemy import BigInteger, Boolean, Column, Table, select

from ...app.errors import UnknownHousehold
from ...contexts.household import Household, Income, Member, Settlement, Split
from ...shared import Money, Month
from .rows import Row, Rows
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
splits = household_table("splits", text("since"), text("rule"), key=["since"])
split_shares = household_table(
    "split_shares",
    text("since"),
    text("member_id"),
    text("weight"),
    reference("member_id", "members"),
    key=["since", "member_id"],
)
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


def load(rows: Rows) -> Household:
    head = rows.run(select(households).where(households.c.id == rows.household_id)).first()
    if head is None:
        raise UnknownHousehold(name=rows.household_id)
    shares = rows.select(split_shares)
    return Household(
        head.name,
        head.currency,
        timezone=head.timezone,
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
                tuple((each["member_id"], Decimal(each["weight"])) for each in shares if each["since"] == row["since"]),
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
        splits: [{"since": str(split.since), "rule": split.rule} for split in household.splits],
        split_shares: [
            {"since": str(split.since), "member_id": member_id, "weight": str(weight)}
            for split in household.splits
            for member_id, weight in split.shares
        ],
        settlements: [
            {"id": s.id, "payer_id": s.payer_id, "payee_id": s.payee_id, "amount": s.amount.minor, "day": str(s.on)}
            for s in household.settlements
        ],
    }
