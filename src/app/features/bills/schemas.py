"""What this feature's tools take and give."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field

from ....contexts.agent.wire import Arguments, Count, DateIn, IfAny, MoneyOut, MonthIn, MonthOut, Name, Number, Result
from ....contexts.budget import Bill, CardBill, Method
from ...unit_of_work import UnitOfWork


class DueBill(Result):
    kind: Literal["planned", "card"]
    name: str
    amount: MoneyOut = Field(description="What is still to be paid")
    due_on: date
    pay_by: date = Field(description="The due day, or the next bank day")
    month: MonthOut
    category: IfAny[str] = None
    card: IfAny[str] = Field(default=None, description="On which a planned bill is charged")

    @classmethod
    def planned(cls, bill: Bill, uow: UnitOfWork) -> Self:
        line = bill.line
        return cls(
            kind="planned",
            name=line.label,
            amount=bill.open,
            due_on=bill.due_on,
            pay_by=bill.pay_by,
            month=bill.month,
            category=line.category,
            card=line.card_id and uow.budget.card_with_id(line.card_id).name,
        )

    @classmethod
    def of_a_card(cls, bill: CardBill) -> Self:
        name = bill.card.name
        return cls(kind="card", name=name, amount=bill.owed, due_on=bill.due_on, pay_by=bill.pay_by, month=bill.month)


class UpcomingBillsArguments(Arguments):
    days: Annotated[Count, Field(ge=0, le=366, description="Default: 30")] = 30


class UpcomingBills(Result):
    until: date
    total: MoneyOut
    bills: list[DueBill]
    overdue: list[DueBill] = Field(description="Past their last day and unpaid, of any month; not in `total`")
    overdue_total: MoneyOut
    omitted: int


class SkipBillArguments(Arguments):
    bill: Name = Field(description="Its name, else its category")
    month: MonthIn | None = Field(None, description="YYYY-MM; default: the oldest that is open")


class PayBillArguments(SkipBillArguments):
    amount: Number | None = Field(None, description="Default: what is open")
    partial: bool | None = Field(None, description="The rest stays open")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    paid_by: str | None = None
    account: str | None = None
    card: str | None = None
    method: Method | None = None
