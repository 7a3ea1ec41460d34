"""What this feature's tools take and give."""

from datetime import date
from typing import Literal

from pydantic import Field

from ....contexts.agent.wire import Arguments, DateIn, IfAny, MoneyOut, MonthIn, MonthOut, Number, Result


class DailyForecastArguments(Arguments):
    until: DateIn | None = Field(None, description="YYYY-MM-DD; default: 30 days on")
    member: str | None = Field(None, description="Only their accounts, incomes and cards, and their share of the rest")


class DatedAmount(Result):
    name: str
    amount: MoneyOut = Field(description="Negative for money out")


class UnplacedPay(DatedAmount):
    payday: date | None = Field(description="It has passed; null for an income with none")


class DayAhead(Result):
    date: date
    incoming: MoneyOut = Field(alias="in")
    outgoing: MoneyOut = Field(alias="out", description="With its share of the rest of the plan")
    balance: MoneyOut
    items: list[DatedAmount]


class LowestPoint(Result):
    date: date
    balance: MoneyOut


class DailyForecast(Result):
    until: date
    opening: MoneyOut | None = Field(description="Null, as is the rest, while no balance is stated")
    stated_on: date | None = Field(description="The oldest of the balances that it starts from")
    days: list[DayAhead]
    closing: MoneyOut | None
    lowest: LowestPoint | None
    unplaced: list[UnplacedPay] = Field(description="Incomes left out, with no payday ahead")
    unknown_accounts: list[str] = Field(description="Left out, with no stated balance")


class SuggestBudgetArguments(Arguments):
    month: MonthIn | None = Field(None, description="YYYY-MM; default: this month")


class ListedSuggestion(Result):
    category: str
    amount: MoneyOut
    planned: MoneyOut
    usual: MoneyOut
    bill: bool


class ListedCut(Result):
    category: str
    amount: MoneyOut = Field(description="By how much `spent` runs above `reference`")
    spent: MoneyOut
    above: Literal["usual", "plan"]
    reference: MoneyOut


class ListedSetAside(Result):
    category: str
    name: str | None
    amount: MoneyOut = Field(description="A month")
    bill: MoneyOut
    due_in: MonthOut
    to_catch_up: MoneyOut = Field(description="A month, to have it all by then")


class SuggestedBudget(Result):
    month: MonthOut
    based_on: list[MonthOut]
    lines: list[ListedSuggestion]
    total: MoneyOut
    planned: MoneyOut
    cuts: list[ListedCut]
    set_aside: list[ListedSetAside]
    omitted: int


class RunwayArguments(Arguments):
    goal: str | None = Field(None, description="Default: the reserves")
    without: str | None = Field(None, description="The member whose income stops; default: everybody's")


class RunwayResult(Result):
    goals: list[str]
    reserve: MoneyOut
    monthly_spending: MoneyOut
    monthly_income: MoneyOut = Field(description="What goes on coming in")
    monthly_outflow: MoneyOut = Field(description="What the reserve must give each month")
    months: Number | None = Field(description="Null when the incomes that go on cover it all, or with nothing to go by")
    based_on: list[MonthOut] = Field(description="Empty when the spending is the plan's")
    missing_rates: IfAny[list[str]] = None
