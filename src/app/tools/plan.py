"""The month's plan: setting it, and how the month stands against it."""

from typing import Self

from pydantic import Field

from ...contexts.agent import Situation
from ...contexts.agent.finance.tools import BUDGET_TOTAL, budget_total
from ...contexts.agent.wire import Arguments, Count, MoneyOut, MonthArguments, MonthIn, MonthOut, Name, Number, Result
from ...contexts.budget import Standing, existing_category, find_category, standings
from ...shared import Money
from ..books import Books
from ..phrases import changes, month
from ..ports.expenses import Selection
from .bills import DueBill
from .operation import LIST_LIMIT, Done, Read, omitted, read, write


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


def budget_status(books: Books, args: BudgetStatusArguments) -> BudgetStatus:
    period = args.month or books.this_month
    category = find_category(args.category, books.categories) if args.category else None
    bills = [bill for bill in books.open_bills(period) if category in (None, bill.line.category)]
    spent = books.expenses.totals(Selection().in_month(period))
    every = standings(books.budget, period, spent, bills)
    chosen = {name: standing for name, standing in every.items() if category in (None, name)}
    whole = sum(chosen.values(), Standing.zero(books.currency))
    return BudgetStatus(
        period=period,
        category=category,
        expected=whole.expected,
        actual=whole.actual,
        remaining=whole.remaining,
        open_bills=whole.open_bills,
        free=whole.free,
        bills=[DueBill.planned(bill) for bill in bills[:LIST_LIMIT]],
        categories=[CategoryStanding.of(*each) for each in chosen.items()][:LIST_LIMIT],
        omitted=omitted(len(chosen)) + omitted(len(bills)),
    )


class PlanExpenseArguments(Arguments):
    category: Name
    amount: Number = Field(description="A month; 0 ends the line")
    month: MonthIn | None = Field(None, description="YYYY-MM, from then on; default: this month")
    once: bool | None = Field(None, description="An extra in that month alone")
    due_day: Count | None = Field(None, description="Makes the line a bill, due on this day of the month")
    name: Name | None = Field(None, description="Tells lines of one category apart, such as Netflix")


def plan_expense(books: Books, args: PlanExpenseArguments) -> Done:
    category, since = existing_category(args.category, books.categories), args.month or books.this_month
    amount = Money.of(args.amount, books.currency)
    before = books.budget.expected(since)
    budget = books.budget.plan(
        category, amount, since=since, name=args.name, once=bool(args.once), due_day=args.due_day
    )
    books.save(budget)
    args = args.completed(category=category, month=since)
    return Done(args, changes.planned(args, amount, since, before, budget.expected(since)))


OPERATIONS = (
    Read(BUDGET_TOTAL, lambda books, args: budget_total(books.budget, args, Situation(today=books.today))),
    read(
        "budgetStatus",
        "Quanto ainda dá pra gastar",
        "A month's plan against its spending, whole or for a category. `free` answers 'quanto ainda dá pra gastar?'.",
        budget_status,
        month.budget_status,
    ),
    write("planExpense", "Planejar um gasto", "Set a line of the monthly budget, or a recurring bill.", plan_expense),
)
