"""Finding expenses, changing one, and a category over the months."""

from contextlib import suppress
from datetime import date
from functools import partial

from fastapi import APIRouter, Request, Response

from ....app.errors import NotAnAmount, UnknownExpense
from ....app.features.plan.schemas import BudgetStatus
from ....app.features.spending.schemas import ExpenseList, Spending
from ....app.fields import typed_amount
from ....contexts.agent.wire import LAST_YEAR
from ....shared import Month, printable
from ..guard import SignedIn
from ..rendering import address, page, redirect
from ..site import Visitor
from .actions import OUR_PAGE
from .month import month_asked

router = APIRouter()

_SHOWN, _SHOWN_ON_REQUEST = 40, 500
_TREND_MONTHS = 12


@router.get("/gastos")
def expenses(request: Request, visitor: SignedIn, m: str = "", busca: str = "", todos: str = "") -> Response:
    """A search goes through every month."""
    period, search = month_asked(visitor, m), busca.strip()
    asked = {"until": date(LAST_YEAR, 12, 31).isoformat(), "search": search} if search else {"month": str(period)}
    limit, spent = _SHOWN_ON_REQUEST if todos else _SHOWN, None
    with suppress(NotAnAmount):
        amount = typed_amount(search)
        by_amount = asked | {"search": None, "minAmount": amount, "maxAmount": amount}
        spent = visitor.read("listExpenses", ExpenseList, limit=limit, **by_amount)
    if not (spent and spent.count):  # "99" is also a shop
        spent = visitor.read("listExpenses", ExpenseList, limit=limit, **asked)
    here = address("gastos", m=period, busca=search, todos=todos)
    return page(request, visitor, "expenses.html", here=here, period=period, search=search, spent=spent)


@router.get("/gasto")
def expense(request: Request, visitor: SignedIn, id: str = "", volta: str = "") -> Response:
    visitor.require("listExpenses")
    with visitor.reading() as uow:
        found = uow.expenses.get(printable(id))
        if found is None:
            raise UnknownExpense(id=id)
        names = {
            "card": uow.card_name(found),
            "account": uow.account_name(found.account_id),
            "goal": uow.goals.with_id(found.goal_id).name if found.goal_id else None,
            "payer": uow.member_name(found.payer_id),
        }
        hidden = found.private and not uow.privacy.sees(found.payer_id)
    back = volta if volta and OUR_PAGE.fullmatch(volta) else "gastos"
    here = address("gasto", id=id, volta=back)
    return page(request, visitor, "expense.html", here=here, back=back, expense=found, names=names, hidden=hidden)


@router.get("/categoria")
def category(request: Request, visitor: SignedIn, nome: str = "", m: str = "") -> Response:
    """One whose last expense has just been filed elsewhere no longer exists, and the month reports that change."""
    period = month_asked(visitor, m)
    with visitor.reading() as uow:
        current, exists = uow.this_month, nome in uow.categories
    if not exists:
        return redirect(request, f"mes?{request.url.query}")
    return page(
        request,
        visitor,
        "category.html",
        here=address("categoria", nome=nome, m=period),
        name=nome,
        period=period,
        status=visitor.read("budgetStatus", BudgetStatus, month=period, category=nome),
        trend=_trend(visitor, nome, current if 0 <= current.since(period) < _TREND_MONTHS else period),
        spent=visitor.read("listExpenses", ExpenseList, month=period, category=nome, limit=_SHOWN_ON_REQUEST),
    )


def _trend(visitor: Visitor, category: str, last: Month) -> Spending | None:
    """From its first month with spending, since those before the couple began would pull the average down."""
    since = partial(visitor.read, "spending", Spending, toMonth=last, category=category)
    year = since(month=last - (_TREND_MONTHS - 1))
    return year and since(month=next((each.month for each in year.months if each.total), last))
