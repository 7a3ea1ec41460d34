"""How the monthly review reads."""

from collections.abc import Iterator

from ....contexts.agent.finance.schemas import FeasibilityResult
from ....contexts.agent.pt_br import style
from ....contexts.agent.pt_br.replies import paragraphs
from ..bills.pt_br import bill
from ..goals.pt_br import goal_list
from ..goals.schemas import GoalList
from ..plan.pt_br import budget_status
from ..plan.schemas import BudgetStatus
from ..settling.schemas import Settlement
from ..spending.schemas import Spending


def review(
    status: BudgetStatus,
    trend: Spending,
    goals: GoalList,
    outlooks: list[FeasibilityResult],
    owing: Settlement,
) -> str:
    before = trend.months[0]
    advice = [*_on_spending(status), *filter(None, map(_on_a_goal, outlooks)), *_on_settling(owing)]
    return paragraphs(
        f"Revisão de {style.month(status.period)}",
        style.sentences(
            f"1. Gastos. {budget_status(None, status)}",
            before.total and f"Em {style.month(before.month)}, o mês inteiro somou {before.total}.",
        ),
        f"2. Metas. {goal_list(None, goals)}",
        style.bullets("3. O que fazer:", advice) if advice else "3. O que fazer: nada a mudar. Sigam assim!",
    )


def _on_spending(status: BudgetStatus) -> Iterator[str]:
    if not status.expected:
        yield "Montar o orçamento do mês, para ter com o que comparar."
        return
    for each in status.categories:
        if each.remaining.minor < 0 and each.expected:
            yield f"Segurar {each.name}, que passou {-each.remaining} do plano, ou rever o valor planejado."
        elif each.remaining.minor < 0:
            yield f"Pôr {each.name} no orçamento: foram {each.actual} sem plano."


def _on_a_goal(goal: FeasibilityResult) -> str:
    if goal.status == "indeterminate":
        return f"Informar o que falta (renda, orçamento ou cotação) para avaliar {goal.goal}."
    rate = f" (com {style.rate(goal.rate)})" if goal.rate else ""
    if goal.ways_out is None:
        crowded = "" if goal.with_other_goals == "feasible" else ", mas as metas que vêm antes disputam essa sobra"
        return f"Guardar {goal.required_monthly} por mês para {goal.goal}{rate}: cabe no que sobra{crowded}."
    cut, deadline = goal.ways_out.monthly_cut, goal.ways_out.deadline
    ways = [cut and f"cortar {cut} por mês", deadline and f"adiar para {style.day(deadline)}"]
    found = style.listed((way for way in ways if isinstance(way, str)), "ou")
    return f"Para {goal.goal} caber{rate}, {found or 'rever o valor e o prazo'}."


def _on_settling(owing: Settlement) -> Iterator[str]:
    if owing.unrecorded_bills:
        yield f"Registrar o que já venceu: {style.listed(map(bill, owing.unrecorded_bills))}."
    for each in owing.transfers:
        yield f"Fazer o acerto: {each.amount} de {each.payer} para {each.payee}."
