"""How the results of `budgetTotal`, `goalStatus` and `feasibility` read."""

from ..pt_br import style
from .schemas import BudgetTotal, FeasibilityResult, GoalStatus

STATUS = {
    "feasible": "cabe no prazo",
    "tight": "fica apertada",
    "infeasible": "não cabe no prazo",
    "indeterminate": "ainda não pode ser avaliada",
}
_UNKNOWN = {
    "no_income": "falta a renda de vocês",
    "no_plan": "falta o orçamento de vocês",
    "missing_rate": "falta a cotação de {currency}",
}


def budget_total(_: object, result: BudgetTotal) -> str:
    if not result.expected:
        return f"Não há nada planejado para {style.month(result.period)}."
    return f"O orçamento de {style.month(result.period)} é de {result.expected}."


def goal_status(_: object, goal: GoalStatus) -> str:
    used = style.sentences(
        goal.spent and f"Já foram gastos {goal.spent}, e há {goal.available} disponíveis.",
        goal.earned and f"Ela rendeu {goal.earned}.",
    )
    if goal.reached:
        when = goal.forecast and f" em {style.day(goal.forecast)}"
        held = f"{'juntaram' if goal.spent else 'têm'} {goal.saved}, de {goal.target}"
        return style.sentences(f"A meta {goal.name} foi alcançada{when or ''}: vocês {held}.", used)
    state = "está em dia" if goal.on_track else "está atrasada" if goal.pace else "ainda não ganhou ritmo"
    at_home = f" ({goal.remaining_at_home})" if goal.remaining_at_home not in (None, goal.remaining) else ""
    start = ", a partir do mês que vem" if goal.required != goal.required_monthly else ""
    return style.sentences(
        f"A meta {goal.name} {state}: vocês têm {goal.saved} de {goal.target} ({goal.percent}%),",
        f"e faltam {goal.remaining}{at_home}.",
        used,
        f"O prazo, {style.day(goal.deadline)}, já passou."
        if goal.overdue
        else f"Para chegar até {style.day(goal.deadline)}, é preciso guardar {goal.required} por mês{start}.",
        f"No ritmo de até agora, {goal.pace} por mês, ela fica pronta em {style.month(goal.forecast)} "
        f"({style.day(goal.forecast)})."
        if goal.forecast
        else "No ritmo de até agora, não há previsão de chegada.",
        goal.archived and "Ela está arquivada.",
    )


def feasibility(_: object, result: FeasibilityResult) -> str:
    verdict = {"feasible": "Dá, sim.", "tight": "Fica apertado.", "infeasible": "Do jeito que está, não dá."}
    return style.sentences(verdict.get(result.status), reasons(result))


def reasons(result: FeasibilityResult) -> str:
    if result.reason == "reached":
        return f"A meta {result.goal} já foi alcançada."
    required, until = result.required_monthly, style.day(result.deadline)
    if result.surplus is None:
        why = _UNKNOWN[str(result.reason)].format(currency=required.currency)
        return f"Ainda não dá para dizer: {why}. A meta {result.goal} pede {required} por mês até {until}."
    return style.sentences(
        f"O prazo da meta {result.goal}, {until}, já passou, e faltam {required}."
        if result.reason == "deadline_passed"
        else f"A meta {result.goal} pede {required} por mês até {until}. {_spare(result)}.",
        result.with_other_goals != result.status
        and f"Contando as metas que vêm antes, ela {STATUS[result.with_other_goals]}.",
        _ways_out(result),
        result.rate and f"Usei a cotação {style.rate(result.rate)}.",
        left_out(result.missing_rates),
    )


def left_out(missing_rates: list[str] | None) -> str:
    return f"As metas em {style.listed(missing_rates)} ficaram de fora, por falta de cotação." if missing_rates else ""


def _spare(result: FeasibilityResult) -> str:
    assert result.surplus is not None
    if result.surplus.minor < 0:
        spare = f"Os meses fecham, em média, {-result.surplus} no vermelho"
    else:
        spare = f"Se vocês guardarem tudo o que sobra, são {result.surplus} por mês"
    return f"{spare}: faltam {result.gap} por mês" if result.gap else spare


def _ways_out(result: FeasibilityResult) -> str:
    if not (ways := result.ways_out):
        return ""
    options = [
        ways.deadline
        and f"{'adiar' if ways.deadline > result.deadline else 'mudar o prazo'} para {style.day(ways.deadline)}",
        ways.monthly_cut and f"cortar {ways.monthly_cut} por mês",
        ways.rate and f"contar com a cotação {style.rate(ways.rate)}",
    ]
    found = [option for option in options if isinstance(option, str)]
    return f"Para caber: {style.listed(found, 'ou')}." if found else ""
