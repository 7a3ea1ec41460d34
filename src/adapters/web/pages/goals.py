"""The goals: how each has gone so far, and the months ahead."""

from fastapi import APIRouter, Request, Response

from ....app.features.goals.schemas import GoalList
from ....app.features.planning.schemas import Projection
from ..chart import chart_of
from ..guard import SignedIn
from ..rendering import page

router = APIRouter()


@router.get("/metas")
def goals(request: Request, visitor: SignedIn) -> Response:
    ahead = visitor.read("projection", Projection)
    has_figures = ahead and any(each.income or each.outflow for each in ahead.months)
    return page(
        request,
        visitor,
        "goals.html",
        here="metas",
        goals=visitor.read("listGoals", GoalList),
        ahead=ahead,
        chart=chart_of(ahead) if ahead and has_figures else None,
    )
