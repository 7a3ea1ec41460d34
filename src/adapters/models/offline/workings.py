"""The entries or the sum behind a figure, for "de onde veio esse número?". Each quotes only its tool's result."""

from collections.abc import Callable
from typing import Any

from ....app.features.cards.pt_br import card_bill
from ....app.features.cards.schemas import CardBillResult
from ....app.features.income.schemas import IncomeResult
from ....app.features.plan.schemas import BudgetStatus
from ....app.features.planning.schemas import Projection, WhatIf
from ....app.features.spending.pt_br import expense
from ....contexts.agent import Declaration, Json
from ....contexts.agent.finance.schemas import FeasibilityResult, GoalStatus
from ....contexts.agent.pt_br import style


def working(tool: Declaration, result: Json) -> str:
    """Empty for a tool whose answer already lists its parts."""
    if "error" in result or tool.result is None or type(found := tool.result.model_validate(result)) not in _WORKINGS:
        return ""
    return _WORKINGS[type(found)](found)


def _budget(status: BudgetStatus) -> str:
    heading = (
        f"A conta: {status.expected} planejados, menos {status.actual} gastos, "
        f"menos {status.open_bills} de contas em aberto, dá {status.free}. Por categoria:"
    )
    return style.bullets(
        heading,
        (
            f"{each.name}: {each.actual} {f'de {each.expected}' if each.expected else 'fora do plano'}"
            for each in status.categories
        ),
    )


def _card_bill(bill: CardBillResult) -> str:
    return style.bullets(card_bill(None, bill), map(expense, bill.items), bill.omitted)


def _income(earned: IncomeResult) -> str:
    sources = [
        f"{who.name}, {each.name or 'renda mensal'}: {each.amount}" for who in earned.members for each in who.incomes
    ]
    return style.bullets("É a soma de:", sources) if sources else ""


def _goal(goal: GoalStatus) -> str:
    months = style.counted(goal.months_left, "mês", "meses")
    return (
        f"A conta: {goal.target} menos {goal.saved} já guardados dá {goal.remaining}; em {months}, são "
        f"{goal.required_monthly} por mês. O ritmo é a média mensal dos aportes desde {style.month(goal.started_on)}."
    )


def _feasibility(result: FeasibilityResult) -> str:
    months = style.counted(result.months, "mês", "meses")
    return (
        f"A conta: dividi o que falta para a meta por {months} e comparei com a média do que sobra nesse período, "
        "que é a renda menos o orçamento, as parcelas e o que já passou do plano."
    )


def _projection(ahead: Projection) -> str:
    months = (f"{style.month(each.month)}: {each.income} − {each.outflow} = {each.surplus}" for each in ahead.months)
    return style.bullets("A conta de cada mês é a renda menos as saídas:", months)


_WORKINGS: dict[type, Callable[[Any], str]] = {
    BudgetStatus: _budget,
    CardBillResult: _card_bill,
    IncomeResult: _income,
    GoalStatus: _goal,
    FeasibilityResult: _feasibility,
    Projection: _projection,
    WhatIf: lambda result: _projection(result.after),
}
