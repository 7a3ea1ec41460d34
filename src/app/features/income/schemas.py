"""What this feature's tools take and give."""

from datetime import date

from pydantic import Field

from ....contexts.agent.wire import (
    Arguments,
    Count,
    DateIn,
    IfAny,
    MoneyOut,
    MonthArguments,
    MonthIn,
    MonthOut,
    Name,
    Number,
    Result,
)
from ....shared import Month
from ...errors import BackwardSpan, SpanTooLong

MAX_MONTHS = 120


class SpanArguments(MonthArguments):
    to_month: MonthIn | None = Field(None, description="YYYY-MM, the last of a span of months")

    def months(self, today: date) -> list[Month]:
        first = self.month or Month.of(today)
        last = self.to_month or first
        if last < first:
            raise BackwardSpan(since=first.first_day, until=last.last_day)
        if last.since(first) >= MAX_MONTHS:
            raise SpanTooLong(limit=MAX_MONTHS)
        return first.through(last)


class IncomeArguments(SpanArguments):
    member: str | None = None


class IncomeSource(Result):
    name: str | None
    amount: MoneyOut = Field(description="What it counts for")
    once: bool
    planned: MoneyOut
    received: MoneyOut
    payday: IfAny[date] = None


class MemberIncome(Result):
    name: str
    total: MoneyOut
    received: MoneyOut
    incomes: list[IncomeSource]


class IncomeResult(Result):
    period: MonthOut
    to_month: MonthOut
    total: MoneyOut
    received: MoneyOut
    to_receive: MoneyOut
    monthly_average: MoneyOut
    next_payday: date | None
    members: list[MemberIncome]
    omitted: int


class SetIncomeArguments(Arguments):
    member: str
    amount: Number | None = Field(None, description="A month; 0 ends it")
    raise_percent: Number | None = Field(None, description="In place of `amount`")
    month: MonthIn | None = Field(None, description="YYYY-MM, from then on; default: this month")
    until: MonthIn | None = Field(None, description="YYYY-MM after which what held before returns")
    once: bool | None = Field(None, description="An extra in that month alone")
    name: Name | None = Field(None, description="Tells a member's incomes apart, such as 13º salário")
    pay_day: Count | None = None
    pay_business_day: Count | None = Field(None, description="5 for the 5º dia útil")
    account: str | None = None


class RecordIncomeArguments(Arguments):
    amount: Number
    member: str | None = Field(None, description="Default: the speaker")
    name: Name | None = Field(None, description="Which income, or what it was for")
    extra: bool | None = Field(None, description="No planned income: a gift, a sale")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    account: str | None = None
