"""The month: what is free, the plan against what was spent, open bills, who owes whom, and the expenses."""

from functools import partial
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from ....app.features.bills.schemas import DueBill, UpcomingBills
from ....app.features.plan.schemas import BudgetStatus
from ....app.features.settling.schemas import Settlement
from ....app.features.spending.schemas import ExpenseList
from ....contexts.agent.wire import read_month
from ....contexts.budget import Budget
from ....shared import Month
from ..guard import SignedIn
from ..rendering import page

router = APIRouter()

_EXPENSES_SHOWN, _EXPENSES_SHOWN_ON_REQUEST = 40, 500


@router.get("/mes")
def month(request: Request, visitor: SignedIn, m: str = "", busca: str = "", todos: str = "") -> Response:
    with visitor.tenant.reading() as uow:
        current, budget = uow.this_month, uow.budget
    period, search = read_month(m) if m else current, busca.strip()
    limit = _EXPENSES_SHOWN_ON_REQUEST if todos else _EXPENSES_SHOWN
    asked = {name: value for name, value in {"m": period, "busca": search, "todos": todos}.items() if value}
    return page(
        request,
        visitor,
        "month.html",
        period=period,
        category_of=partial(_category_of, budget),
        search=search,
        shows_all=bool(todos),
        here=f"mes?{urlencode(asked)}",
        status=visitor.read("budgetStatus", BudgetStatus, month=period),
        spent=visitor.read("listExpenses", ExpenseList, month=period, search=search or None, limit=limit),
        # Both are as of today, so they would mislead beside another month.
        bills=visitor.read("upcomingBills", UpcomingBills) if period == current else None,
        owing=visitor.read("settlement", Settlement) if period == current else None,
    )


def _category_of(budget: Budget, bill: DueBill) -> str | None:
    """Left to the filing rules, a payment could land in another category, and the bill would stay open."""
    lines = budget.lines_in(Month.of(bill.due_on))
    return next((line.category for line in lines if (line.label, line.amount) == (bill.name, bill.amount)), None)
