"""What this feature's tools take and give."""

from datetime import date
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field

from ....contexts.agent.wire import Arguments, Count, DateIn, IfAny, MoneyOut, MonthIn, MonthOut, Name, Number, Result
from ....contexts.budget import Charge, ExpenseQuery, Method, Order, find_category
from ....contexts.goal import find_goal
from ....shared import Month, total
from ...errors import BackwardAmounts, BackwardSpan
from ...unit_of_work import UnitOfWork

GroupBy: TypeAlias = Literal["category", "member", "month", "shop", "card", "method", "weekday"]
Categories: TypeAlias = Annotated[list[str], Field(max_length=50)]


class Filters(Arguments):
    month: MonthIn | None = Field(None, description="YYYY-MM; default: this month")
    to_month: MonthIn | None = Field(None, description="YYYY-MM, the last of a span of months")
    since: DateIn | None = Field(None, description="YYYY-MM-DD, included; replaces the months")
    until: DateIn | None = Field(None, description="YYYY-MM-DD, included")
    category: str | None = None
    member: str | None = Field(None, description="Who paid")
    card: str | None = None
    personal: bool | None = Field(None, description="Only personal, or only shared, expenses")
    search: Name | None = Field(None, description="The start of a word in the description, such as a shop")
    categories: Categories | None = Field(None, description="Any of these")
    exclude: Categories | None = Field(None, description="Categories to leave out")
    min_amount: Number | None = None
    max_amount: Number | None = None
    method: Method | None = None
    account: str | None = None
    goal: str | None = Field(None, description="Paid with its money")

    def span(self, today: date) -> tuple[date | None, date]:
        """`since` alone runs to today, and `until` alone from the very start."""
        if self.since:
            span = self.since, self.until or max(today, self.since)
        elif self.until:
            return None, self.until
        else:
            first = self.month or Month.of(today)
            span = first.first_day, (self.to_month or first).last_day
        if span[1] < span[0]:
            raise BackwardSpan(since=span[0], until=span[1])
        return span

    def query(self, uow: UnitOfWork) -> ExpenseQuery:
        since, until = self.span(uow.today)
        named = [name for name in (self.category, *(self.categories or ())) if name]
        least, most = (None if each is None else uow.money(each) for each in (self.min_amount, self.max_amount))
        if least is not None and most is not None and least > most:
            raise BackwardAmounts(least=least, most=most)
        return ExpenseQuery(
            since=since,
            until=until,
            categories=[find_category(name, uow.categories) for name in named] or None,
            excluded=[find_category(name, uow.categories) for name in self.exclude or ()],
            at_least=least,
            at_most=most,
            method=self.method,
            account_ids=[uow.accounts.find(self.account).id] if self.account else None,
            goal_id=find_goal(uow.goals, self.goal).id if self.goal else None,
            payer_id=uow.household.member(self.member).id if self.member else None,
            card_id=uow.budget.card(self.card).id if self.card else None,
            personal=self.personal,
            search=self.search,
        )


class SpendingArguments(Filters):
    group_by: GroupBy | None = None


class Group(Result):
    key: str | None = Field(description="Null for common money, no card, or no method said")
    total: MoneyOut
    count: int
    percent: Number | None = Field(description="Of the total")


class CategorySpending(Result):
    name: str
    total: MoneyOut


class MonthSpending(Result):
    month: MonthOut
    total: MoneyOut
    change: MoneyOut | None = Field(description="From the month before it in this list")


class Spending(Result):
    since: date | None
    until: date
    total: MoneyOut
    count: int
    monthly_average: IfAny[MoneyOut] = Field(default=None, description="For a span of more than one month")
    categories: list[CategorySpending]
    months: list[MonthSpending]
    groups: list[Group] = Field(description="By `groupBy`, else by category; the largest first")
    percent_of_income: Number | None = Field(description="Of the household's, in the months of the span")
    omitted: int


class ListExpensesArguments(Filters):
    order: Order = "recent"
    limit: Annotated[Count, Field(ge=1, le=500, description="Default: 20")] = 20


class ListedExpense(Result):
    id: str
    date: date
    description: str
    category: str
    amount: MoneyOut = Field(description="What counts here: for an instalment, that instalment")
    installment: IfAny[list[int]] = Field(default=None, description="[k, n]")
    counts_in: IfAny[MonthOut] = Field(default=None, description="An instalment's month")
    purchase: IfAny[MoneyOut] = Field(default=None, description="An instalment's whole purchase")
    original: IfAny[MoneyOut] = None
    paid_by: str | None
    card: str | None
    personal: bool
    private: bool
    method: IfAny[Method] = None
    account: IfAny[str] = None
    goal: IfAny[str] = None

    @classmethod
    def of(cls, charge: Charge, uow: UnitOfWork) -> Self:
        expense, in_parts = charge.expense, charge.expense.installments > 1
        return cls(
            id=expense.id,
            date=expense.date,
            description=expense.description,
            category=expense.category,
            amount=charge.amount,
            installment=[charge.number, expense.installments] if in_parts else None,
            counts_in=Month.of(charge.on) if in_parts else None,
            purchase=expense.amount if in_parts else None,
            original=expense.original,
            paid_by=uow.member_name(expense.payer_id),
            card=uow.card_name(expense),
            personal=expense.personal,
            private=expense.private,
            method=expense.method,
            account=uow.account_name(expense.account_id),
            goal=expense.goal_id and uow.goals.with_id(expense.goal_id).name,
        )


class ExpenseList(Result):
    since: date | None
    until: date
    total: MoneyOut = Field(description="Of all that match, listed or not")
    count: int
    expenses: list[ListedExpense]
    omitted: int


class InstallmentPlan(Result):
    id: str
    description: str
    card: str | None
    installment: list[int] = Field(description="[k, n]")
    amount: MoneyOut
    installments_left: int
    remaining: MoneyOut
    ends_in: MonthOut

    @classmethod
    def of(cls, charge: Charge, uow: UnitOfWork) -> Self:
        expense, left = charge.expense, charge.expense.installments - charge.number
        return cls(
            id=expense.id,
            description=expense.description,
            card=uow.card_name(expense),
            installment=[charge.number, expense.installments],
            amount=charge.amount,
            installments_left=left,
            remaining=total(expense.parts[len(expense.parts) - left :], uow.currency),
            ends_in=Month.of(charge.on) + left,
        )


class Installments(Result):
    period: MonthOut
    total: MoneyOut
    remaining: MoneyOut = Field(description="Every instalment after this month")
    plans: list[InstallmentPlan]
    omitted: int
