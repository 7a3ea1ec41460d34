"""The goals: how each has gone so far, with its deposits and withdrawals, and the months ahead."""

from decimal import Decimal

from fastapi import APIRouter, Request, Response

from ....app.features.goals.schemas import GoalList
from ....app.features.planning.schemas import Projection
from ....contexts.agent.finance.schemas import GoalStatus
from ....contexts.goal import Contribution, find_goal
from ..guard import SignedIn
from ..rendering import address, made_by, page

router = APIRouter()

_SHOWN, _SHOWN_ON_REQUEST = 20, 500
_RATE_PLACES = 8


@router.get("/metas")
def goals(request: Request, visitor: SignedIn) -> Response:
    listed, ahead = visitor.read("listGoals", GoalList), visitor.read("projection", Projection)
    return page(request, visitor, "goals.html", here="metas", goals=listed, ahead=ahead)


@router.get("/meta")
def goal(request: Request, visitor: SignedIn, nome: str = "", todos: str = "") -> Response:
    with visitor.reading() as uow:
        found = find_goal(uow.goals, nome or None)
        latest = sorted(found.contributions, key=lambda each: (each.on, each.id), reverse=True)
        latest = latest[: _SHOWN_ON_REQUEST if todos else _SHOWN]
        tools = made_by(uow, (each.id for each in latest))
    return page(
        request,
        visitor,
        "goal.html",
        here=address("meta", nome=found.name, todos=todos),
        goal=visitor.needs("goalStatus", GoalStatus, name=found.name),
        stored=found,
        entries=latest,
        made_by=tools,
        rate_paid=_rate_paid,
    )


def _rate_paid(entry: Contribution) -> Decimal | None:
    """So that correcting its date or its member leaves what it cost as it was."""
    return round(entry.cost.amount / entry.amount.amount, _RATE_PLACES) if entry.cost and entry.amount else None
