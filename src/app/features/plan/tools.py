"""The use cases, and their declarations as tools."""

from ....contexts.agent import Situation
from ....contexts.agent.finance.tools import BUDGET_TOTAL, budget_total
from ....contexts.budget import ExpenseQuery, Standing, existing_category, find_category, standings
from ....shared import Money
from ...unit_of_work import UnitOfWork
from ..bills.schemas import DueBill
from ..operation import LIST_LIMIT, Done, Read, omitted, read, write
from . import pt_br
from .schemas import BudgetStatus, BudgetStatusArguments, CategoryStanding, PlanExpenseArguments


def budget_status(uow: UnitOfWork, args: BudgetStatusArguments) -> BudgetStatus:
    period = args.month or uow.this_month
    category = find_category(args.category, uow.categories) if args.category else None
    bills = [bill for bill in uow.open_bills(period) if category in (None, bill.line.category)]
    spent = uow.expenses.totals(ExpenseQuery().in_month(period))
    every = standings(uow.budget, period, spent, bills)
    chosen = {name: standing for name, standing in every.items() if category in (None, name)}
    whole = sum(chosen.values(), Standing.zero(uow.currency))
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


def plan_expense(uow: UnitOfWork, args: PlanExpenseArguments) -> Done:
    category, since = existing_category(args.category, uow.categories), args.month or uow.this_month
    amount = Money.of(args.amount, uow.currency)
    before = uow.budget.expected(since)
    budget = uow.budget.plan(category, amount, since=since, name=args.name, once=bool(args.once), due_day=args.due_day)
    uow.save(budget)
    args = args.completed(category=category, month=since)
    return Done(args, pt_br.planned(args, amount, since, before, budget.expected(since)))


OPERATIONS = (
    Read(BUDGET_TOTAL, lambda uow, args: budget_total(uow.budget, args, Situation(today=uow.today))),
    read(
        "budgetStatus",
        "Quanto ainda dá pra gastar",
        "A month's plan against its spending, whole or for a category. `free` answers 'quanto ainda dá pra gastar?'.",
        budget_status,
        pt_br.budget_status,
        cues="orçamento ainda resta sobra livre disponível estourou saldo resumo gastar dentro",
    ),
    write(
        "planExpense",
        "Planejar um gasto",
        "Set a line of the monthly budget, or a recurring bill.",
        plan_expense,
        cues="orçamento planeja mensal fixa limite assinatura",
    ),
)
