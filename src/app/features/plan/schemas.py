"""What this feature's tools take and give."""

from typing import Self

from pydantic import Field

from ....contexts.agent.wire import Arguments, Count, MoneyOut, MonthArguments, MonthIn, MonthOut, Name, Number, Result
from ....contexts.budget import Standing
from ..bills.schemas import DueBill


class BudgetStatusArguments(MonthArguments):
    category: str | None = None


class CategoryStanding(Result):
    name: str
    expected: MoneyOut
    carried: MoneyOut
    actual: MoneyOut
    remaining: MoneyOut
    free: MoneyOut

    @classmethod
    def of(cls, name: str, it: Standing) -> Self:
        return cls(
            name=name, expected=it.expected, carried=it.carried, actual=it.actual, remaining=it.remaining, free=it.free
        )


class BudgetStatus(Result):
    period: MonthOut
    category: str | None
    expected: MoneyOut
    carried: MoneyOut = Field(description="What earlier months left or overspent, in lines that roll over")
    actual: MoneyOut
    remaining: MoneyOut
    open_bills: MoneyOut
    free: MoneyOut
    per_day: MoneyOut | None = Field(description="`free` over the days left; null once the month is over")
    bills: list[DueBill]
    categories: list[CategoryStanding]
    omitted: int


class PlanExpenseArguments(Arguments):
    category: Name
    amount: Number | None = Field(None, description="A month; 0 ends the line")
    raise_percent: Number | None = Field(None, description="In place of `amount`")
    month: MonthIn | None = Field(None, description="YYYY-MM, from then on; default: this month")
    until: MonthIn | None = Field(None, description="YYYY-MM: its last month. A different amount before it returns")
    once: bool | None = Field(None, description="An extra in that month alone")
    every_months: Count | None = Field(None, description="12 for a yearly bill")
    due_day: Count | None = Field(None, description="Makes the line a bill, due on this day of the month")
    name: Name | None = Field(None, description="Tells lines of one category apart, such as Netflix")
    rollover: bool | None = Field(None, description="Carry what is left or overspent into the next month")
    card: str | None = Field(None, description="On which it is charged; an empty text is none")


class MoveBudgetArguments(Arguments):
    source: Name = Field(alias="from", description="A category")
    target: Name = Field(alias="to")
    amount: Number
    month: MonthIn | None = Field(None, description="YYYY-MM; default: this month")
