"""The use cases, and their declarations as tools."""

from functools import partial

from ....contexts.agent import Situation
from ....contexts.agent.finance.schemas import FeasibilityResult
from ....contexts.agent.finance.tools import FEASIBILITY, feasibility
from ....contexts.agent.wire import RateUsed
from ....contexts.goal import find_goal
from ....contexts.planning import Finances, project
from ....shared import Money, total
from ...errors import NothingSupposed
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, Read, omitted, read
from . import pt_br, queries
from .schemas import (
    DEFAULT_MONTHS,
    ProjectedGoal,
    ProjectedMonth,
    Projection,
    ProjectionArguments,
    Scenario,
    WhatIf,
    WhatIfArguments,
)


def projection(uow: UnitOfWork, args: ProjectionArguments) -> Projection:
    return _projected(queries.finances(uow, uow.today), args.months)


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


def what_if(uow: UnitOfWork, args: WhatIfArguments) -> WhatIf:
    if args.model_fields_set <= {"goal"}:
        raise NothingSupposed
    now = supposed = queries.finances(uow, uow.today)
    goal = find_goal(now.goals, args.goal) if args.goal or args.deadline else None
    change = None if args.monthly_change is None else Money.of(args.monthly_change, uow.currency)
    price = Money.of(args.purchase.amount, uow.currency) if args.purchase else None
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
        return Scenario(**dict(_projected(finances, DEFAULT_MONTHS)), feasibility=verdict)

    before, after = scenario(now), scenario(supposed)
    difference = after.total_surplus - before.total_surplus
    return WhatIf(before=before, after=after, monthly_change=change, purchase=price, surplus_change=difference)


OPERATIONS = (
    Read(FEASIBILITY, lambda uow, args: feasibility(partial(queries.finances, uow), args, Situation(today=uow.today))),
    read(
        "projection",
        "Projeção",
        "The months ahead: income, outflow and surplus (sobra), and when each goal is ready if all of it is saved.",
        projection,
        pt_br.projection,
        cues="projeção previsão futuro meses sobrar ano",
    ),
    read(
        "whatIf",
        "E se…",
        "Simulate (e se…) another rate, deadline, monthly change or purchase: before and after. Stores nothing.",
        what_if,
        pt_br.what_if,
        cues="se simula comprar adiar cortar euro dólar",
    ),
)
