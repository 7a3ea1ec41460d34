"""The first screen, "como a gente está?": what can be spent, what needs attention, and whether the money lasts."""

from datetime import timedelta

from fastapi import APIRouter, Request, Response

from ....app.features.forecast.schemas import DailyForecast
from ....app.features.income.schemas import IncomeResult
from ....app.features.notices.schemas import Notices
from ....app.features.plan.schemas import BudgetStatus
from ....app.features.spending.schemas import ExpenseList
from ..guard import SignedIn
from ..rendering import page
from .plan import first_steps

router = APIRouter()

_LATEST_SHOWN = 4
_A_DAY = timedelta(days=1)


@router.get("/")
def today(request: Request, visitor: SignedIn) -> Response:
    with visitor.reading() as uow:
        day = uow.today
    income = visitor.read("income", IncomeResult)
    # The chart stops on the eve of payday, unless that leaves nothing to draw.
    payday = income.next_payday if income and income.next_payday and income.next_payday > day + _A_DAY else None
    return page(
        request,
        visitor,
        "today.html",
        here="",
        steps=first_steps(visitor),
        status=visitor.read("budgetStatus", BudgetStatus),
        notices=visitor.read("notices", Notices),
        payday=payday,
        forecast=visitor.read("dailyForecast", DailyForecast, until=payday and payday - _A_DAY),
        latest=visitor.read("listExpenses", ExpenseList, limit=_LATEST_SHOWN),
    )
