"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.wire import Arguments, MoneyOut, MonthArguments, MonthIn, MonthOut, Name, Number, Result


class IncomeArguments(MonthArguments):
    member: str | None = None


class IncomeSource(Result):
    name: str | None
    amount: MoneyOut
    once: bool


class MemberIncome(Result):
    name: str
    total: MoneyOut
    incomes: list[IncomeSource]


class Income(Result):
    period: MonthOut
    total: MoneyOut
    members: list[MemberIncome]
    omitted: int


class SetIncomeArguments(Arguments):
    member: str
    amount: Number = Field(description="A month; 0 ends it")
    month: MonthIn | None = Field(None, description="YYYY-MM, from then on; default: this month")
    once: bool | None = Field(None, description="An extra in that month alone")
    name: Name | None = Field(None, description="Tells a member's incomes apart, such as 13º salário")
