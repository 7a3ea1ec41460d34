"""How the monthly review reads: at most ten lines, and none that has nothing to say."""

from ....contexts.agent.pt_br import style
from ..forecast.pt_br import cut
from ..trends.pt_br import compared
from .findings import Findings

_TOLD = 3


def review(found: Findings) -> str:
    told = (_flow, _plan, _comparison, _subscriptions, _goals, _goal_advice, _cuts, _ahead, _settling)
    return style.bullets(f"Revisão de {style.month(found.status.period)}", filter(None, (say(found) for say in told)))


def _flow(found: Findings) -> str:
    flow = found.flow
    if not flow.income:
        return f"Os gastos somam {flow.spent}. Falta a renda para eu saber quanto sobra."
    verb = ("sobraram", "faltaram") if flow.finished else ("por enquanto sobram", "por enquanto faltam")
    saved = f", e {flow.saved} foram para as metas" if flow.saved.minor > 0 else ""
    return f"De {flow.income} de renda, {flow.spent} foram gastos: {verb[flow.left.minor < 0]} {abs(flow.left)}{saved}."


def _plan(found: Findings) -> str:
    status = found.status
    if not status.expected:
        return "Não há orçamento para comparar. Peça uma sugestão, e eu monto um pelos últimos meses."
    over = [f"{x.name} ({-x.remaining} a mais)" for x in status.categories if x.expected and x.remaining.minor < 0]
    verdict = (
        f"O orçamento {f'tem {status.free} de folga' if status.free.minor >= 0 else f'estoura em {-status.free}'}."
    )
    return style.sentences(verdict, over and f"Fora do plano: {style.listed(over[:_TOLD])}.")


def _comparison(found: Findings) -> str:
    both = found.comparison
    if not (both.total and both.other):
        return ""
    top = both.categories[0]
    cause = f", {'com' if top.difference.minor > 0 else 'sem'} {top.expenses[0].description}" if top.expenses else ""
    return style.sentences(compared(both), top.difference and f"O que mais mudou foi {top.category}{cause}.")


def _subscriptions(found: Findings) -> str:
    every = found.subscriptions
    risen = style.listed(f"{each.name} subiu {each.rise.amount}" for each in every.items[:_TOLD] if each.rise)
    return f"As assinaturas levam {every.monthly} por mês{f': {risen}' if risen else ''}." if every.items else ""


def _goals(found: Findings) -> str:
    said = (f"{goal.name} tem {goal.saved} de {goal.target} ({goal.percent}%)" for goal in found.goals.goals[:_TOLD])
    return f"Metas: {style.listed(said)}." if found.goals.goals else ""


def _goal_advice(found: Findings) -> str:
    """For the goal that most needs it."""
    goal = min(found.outlooks, key=lambda each: each.status == "feasible", default=None)
    if goal is None:
        return ""
    if goal.status == "indeterminate":
        return f"Para avaliar {goal.goal}, falta a renda, o orçamento ou a cotação."
    rate = f" (com {style.rate(goal.rate)})" if goal.rate else ""
    if goal.ways_out is None:
        return f"{goal.goal} pede {goal.required_monthly} por mês{rate}, e cabe no que sobra."
    less, deadline = goal.ways_out.monthly_cut, goal.ways_out.deadline
    ways = [less and f"cortar {less} por mês", deadline and f"adiar para {style.day(deadline)}"]
    options = style.listed((way for way in ways if isinstance(way, str)), "ou")
    return f"Para {goal.goal} caber{rate}, é preciso {options or 'rever o valor e o prazo'}."


def _cuts(found: Findings) -> str:
    return f"Onde dá para cortar: {cut(found.suggestion.cuts[0])}." if found.suggestion.cuts else ""


def _ahead(found: Findings) -> str:
    pressing = [each.text for each in found.notices.notices if each.kind in ("bill_overdue", "low_balance")]
    return " ".join(pressing[:2])


def _settling(found: Findings) -> str:
    owed = style.listed(f"{each.payer} deve {each.amount} a {each.payee}" for each in found.owing.transfers)
    return f"No acerto de hoje, {owed}." if owed else ""
