"""What this feature's tools take and give."""

from datetime import date
from typing import Annotated, TypeAlias

from pydantic import BeforeValidator, Field

from ....contexts.agent.wire import Arguments, Count, DateIn, IfAny, MoneyOut, MonthIn, MonthOut, Name, Number, Result
from ..spending.schemas import ListedExpense

Digits: TypeAlias = Annotated[str, BeforeValidator(lambda given: str(given) if type(given) is int else given)]


class CardBillArguments(Arguments):
    card: str | None = Field(None, description="Not needed when there is one")
    month: MonthIn | None = Field(None, description="YYYY-MM in which the bill is due")


class CardBillResult(Result):
    card: str
    month: MonthOut
    total: MoneyOut
    carried: MoneyOut = Field(description="What the bill before left to this one")
    paid_amount: MoneyOut
    remaining: MoneyOut
    carried_to: IfAny[MonthOut] = Field(default=None, description="The bill that now owes what remains")
    closes_on: date
    due_on: date
    pay_by: date
    closed: bool
    paid: bool
    presumed_paid: bool = Field(description="It was past due before it was entered, and no payment is recorded")
    overdue: bool
    debt: MoneyOut = Field(description="All that is unpaid on the card, future instalments too")
    overdue_total: MoneyOut = Field(description="Of all the card's bills")
    available: MoneyOut | None = Field(description="Of the limit; null with none")
    items: list[ListedExpense]
    omitted: int


class ListedCard(Result):
    name: str
    owner: str | None
    closing_day: int
    due_day: int
    last_digits: str | None
    limit: MoneyOut | None
    archived: bool
    debt: MoneyOut
    available: MoneyOut | None
    purchase_today_due_on: date


class CardList(Result):
    cards: list[ListedCard]
    debt: MoneyOut
    best: str | None = Field(description="The one on which a purchase made today is paid latest")
    omitted: int


class PayCardBillArguments(CardBillArguments):
    amount: Number | None = Field(None, description="Default: all that remains")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    account: str | None = None


class AddCardArguments(Arguments):
    name: Name
    closing_day: Count
    due_day: Count
    owner: str | None = Field(None, description="The member who pays what is on it")
    limit: Number | None = None
    last_digits: Digits | None = None


class UpdateCardArguments(Arguments):
    card: str
    name: Name | None = None
    closing_day: Count | None = None
    due_day: Count | None = None
    owner: str | None = Field(None, description="An empty text leaves it with no owner")
    limit: Number | None = Field(None, description="0 forgets it")
    last_digits: Digits | None = None
    archived: bool | None = None
