"""An expense as rows, one for each charge, so that any sum is a single indexed query with no join."""

from collections.abc import Iterator
from datetime import date

from ...contexts.budget import PRIVATE_DESCRIPTION, BillPayment, Expense, Method, search_text, shop_of
from ...shared import Money, Month
from ..ports.tables import Column, Index, Row, Table
from .columns import (
    COUNT,
    DAY,
    FLAG,
    ID,
    MONEY,
    MONTH,
    ORIGINAL,
    TEXT,
    account_column,
    choice,
    day_text,
    dump_original,
    load_original,
)

_METHOD = choice(Method)

EXPENSES = Table(
    "expenses",
    [
        Column("id", ID),
        Column("number", COUNT),
        Column("installments", COUNT),
        Column("description", TEXT),
        Column("search_text", TEXT, derive=lambda row: search_text(row["description"])),
        Column("shop", TEXT, derive=lambda row: shop_of(row["description"])),
        Column("category", TEXT),
        Column("day", DAY),
        Column("counts_on", DAY),
        Column("amount", MONEY),
        Column("purchase", MONEY),
        *ORIGINAL,
        Column("payer_id", TEXT, optional=True, references="members"),
        Column("personal", FLAG),
        Column("card_id", TEXT, optional=True, references="cards"),
        Column("bill", MONTH, optional=True),
        Column("method", _METHOD, optional=True, since=2, default=lambda row: "credit" if row["card_id"] else None),
        account_column(since=2),
        Column("goal_id", TEXT, optional=True, references="goals", since=2),
        Column("private", FLAG, since=2, default=False),
        Column("plan_month", MONTH, since=2, default=lambda row: row["counts_on"][:7]),
        Column("pays", TEXT, optional=True, since=2),  # the name of the bill that it pays; empty for one with none
        Column("partial", FLAG, since=2, default=False),
        Column("closes_any_bill", FLAG, since=2, default=True),
        Column("entered_on", DAY, optional=True, since=2),
    ],
    key=["id", "number"],
    indexes=[
        # Settling up sums the whole history, and finds all that it needs in this index.
        Index("expenses_by_day", ["counts_on", "payer_id", "personal", "amount"]),
        Index("expenses_by_category", ["category", "counts_on"]),
        # The bill first: with the card first, a month on one card could be found by reading all of that card's years.
        Index("expenses_by_bill", ["bill", "card_id"]),
        Index("expenses_by_shop", ["shop", "id"]),
        Index("expenses_by_plan", ["plan_month", "category"], since=2),
    ],
)


def load_expense(rows: list[Row], currency: str, secret: str | None) -> Expense:
    first = rows[0]
    if first["number"] + len(rows) - 1 != first["installments"]:
        raise ValueError("an instalment is missing")
    name = first["pays"]
    return Expense(
        id=first["id"],
        description=secret or first["description"],
        category=first["category"],
        date=date.fromisoformat(first["day"]),
        amount=Money(first["purchase"], currency),
        parts=tuple(Money(row["amount"], currency) for row in rows),
        first_installment=first["number"],
        original=load_original(first),
        payer_id=first["payer_id"],
        personal=first["personal"],
        card_id=first["card_id"],
        bill=first["bill"] and Month.parse(first["bill"]),
        method=first["method"] and _METHOD.load(first["method"]),
        account_id=first["account_id"],
        goal_id=first["goal_id"],
        private=first["private"],
        pays=None if name is None else BillPayment(Month.parse(first["plan_month"]), name or None, first["partial"]),
        entered_on=first["entered_on"] and date.fromisoformat(first["entered_on"]),
        closes_any_bill=first["closes_any_bill"],
    )


def dump_expense(expense: Expense, entered_on: str | None) -> Iterator[Row]:
    pays = expense.pays
    for charge in expense.charges:
        counts_on = day_text(charge.on)
        yield {
            "id": expense.id,
            "number": charge.number,
            "installments": expense.installments,
            "description": PRIVATE_DESCRIPTION if expense.private else expense.description,
            "category": expense.category,
            "day": day_text(expense.date),
            "counts_on": counts_on,
            "amount": charge.amount.minor,
            "purchase": expense.amount.minor,
            "payer_id": expense.payer_id,
            "personal": expense.personal,
            "card_id": expense.card_id,
            "bill": charge.bill and str(charge.bill),
            "method": "credit" if expense.card_id else expense.method,
            "account_id": expense.account_id,
            "goal_id": expense.goal_id,
            "private": expense.private,
            "plan_month": str(charge.plan_month) if pays else counts_on[:7],
            "pays": (pays.name or "") if pays else None,
            "partial": pays.partial if pays else False,
            "closes_any_bill": expense.closes_any_bill,
            "entered_on": entered_on,
            **dump_original(expense.original),
        }
