"""The month: what is free, the plan against what was spent, open bills, who owes whom, and the expenses."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from ....app.tools.bills import UpcomingBills
from ....app.tools.members import Settlement
from ....app.tools.plan import BudgetStatus
from ....app.tools.spending import ExpenseList
from ....contexts.agent.wire import read_month
from ..guard import SignedIn
from ..rendering import page

router = APIRouter()

_EXPENSES_SHOWN, _EXPENSES_SHOWN_ON_REQUEST = 40, 500


@router.get("/mes")
def month(request: Request, visitor: SignedIn, m: str = "", busca: str = "", todos: str = "") -> Response:
    with visitor.home.reading() as books:
        current = books.this_month
    period, search = read_month(m) if m else current, busca.strip()
    limit = _EXPENSES_SHOWN_ON_REQUEST if todos else _EXPENSES_SHOWN
    asked = {name: value for name, value in {"m": period, "busca": search, "todos": todos}.items() if value}
    return page(
        request,
        visitor,
        "month.html",
        period=period,
        search=search,
        shows_all=bool(todos),
        here=f"mes?{urlencode(asked)}",
        status=visitor.read("budgetStatus", BudgetStatus, month=period),
        spent=visitor.read("listExpenses", ExpenseList, month=period, search=search or None, limit=limit),
        # Both are as of today, so they would mislead beside another month.
        bills=visitor.read("upcomingBills", UpcomingBills) if period == current else None,
        owing=visitor.read("settlement", Settlement) if period == current else None,
    )
