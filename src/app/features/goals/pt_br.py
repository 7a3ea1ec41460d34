"""What this feature says to the couple."""

from datetime import date

from ....contexts.agent.finance.schemas import GoalStatus
from ....contexts.agent.pt_br import style
from ....contexts.goal import Contribution, Goal
from ..pt_br import details, into, out_of
from .schemas import GoalList


def goal_list(_: object, found: GoalList) -> str:
    if not found.goals:
        return "Vocês não têm nenhuma meta em andamento."
    heading = f"Vocês têm {style.counted(len(found.goals) + found.omitted, 'meta')}. No ritmo de até agora:"
    return style.bullets(heading, map(_progress, found.goals), found.omitted)


def _progress(goal: GoalStatus) -> str:
    state = "alcançada" if goal.reached else "em dia" if goal.on_track else "atrasada" if goal.pace else "sem aportes"
    return f"{goal.name}: {goal.saved} de {goal.target} ({goal.percent}%), até {style.day(goal.deadline)}, {state}"


def goal_created(goal: Goal, account: str | None) -> str:
    return f"Nova meta: {details(_goal(goal, account), goal.opening and f'com {goal.opening} já guardados')}."


def goal_updated(old: Goal, new: Goal, accounts: tuple[str | None, str | None]) -> str:
    return f"Alteração de meta: {_goal(new, accounts[1])}. Antes: {_goal(old, accounts[0])}."


def contributed(goal: Goal, made: Contribution, member: str | None, account: str | None, today: date) -> str:
    given, other = (made.original, made.amount) if made.original else (made.amount, made.cost)
    amount = f"{abs(given)} ({abs(other)})" if other and other != given else f"{abs(given)}"
    put_in = made.amount.minor > 0
    what = f"Aporte de {amount} na" if put_in else f"Retirada de {amount} da"
    said = details(
        f"Rendimento de {made.amount} na meta {goal.name}" if made.kind == "yield" else f"{what} meta {goal.name}",
        f"em {style.day(made.on)}",
        made.kind != "yield" and member and f"por {member}",
        out_of(account) if put_in else into(account),
    )
    return f"{said}. Ela fica com {goal.available(today)}."


def _goal(goal: Goal, account: str | None) -> str:
    return details(
        goal.name,
        f"{goal.target} até {style.day(goal.deadline)}",
        goal.refill and "uma reserva que se repõe",
        account and f"guardada em {account}",
        goal.archived and "arquivada",
    )
