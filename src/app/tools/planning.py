"""Looking ahead: feasibility, the projection and what-ifs. Nothing here is stored."""

from datetime import date
from typing import Annotated

from pydantic import Field

from ...contexts.agent import Situation
from ...contexts.agent.finance.tools import FEASIBILITY, FeasibilityResult, feasibility
from ...contexts.agent.wire import (
    Arguments,
    Count,
    Deadline,
    IfAny,
    MoneyOut,
    MonthOut,
    Number,
    Rate,
    RateUsed,
    Result,
)
from ...contexts.goal import find_goal
from ...contexts.planning import Finances, project
from ...shared import Money, total
from ..books import Books
from ..errors import NothingSupposed
from ..phrases import plans
from .operation import LIST_LIMIT, Read, omitted, read

_DEFAULT_MONTHS = 12


class ProjectionArguments(Arguments):
    months: Annotated[Count, Field(ge=1, le=120, description="Default: 12")] = _DEFAULT_MONTHS


class ProjectedMonth(Result):
    month: MonthOut
    income: MoneyOut
    outflow: MoneyOut
    surplus: MoneyOut
    to_goals: MoneyOut


class ProjectedGoal(Result):
    name: str
    deadline: date
    needed: MoneyOut | None = Field(description="In the household's currency; null without a rate")
    ready_in: MonthOut | None
    late: bool | None


class Projection(Result):
    months: list[ProjectedMonth]
    total_surplus: MoneyOut
    goals: list[ProjectedGoal]
    rates: list[RateUsed]
    missing_rates: IfAny[list[str]] = None
    omitted: int


def projection(books: Books, args: ProjectionArguments) -> Projection:
    return _projected(books.finances(books.today), args.months)


def _projected(finances: Finances, count: int) -> Projection:
    ahead = project(finances)
    months = [
        ProjectedMonth(
            month=month,
            income=finances.income(month),
            outflow=finances.outflow(month),
            surplus=finances.surplus(month),
            to_goals=total(ahead.deposits_in(month), finances.currency),
        )
        for month in finances.this_month.through(finances.this_month + (count - 1))
    ]
    rates = map(finances.rate_for, sorted({each.goal.currency for each in ahead.goals}))
    return Projection(
        months=months,
        total_surplus=total((month.surplus for month in months), finances.currency),
        goals=[
            ProjectedGoal(
                name=each.goal.name,
                deadline=each.goal.deadline,
                needed=each.needed,
                ready_in=each.ready_in,
                late=each.late,
            )
            for each in ahead.goals[:LIST_LIMIT]
        ],
        rates=[RateUsed.of(rate) for rate in rates if rate],
        missing_rates=finances.missing_rates or None,
        omitted=omitted(len(ahead.goals)),
    )


class Purchase(Arguments):
    amount: Number = Field(description="The whole purchase")
    installments: Count = 1


class WhatIfArguments(Arguments):
    goal: str | None = Field(None, description="The goal to evaluate, and whose deadline moves")
    rate: Rate | None = None
    deadline: Deadline | None = Field(None, description="YYYY-MM-DD, or YYYY-MM for its first day")
    monthly_change: Number | None = Field(None, description="More to spare a month is positive")
    purchase: Purchase | None = None


class Scenario(Projection):
    feasibility: IfAny[FeasibilityResult] = None


class WhatIf(Result):
    before: Scenario
    after: Scenario
    monthly_change: IfAny[MoneyOut] = None
    purchase: IfAny[MoneyOut] = None
    surplus_change: MoneyOut = Field(description="Over all the months shown")


def what_if(books: Books, args: WhatIfArguments) -> WhatIf:
    if args.model_fields_set <= {"goal"}:
        raise NothingSupposed
    now = supposed = books.finances(books.today)
    goal = find_goal(now.goals, args.goal) if args.goal or args.deadline else None
    change = None if args.monthly_change is None else Money.of(args.monthly_change, books.currency)
    price = Money.of(args.purchase.amount, books.currency) if args.purchase else None
    if args.rate:
        supposed = supposed.with_rate(args.rate.to_domain())
    if goal and args.deadline:
        supposed = supposed.with_deadline(goal, args.deadline)
    if change:
        supposed = supposed.with_monthly_change(change)
    if price is not None and args.purchase:
        supposed = supposed.with_purchase(price, args.purchase.installments)

    def scenario(finances: Finances) -> Scenario:
        verdict = FeasibilityResult.of(find_goal(finances.goals, goal.name), finances) if goal else None
        return Scenario(**dict(_projected(finances, _DEFAULT_MONTHS)), feasibility=verdict)

    before, after = scenario(now), scenario(supposed)
    difference = after.total_surplus - before.total_surplus
    return WhatIf(before=before, after=after, monthly_change=change, purchase=price, surplus_change=difference)


OPERATIONS = (
    Read(FEASIBILITY, lambda books, args: feasibility(books.finances, args, Situation(today=books.today))),
    read(
        "projection",
        "Projeção",
        "The months ahead: income, outflow and surplus (sobra), and when each goal is ready if all of it is saved.",
        projection,
        plans.projection,
    ),
    read(
        "whatIf",
        "E se…",
        "Simulate (e se…) another rate, deadline, monthly change or purchase: before and after. Stores nothing.",
        what_if,
        plans.what_if,
    ),
)
