"""What this feature's tools take and give."""

from datetime import date

from pydantic import Field

from ....contexts.agent.wire import Arguments, Count, MoneyOut, MonthIn, MonthOut, Name, Result
from ..spending.schemas import ListedExpense


class CardBillArguments(Arguments):
    card: str | None = Field(None, description="Not needed when there is one")
    month: MonthIn | None = Field(None, description="YYYY-MM in which the bill is due")


class CardBill(Result):
    card: str
    month: MonthOut
    total: MoneyOut
    closes_on: date
    due_on: date
    closed: bool
    paid: bool
    items: list[ListedExpense]
    omitted: int


class AddCardArguments(Arguments):
    name: Name
    closing_day: Count
    due_day: Count
    owner: str | None = Field(None, description="The member who pays what is on it")


class UpdateCardArguments(Arguments):
    card: str
    name: Name | None = None
    closing_day: Count | None = None
    due_day: Count | None = None
    owner: str | None = Field(None, description="An empty text leaves it with no owner")
