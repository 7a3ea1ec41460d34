"""What this feature says to the couple."""

from datetime import date

from ....contexts.agent.finance.schemas import GoalStatus
from ....contexts.agent.pt_br import style
from ....contexts.goal import Contribution, Goal
from .schemas import GoalList


def goal_list(_: object, found: GoalList) -> str:
    if not found.goals:
        return "Vocês não têm nenhuma meta em andamento."
    heading = f"Vocês têm {style.counted(len(found.goals) + found.omitted, 'meta')}. No ritmo de até agora:"
    return style.bullets(heading, map(_progress, found.goals), found.omitted)


def _progress(goal: GoalStatus) -> str:
    state = "alcançada" if goal.reached else "em dia" if goal.on_track else "atrasada" if goal.pace else "sem aportes"
    return f"{goal.name}: {goal.saved} de {goal.target} ({goal.percent}%), até {style.day(goal.deadline)}, {state}"


def goal_created(goal: Goal) -> str:
    return f"Nova meta: {_goal(goal)}{f', com {goal.opening} já guardados' if goal.opening else ''}."


def goal_updated(old: Goal, new: Goal) -> str:
    return f"Alteração de meta: {_goal(new)}. Antes: {_goal(old)}."


def contributed(goal: Goal, made: Contribution, member: str | None, today: date) -> str:
    amount = f"{abs(made.original)} ({abs(made.amount)})" if made.original else f"{abs(made.amount)}"
    what = f"Aporte de {amount} na" if made.amount.minor > 0 else f"Retirada de {amount} da"
    who = f", por {member}" if member else ""
    return f"{what} meta {goal.name}, em {style.day(made.on)}{who}. Ela fica com {goal.saved(today)}."


def _goal(goal: Goal) -> str:
    return f"{goal.name}, {goal.target} até {style.day(goal.deadline)}{', arquivada' if goal.archived else ''}"
