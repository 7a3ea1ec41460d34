"""The month: what is free, the plan against what was spent, open bills, what came in, and the month before."""

from fastapi import APIRouter, Request, Response

from ....app.features.bills.schemas import UpcomingBills
from ....app.features.income.schemas import IncomeResult
from ....app.features.plan.schemas import BudgetStatus
from ....app.features.trends.schemas import Comparison
from ....app.repositories.household import RECEIPTS
from ....contexts.agent.wire import read_month
from ....shared import Month
from ..guard import SignedIn
from ..rendering import address, made_by, page
from ..site import Visitor

router = APIRouter()


@router.get("/mes")
def month(request: Request, visitor: SignedIn, m: str = "") -> Response:
    period = month_asked(visitor, m)
    with visitor.reading() as uow:
        current = uow.this_month
        bill_names = {(line.label, line.category): uow.budget.bill_name(line) for line in uow.budget.lines}
        receipts = uow.repository(RECEIPTS).all(month=str(period))
        tools = made_by(uow, (each.id for each in receipts))
    return page(
        request,
        visitor,
        "month.html",
        here=address("mes", m=m and period),
        period=period,
        status=visitor.read("budgetStatus", BudgetStatus, month=period),
        # They are as of today, so they would mislead beside another month.
        upcoming=visitor.read("upcomingBills", UpcomingBills) if period == current else None,
        bill_names=bill_names,
        income=visitor.read("income", IncomeResult, month=period),
        receipts=receipts,
        made_by=tools,
        compared=visitor.read("compareMonths", Comparison, month=period) if period <= current else None,
    )


def month_asked(visitor: Visitor, text: str) -> Month:
    with visitor.reading() as uow:
        return read_month(text) if text else uow.this_month
