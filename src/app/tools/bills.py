"""What is coming due: planned bills and card bills."""

from datetime import date, timedelta
from typing import Annotated, Literal, Self

from pydantic import Field

from ...contexts.agent.wire import Arguments, Count, MoneyOut, Result
from ...contexts.budget import Bill
from ...shared import Month, total
from ..books import Books
from ..phrases import month as phrases
from .operation import LIST_LIMIT, omitted, read


class DueBill(Result):
    kind: Literal["planned", "card"]
    name: str
    amount: MoneyOut
    due_on: date

    @classmethod
    def planned(cls, bill: Bill) -> Self:
        return cls(kind="planned", name=bill.line.label, amount=bill.line.amount, due_on=bill.due_on)


class UpcomingBillsArguments(Arguments):
    days: Annotated[Count, Field(ge=0, le=366, description="Default: 30")] = 30


class UpcomingBills(Result):
    until: date
    total: MoneyOut
    bills: list[DueBill]
    overdue: list[DueBill] = Field(description="Planned bills past due and not recorded; not in `total`")
    omitted: int


def upcoming_bills(books: Books, args: UpcomingBillsArguments) -> UpcomingBills:
    until = books.today + timedelta(days=args.days)
    months = books.this_month.through(Month.of(until))
    planned = [DueBill.planned(bill) for month in months for bill in books.open_bills(month)]
    on_cards = [
        DueBill(kind="card", name=card.name, amount=books.card_bill_total(card, month), due_on=card.due_on(month))
        for card in books.budget.cards
        for month in months
        if month not in card.paid_bills
    ]
    due = [bill for bill in (*planned, *on_cards) if books.today <= bill.due_on <= until and bill.amount.minor > 0]
    overdue = [bill for bill in planned if bill.due_on < books.today]
    return UpcomingBills(
        until=until,
        total=total((bill.amount for bill in due), books.currency),
        bills=sorted(due, key=lambda bill: bill.due_on)[:LIST_LIMIT],
        overdue=overdue[:LIST_LIMIT],
        omitted=omitted(len(due)) + omitted(len(overdue)),
    )


OPERATIONS = (
    read(
        "upcomingBills",
        "Contas a vencer",
        "Open planned bills (contas, boletos) and unpaid card bills that are due from today on.",
        upcoming_bills,
        phrases.upcoming_bills,
    ),
)
