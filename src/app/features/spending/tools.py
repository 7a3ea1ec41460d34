"""The use cases, and their declarations as tools."""

from collections import Counter

from ....contexts.agent.wire import MonthArguments
from ....contexts.budget import ExpenseQuery
from ....shared import Money, Month, Rounding, percent_of, total
from ...unit_of_work import UnitOfWork
from ..income.queries import earnings
from ..operation import LIST_LIMIT, omitted, read
from . import pt_br
from .grouping import groups
from .schemas import (
    CategorySpending,
    ExpenseList,
    InstallmentPlan,
    Installments,
    ListedExpense,
    ListExpensesArguments,
    MonthSpending,
    Spending,
    SpendingArguments,
)

_MONTHS_LIMIT = 120


def spending(uow: UnitOfWork, args: SpendingArguments) -> Spending:
    since, until = args.span(uow.today)
    query = args.query(uow)
    totals, grouped = uow.expenses.totals(query), groups(uow, query, args.group_by or "category")
    by_category: Counter[str] = Counter()
    by_month: Counter[Month] = Counter()
    for each in totals:
        by_category[each.category] += each.amount.minor
        by_month[each.month] += each.amount.minor
    first = Month.of(since) if since else min(by_month, default=Month.of(until))
    months = first.through(Month.of(until))

    earned = earnings(uow, first, Month.of(until))

    def money(minor: int) -> Money:
        return Money(minor, uow.currency)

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
        groups=grouped[:LIST_LIMIT],
        percent_of_income=percent_of(money(by_month.total()), total(map(earned.total, months), uow.currency)),
        omitted=omitted(len(grouped) if args.group_by else 0)
        + omitted(len(by_category))
        + omitted(len(months), _MONTHS_LIMIT),
    )


def list_expenses(uow: UnitOfWork, args: ListExpensesArguments) -> ExpenseList:
    (since, until), selection = args.span(uow.today), args.query(uow)
    totals = uow.expenses.totals(selection)
    count = sum(each.count for each in totals)
    charges = uow.expenses.charges(selection, order=args.order, limit=args.limit)
    return ExpenseList(
        since=since,
        until=until,
        total=total((each.amount for each in totals), uow.currency),
        count=count,
        expenses=[ListedExpense.of(charge, uow) for charge in charges],
        omitted=count - len(charges),
    )


def installments(uow: UnitOfWork, args: MonthArguments) -> Installments:
    period = args.month or uow.this_month
    due = ExpenseQuery(installments_only=True).in_month(period)
    charges = uow.expenses.charges(due, order="largest")
    later = uow.expenses.totals(ExpenseQuery(since=(period + 1).first_day, installments_only=True))
    return Installments(
        period=period,
        total=total((charge.amount for charge in charges), uow.currency),
        remaining=total((each.amount for each in later), uow.currency),
        plans=[InstallmentPlan.of(charge, uow) for charge in charges[:LIST_LIMIT]],
        omitted=omitted(len(charges)),
    )


OPERATIONS = (
    read(
        "spending",
        "Quanto foi gasto",
        "How much was spent (gastos) in a period, with any filters, grouped by anything.",
        spending,
        pt_br.spending,
        cues="quanto qto gastamos gasto saiu torramos categoria comparar",
    ),
    read(
        "listExpenses",
        "Lista de gastos",
        "The expenses of a period one by one, with their ids; the latest or the largest first.",
        list_expenses,
        pt_br.list_expenses,
        cues="lista quais extrato maior últimos lançamentos apaga exclui corrige",
    ),
    read(
        "installments",
        "Parcelas",
        "The instalments (parcelas) of a month, and what remains after it.",
        installments,
        pt_br.installments,
        cues="parcelas prestação termina",
    ),
)
