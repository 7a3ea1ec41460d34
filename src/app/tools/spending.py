"""What was spent: sums, lists and instalments."""

from collections import Counter
from datetime import date
from typing import Annotated, Self

from pydantic import Field

from ...contexts.agent.wire import (
    Arguments,
    Count,
    DateIn,
    IfAny,
    MoneyOut,
    MonthArguments,
    MonthIn,
    MonthOut,
    Name,
    Result,
)
from ...contexts.budget import Charge, find_category
from ...shared import Money, Month, Rounding, total
from ..books import Books
from ..errors import BackwardSpan
from ..phrases import spending as phrases
from ..ports.expenses import Order, Selection
from .operation import LIST_LIMIT, omitted, read

_MONTHS_LIMIT = 120


class SpendingArguments(Arguments):
    month: MonthIn | None = Field(None, description="YYYY-MM; default: this month")
    to_month: MonthIn | None = Field(None, description="YYYY-MM, the last of a span of months")
    since: DateIn | None = Field(None, description="YYYY-MM-DD, included; replaces the months")
    until: DateIn | None = Field(None, description="YYYY-MM-DD, included")
    category: str | None = None
    member: str | None = Field(None, description="Who paid")
    card: str | None = None
    personal: bool | None = Field(None, description="Only personal, or only shared, expenses")
    search: Name | None = Field(None, description="Text in the description, such as a shop")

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

    def selection(self, books: Books) -> Selection:
        since, until = self.span(books.today)
        return Selection(
            since=since,
            until=until,
            categories=[find_category(self.category, books.categories)] if self.category else None,
            payer_id=books.household.member(self.member).id if self.member else None,
            card_id=books.budget.card(self.card).id if self.card else None,
            personal=self.personal,
            search=self.search,
        )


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
    omitted: int


def spending(books: Books, args: SpendingArguments) -> Spending:
    since, until = args.span(books.today)
    totals = books.expenses.totals(args.selection(books))
    by_category: Counter[str] = Counter()
    by_month: Counter[Month] = Counter()
    for each in totals:
        by_category[each.category] += each.amount.minor
        by_month[each.month] += each.amount.minor
    first = Month.of(since) if since else min(by_month, default=Month.of(until))
    months = first.through(Month.of(until))

    def money(minor: int) -> Money:
        return Money(minor, books.currency)

    return Spending(
        since=since,
        until=until,
        total=money(by_month.total()),
        count=sum(each.count for each in totals),
        monthly_average=money(by_month.total()).divide(len(months), Rounding.HALF_EVEN) if len(months) > 1 else None,
        categories=[
            CategorySpending(name=name, total=money(minor)) for name, minor in by_category.most_common(LIST_LIMIT)
        ],
        months=[
            MonthSpending(
                month=month,
                total=money(by_month[month]),
                change=None if month == first else money(by_month[month] - by_month[month - 1]),
            )
            for month in months[-_MONTHS_LIMIT:]
        ],
        omitted=omitted(len(by_category)) + omitted(len(months), _MONTHS_LIMIT),
    )


class ListExpensesArguments(SpendingArguments):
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

    @classmethod
    def of(cls, charge: Charge, books: Books) -> Self:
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
            paid_by=books.member_name(expense.payer_id),
            card=books.card_name(expense),
            personal=expense.personal,
        )


class ExpenseList(Result):
    since: date | None
    until: date
    total: MoneyOut = Field(description="Of all that match, listed or not")
    count: int
    expenses: list[ListedExpense]
    omitted: int


def list_expenses(books: Books, args: ListExpensesArguments) -> ExpenseList:
    (since, until), selection = args.span(books.today), args.selection(books)
    totals = books.expenses.totals(selection)
    count = sum(each.count for each in totals)
    charges = books.expenses.charges(selection, order=args.order, limit=args.limit)
    return ExpenseList(
        since=since,
        until=until,
        total=total((each.amount for each in totals), books.currency),
        count=count,
        expenses=[ListedExpense.of(charge, books) for charge in charges],
        omitted=count - len(charges),
    )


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
    def of(cls, charge: Charge, books: Books) -> Self:
        expense, left = charge.expense, charge.expense.installments - charge.number
        return cls(
            id=expense.id,
            description=expense.description,
            card=books.card_name(expense),
            installment=[charge.number, expense.installments],
            amount=charge.amount,
            installments_left=left,
            remaining=total(expense.parts[len(expense.parts) - left :], books.currency),
            ends_in=Month.of(charge.on) + left,
        )


class Installments(Result):
    period: MonthOut
    total: MoneyOut
    remaining: MoneyOut = Field(description="Every instalment after this month")
    plans: list[InstallmentPlan]
    omitted: int


def installments(books: Books, args: MonthArguments) -> Installments:
    period = args.month or books.this_month
    due = Selection(installments_only=True).in_month(period)
    charges = books.expenses.charges(due, order="largest")
    later = books.expenses.totals(Selection(since=(period + 1).first_day, installments_only=True))
    return Installments(
        period=period,
        total=total((charge.amount for charge in charges), books.currency),
        remaining=total((each.amount for each in later), books.currency),
        plans=[InstallmentPlan.of(charge, books) for charge in charges[:LIST_LIMIT]],
        omitted=omitted(len(charges)),
    )


OPERATIONS = (
    read(
        "spending",
        "Quanto foi gasto",
        "How much was spent (gastos) in a period, by category and by month, with optional filters.",
        spending,
        phrases.spending,
    ),
    read(
        "listExpenses",
        "Lista de gastos",
        "The expenses of a period one by one, with their ids; the latest or the largest first.",
        list_expenses,
        phrases.list_expenses,
    ),
    read(
        "installments",
        "Parcelas",
        "The instalments (parcelas) of a month, and what remains after it.",
        installments,
        phrases.installments,
    ),
)
