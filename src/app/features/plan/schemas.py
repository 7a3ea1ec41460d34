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
    actual: MoneyOut
    remaining: MoneyOut
    free: MoneyOut

    @classmethod
    def of(cls, name: str, it: Standing) -> Self:
        return cls(name=name, expected=it.expected, actual=it.actual, remaining=it.remaining, free=it.free)


class BudgetStatus(Result):
    period: MonthOut
    category: str | None
    expected: MoneyOut
    actual: MoneyOut
    remaining: MoneyOut
    open_bills: MoneyOut
    free: MoneyOut
    bills: list[DueBill]
    categories: list[CategoryStanding]
    omitted: int


class PlanExpenseArguments(Arguments):
    category: Name
    amount: Number = Field(description="A month; 0 ends the line")
    month: MonthIn | None = Field(None, description="YYYY-MM, from then on; default: this month")
    once: bool | None = Field(None, description="An extra in that month alone")
    due_day: Count | None = Field(None, description="Makes the line a bill, due on this day of the month")
    name: Name | None = Field(None, description="Tells lines of one category apart, such as Netflix")
