"""The use cases, and their declarations as tools."""

from decimal import Decimal
from functools import partial

from attrs import evolve

from ....contexts.agent import Situation
from ....contexts.agent.finance.schemas import FeasibilityResult
from ....contexts.agent.finance.tools import FEASIBILITY, feasibility
from ....contexts.agent.wire import RateUsed
from ....contexts.budget import whole_of
from ....contexts.goal import find_goal
from ....contexts.planning import Finances, Offers, monthly_rate, project, ready_in
from ....shared import Money, total
from ...errors import NothingSupposed, OneOf
from ...repositories.goals import CDI
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, Read, omitted, read
from ..pt_br import INSTALLMENT_AMOUNT, WHOLE_AMOUNT
from . import pt_br, queries
from .schemas import (
    DEFAULT_MONTHS,
    ComparedOffers,
    CompareOffersArguments,
    ProjectedGoal,
    ProjectedMonth,
    Projection,
    ProjectionArguments,
    Purchase,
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
    now = queries.finances(uow, uow.today)
    saving = args.monthly_deposit is not None or args.monthly_yield is not None
    goal = find_goal(now.goals, args.goal) if args.goal or args.deadline or saving else None
    change = None if args.monthly_change is None else uow.money(args.monthly_change)
    price = _price(uow, args.purchase) if args.purchase else None
    supposed = now.with_rate(args.rate.to_domain()) if args.rate else now
    if goal and args.deadline:
        supposed = supposed.with_deadline(goal, args.deadline)
    if change:
        supposed = supposed.with_monthly_change(change)
    if price is not None and args.purchase:
        supposed = supposed.with_purchase(price, args.purchase.installments)
    if loss := args.income_loss:
        supposed = evolve(supposed, income_loss=(uow.household.member(loss.member).id, loss.months))

    def scenario(finances: Finances) -> Scenario:
        verdict = FeasibilityResult.of(find_goal(finances.goals, goal.name), finances) if goal else None
        return Scenario(**dict(_projected(finances, DEFAULT_MONTHS)), feasibility=verdict)

    before, after = scenario(now), scenario(supposed)
    deposit, ready = None, next((each.ready_in for each in after.goals if goal and each.name == goal.name), None)
    if goal and saving:
        pace = max(goal.status(uow.today).pace, Money.zero(goal.currency))
        deposit = pace if args.monthly_deposit is None else Money.of(args.monthly_deposit, goal.currency)
        ready = ready_in(goal, uow.today, deposit, monthly_rate(args.monthly_yield or Decimal()))
    return WhatIf(
        before=before,
        after=after,
        monthly_change=change,
        purchase=price,
        surplus_change=after.total_surplus - before.total_surplus,
        goal=goal and goal.name,
        monthly_deposit=deposit,
        ready_in=ready,
    )


def _price(uow: UnitOfWork, purchase: Purchase) -> Money:
    if purchase.amount is not None and purchase.installment_amount is None:
        return uow.money(purchase.amount)
    if purchase.amount is None and purchase.installment_amount is not None:
        return whole_of(uow.money(purchase.installment_amount), purchase.installments)
    raise OneOf(one=WHOLE_AMOUNT, other=INSTALLMENT_AMOUNT)


def compare_offers(uow: UnitOfWork, args: CompareOffersArguments) -> ComparedOffers:
    offers = Offers(uow.money(args.cash), args.installments, uow.money(args.installment_amount), bool(args.first_now))
    cdi = uow.repository(CDI).first() if args.monthly_yield is None else None
    percent = cdi.monthly if cdi else args.monthly_yield
    rate = None if percent is None else monthly_rate(percent)
    return ComparedOffers(
        cash=offers.cash,
        total=offers.total,
        extra=offers.total - offers.cash,
        monthly_interest=offers.monthly_interest,
        monthly_yield=percent,
        present_value=None if rate is None else offers.present_value(rate),
        better=None if rate is None else offers.better(rate),
    )


OPERATIONS = (
    Read(FEASIBILITY, lambda uow, args: feasibility(partial(queries.finances, uow), args, Situation(today=uow.today))),
    read(
        "projection",
        "Projeção",
        "The months ahead: income, outflow and surplus (sobra), and when each goal is ready if all of it is saved.",
        projection,
        pt_br.projection,
        cues="projeção previsão futuro meses sobrar ano vermelho negativo",
    ),
    read(
        "whatIf",
        "E se…",
        "Simulate (e se…) a rate, deadline, monthly change, purchase, lost income or monthly deposit. Stores nothing.",
        what_if,
        pt_br.what_if,
        cues="se simula comprar adiar cortar euro dólar guardarmos cabe supondo digamos caso impacto atrapalha",
    ),
    read(
        "compareOffers",
        "À vista ou parcelado",
        "Cash (à vista) against instalments: what more they cost, their interest, and which is better.",
        compare_offers,
        pt_br.offers,
        cues="vista parcelado parcelar compensa juros desconto",
    ),
)
