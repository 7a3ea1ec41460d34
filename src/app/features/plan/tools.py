"""The use cases, and their declarations as tools."""

from decimal import Decimal

from ....contexts.agent import Situation
from ....contexts.agent.finance.tools import BUDGET_TOTAL, budget_total
from ....contexts.budget import Move, Standing, existing_category, find_category
from ....shared import raised
from ...errors import OneOf
from ...unit_of_work import UnitOfWork
from ..bills.queries import planned_bills
from ..bills.schemas import DueBill
from ..operation import LIST_LIMIT, Done, Read, omitted, read, write
from ..pt_br import NEW_AMOUNT, RAISE
from . import pt_br
from .queries import month_standings
from .schemas import BudgetStatus, BudgetStatusArguments, CategoryStanding, MoveBudgetArguments, PlanExpenseArguments


def budget_status(uow: UnitOfWork, args: BudgetStatusArguments) -> BudgetStatus:
    period = args.month or uow.this_month
    category = find_category(args.category, uow.categories) if args.category else None
    bills = [bill for bill in planned_bills(uow, period, period) if category in (None, bill.line.category)]
    every = month_standings(uow, period, bills)
    chosen = {name: standing for name, standing in every.items() if category in (None, name)}
    whole = sum(chosen.values(), Standing.zero(uow.currency))
    return BudgetStatus(
        period=period,
        category=category,
        expected=whole.expected,
        carried=whole.carried,
        actual=whole.actual,
        remaining=whole.remaining,
        open_bills=whole.open_bills,
        free=whole.free,
        per_day=whole.per_day(period, uow.today),
        bills=[DueBill.planned(bill, uow) for bill in bills[:LIST_LIMIT]],
        categories=[CategoryStanding.of(*each) for each in chosen.items()][:LIST_LIMIT],
        omitted=omitted(len(chosen)) + omitted(len(bills)),
    )


def plan_expense(uow: UnitOfWork, args: PlanExpenseArguments) -> Done:
    old, name = uow.budget, args.name
    category, since = existing_category(args.category, uow.categories), args.month or uow.this_month
    if args.amount is not None and args.raise_percent is None:
        amount = uow.money(args.amount)
    elif args.amount is None and not args.once and args.model_fields_set - {"category", "name", "month"}:
        line = old.line(category, name, since)
        amount, name = raised(line.amount, args.raise_percent or Decimal()), line.name
    else:
        raise OneOf(one=NEW_AMOUNT, other=RAISE)
    card = uow.budget.usable_card(args.card) if args.card else None
    budget = old.plan(
        category,
        amount,
        since=since,
        name=name,
        once=bool(args.once),
        due_day=args.due_day,
        until=args.until,
        every=args.every_months,
        rollover=args.rollover,
        card_id=card.id if card else args.card,
        today=uow.today,
    )
    uow.save(budget)
    understood = args.completed(
        category=category,
        name=name,
        month=since,
        amount=amount.amount,
        raise_percent=None,
        card=card.name if card else args.card,
    )
    return Done(understood, pt_br.planned(understood, amount, old, budget))


def move_budget(uow: UnitOfWork, args: MoveBudgetArguments) -> Done:
    source, target = find_category(args.source, uow.categories), existing_category(args.target, uow.categories)
    move = Move(uow.new_id, args.month or uow.this_month, source, target, uow.money(args.amount))
    uow.save(uow.budget.move(move))
    understood = args.completed(source=source, target=target, month=move.month)
    return Done(understood, pt_br.moved(move, uow.budget.expected_by_category(move.month)))


OPERATIONS = (
    Read(BUDGET_TOTAL, lambda uow, args: budget_total(uow.budget, args, Situation(today=uow.today))),
    read(
        "budgetStatus",
        "Quanto ainda dá pra gastar",
        "A month's plan against its spending, whole or for a category. `free` and `perDay` can still be spent.",
        budget_status,
        pt_br.budget_status,
        cues="orçamento ainda resta sobra livre disponível estourou resumo gastar dentro posso dia hoje",
    ),
    write(
        "planExpense",
        "Planejar um gasto",
        "Set a line of the monthly budget, or a recurring bill.",
        plan_expense,
        cues="orçamento planeja mensal fixa limite assinatura subiu reajuste anual",
    ),
    write(
        "moveBudget",
        "Remanejar o orçamento",
        "Move planned money from one category to another, for one month.",
        move_budget,
        cues="passa move remaneja tira orçamento",
        only_adds=True,
    ),
)
