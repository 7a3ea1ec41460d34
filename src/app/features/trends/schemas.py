"""What this feature's tools take and give."""

from datetime import date

from pydantic import Field

from ....contexts.agent.wire import MoneyOut, MonthArguments, MonthIn, MonthOut, Number, Result
from ..spending.schemas import ListedExpense


class MonthFlow(Result):
    month: MonthOut
    income: MoneyOut
    spent: MoneyOut
    left: MoneyOut
    saved: MoneyOut


class CashFlowResult(Result):
    since: date
    until: date
    finished: bool
    income: MoneyOut = Field(description="With vouchers only up to what was spent from them")
    spent: MoneyOut = Field(description="Without what goals paid for")
    left: MoneyOut
    saved: MoneyOut = Field(description="Into goals")
    savings_rate: Number | None = Field(description="`saved`, in percent of `income`")
    from_goals: MoneyOut
    unspent_vouchers: MoneyOut
    months: list[MonthFlow]


class CompareMonthsArguments(MonthArguments):
    other: MonthIn | None = Field(None, alias="with", description="YYYY-MM; default: the month before")
    category: str | None = None


class CategoryChange(Result):
    category: str
    total: MoneyOut
    other: MoneyOut
    difference: MoneyOut
    expenses: list[ListedExpense] = Field(description="Those that explain it, from the dearer month")


class Comparison(Result):
    month: MonthOut
    other_month: MonthOut = Field(alias="with")
    through_day: int | None = Field(description="Set when one is unfinished, and both stop at this day")
    category: str | None
    total: MoneyOut
    other: MoneyOut
    difference: MoneyOut
    categories: list[CategoryChange]
    omitted: int


class PriceRise(Result):
    before: MoneyOut
    amount: MoneyOut
    date: date


class ListedSubscription(Result):
    name: str
    amount: MoneyOut
    every_months: int
    card: str | None
    planned: bool
    rise: PriceRise | None


class Subscriptions(Result):
    items: list[ListedSubscription]
    monthly: MoneyOut
    yearly: MoneyOut
    omitted: int
