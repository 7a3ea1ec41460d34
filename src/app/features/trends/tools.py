"""The use cases, and their declarations as tools."""

import operator
from functools import reduce

from attrs import evolve

from ....contexts.agent.wire import NoArguments
from ....contexts.budget import ExpenseQuery, comparable, differences, find_category
from ....contexts.planning import CashFlow, saved_by_month
from ....shared import Money, total
from ...unit_of_work import UnitOfWork
from ..accounts.queries import vouchers
from ..income.queries import earnings
from ..income.schemas import SpanArguments
from ..operation import LIST_LIMIT, omitted, read
from ..spending.schemas import ListedExpense
from . import pt_br
from .queries import known_subscriptions
from .schemas import (
    CashFlowResult,
    CategoryChange,
    CompareMonthsArguments,
    Comparison,
    ListedSubscription,
    MonthFlow,
    PriceRise,
    Subscriptions,
)


def cash_flow(uow: UnitOfWork, args: SpanArguments) -> CashFlowResult:
    months, zero = args.months(uow.today), Money.zero(uow.currency)
    first, last = months[0], months[-1]
    earned, usable = earnings(uow, first, last), vouchers(uow, first, last)
    spent = uow.expenses.by_month(ExpenseQuery(from_goal=False).in_month(first, last))
    saved = saved_by_month(uow.goals, uow.rates, uow.currency, first.first_day)
    flows = {
        month: CashFlow(
            income=usable.usable_income(earned.of(month), month, uow.currency),
            spent=spent.get(month, zero),
            saved=saved.get(month, zero),
        )
        for month in months
    }
    whole = reduce(operator.add, flows.values())
    return CashFlowResult(
        since=first.first_day,
        until=last.last_day,
        finished=last < uow.this_month,
        income=whole.income,
        spent=whole.spent,
        left=whole.left,
        saved=whole.saved,
        savings_rate=whole.savings_rate,
        from_goals=uow.expenses.total(ExpenseQuery(from_goal=True).in_month(first, last)),
        unspent_vouchers=total(map(earned.total, months), uow.currency) - whole.income,
        months=[
            MonthFlow(month=month, income=it.income, spent=it.spent, left=it.left, saved=it.saved)
            for month, it in flows.items()
        ],
    )


def compare_months(uow: UnitOfWork, args: CompareMonthsArguments) -> Comparison:
    month = args.month or uow.this_month
    other, category = args.other or month - 1, find_category(args.category, uow.categories) if args.category else None
    only = [category] if category else None
    ours, theirs = (uow.expenses.charges(evolve(each, categories=only)) for each in comparable(month, other, uow.today))
    found = differences(ours, theirs, uow.currency)
    return Comparison(
        month=month,
        other_month=other,
        through_day=uow.today.day if uow.this_month in (month, other) else None,
        category=category,
        total=total((each.total for each in found), uow.currency),
        other=total((each.other for each in found), uow.currency),
        difference=total((each.change for each in found), uow.currency),
        categories=[
            CategoryChange(
                category=each.category,
                total=each.total,
                other=each.other,
                difference=each.change,
                expenses=[ListedExpense.of(charge, uow) for charge in each.explained_by],
            )
            for each in found[:LIST_LIMIT]
        ],
        omitted=omitted(len(found)),
    )


def list_subscriptions(uow: UnitOfWork, args: NoArguments) -> Subscriptions:
    found = known_subscriptions(uow)
    return Subscriptions(
        items=[
            ListedSubscription(
                name=it.name,
                amount=it.amount,
                every_months=it.every,
                card=it.card_id and uow.budget.card_with_id(it.card_id).name,
                planned=it.planned,
                rise=it.rise and PriceRise(before=it.rise.before, amount=it.amount - it.rise.before, date=it.rise.on),
            )
            for it in found[:LIST_LIMIT]
        ],
        monthly=total((each.monthly for each in found), uow.currency),
        yearly=total((each.yearly for each in found), uow.currency),
        omitted=omitted(len(found)),
    )


OPERATIONS = (
    read(
        "cashFlow",
        "Quanto sobrou",
        "What came in, was spent, was left (sobrou) and went into goals, in a month or a span.",
        cash_flow,
        pt_br.cash_flow,
        cues="sobrou sobrar entrou saiu poupamos guardamos fechou vermelho azul",
    ),
    read(
        "compareMonths",
        "Comparar meses",
        "Why one month cost more or less than another, with the expenses that explain it.",
        compare_months,
        pt_br.comparison,
        cues="comparar compara porque pq caro aumentou mais menos passado",
    ),
    read(
        "subscriptions",
        "Assinaturas",
        "The subscriptions and other monthly charges, with rises in price.",
        list_subscriptions,
        pt_br.subscription_list,
        cues="assinaturas streaming recorrentes mensalidades subiu",
    ),
)
