"""Two phones, one bill: a form that pays or adds something sends the figure that it showed, and acts only on that."""

from collections.abc import Callable
from typing import Any

from ...app.features.bills.queries import planned_bills
from ...app.features.cards.queries import card_bills
from ...app.features.income.queries import earnings
from ...app.unit_of_work import UnitOfWork
from ...contexts.account import Loans
from ...shared import Money, fold, holding
from .errors import BadForm, InField, StalePage


def refuse_if_stale(tool: str, args: Any, shown: str, uow: UnitOfWork) -> None:
    """`args` are parsed, and `shown` is in minor units."""
    if tool not in _FIGURES:
        raise BadForm
    now = _FIGURES[tool](uow, args)
    if str(sum(each.minor for each in now)) == shown:
        return
    if now and tool in ("planExpense", "setIncome"):
        raise InField(
            f"Isso já está no plano, com {now[0]}. Para ficar com os dois, dê um nome a este; "
            "para trocar o valor, toque no que já existe.",
            "name",
        )
    raise StalePage


def _open_on_the_bill(uow: UnitOfWork, args: Any) -> list[Money]:
    month = args.month or uow.this_month
    line = uow.budget.bill(args.bill, month)
    return [bill.open for bill in planned_bills(uow, month, month) if bill.line.key == line.key]


def _left_on_the_card(uow: UnitOfWork, args: Any) -> list[Money]:
    month = args.month or uow.this_month
    return [card_bills(uow, uow.budget.card(args.card), month)[month].remaining]


def _received(uow: UnitOfWork, args: Any) -> list[Money]:
    month = uow.this_month
    return [each.received for each in earnings(uow, month, month).of(month, uow.household.member(args.member).id)]


def _replaced(uow: UnitOfWork, args: Any, entries: Any, owner: str) -> list[Money]:
    old = holding(entries, (owner, fold(args.name or "")), args.month or uow.this_month)
    return [old.amount] if old and not args.once else []


_FIGURES: dict[str, Callable[[UnitOfWork, Any], list[Money]]] = {
    "payBill": _open_on_the_bill,
    "skipBill": _open_on_the_bill,
    "payCardBill": _left_on_the_card,
    "recordIncome": _received,
    "recordSettlement": lambda uow, _: [each.amount for each in uow.household.settlements],
    "recordRepayment": lambda uow, args: [abs(uow.get(Loans).find(args.person).outstanding)],
    "planExpense": lambda uow, args: _replaced(uow, args, uow.budget.lines, fold(args.category)),
    "setIncome": lambda uow, args: _replaced(uow, args, uow.household.incomes, uow.household.member(args.member).id),
}
