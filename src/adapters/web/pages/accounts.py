"""Accounts, cards with their bills, and loans."""

from fastapi import APIRouter, Request, Response

from ....app.features.accounts.schemas import Balances
from ....app.features.cards.queries import card_bills
from ....app.features.cards.schemas import CardBillResult, CardList
from ....app.features.loans.schemas import LoanList
from ....app.features.spending.schemas import ListedExpense
from ....app.repositories.accounts import TRANSFERS
from ....app.repositories.budget import CARD_PAYMENTS
from ....contexts.account import Loans
from ....contexts.budget import ExpenseQuery
from ....shared import printable
from ..guard import SignedIn
from ..rendering import address, made_by, page

router = APIRouter()

_ENTRIES_SHOWN = 20
_ITEMS_SHOWN = 500


@router.get("/contas")
def accounts(request: Request, visitor: SignedIn) -> Response:
    with visitor.reading() as uow:
        transfers = uow.repository(TRANSFERS).all(order=("-id",), limit=_ENTRIES_SHOWN)
        tools = made_by(uow, (each.id for each in transfers))
        closed_accounts = [each.name for each in uow.accounts.all if each.archived]
        closed_cards = [each.name for each in uow.budget.cards if each.archived]
        overdue = {each.name: card_bills(uow, each).oldest_overdue for each in uow.budget.cards}
    return page(
        request,
        visitor,
        "accounts.html",
        here="contas",
        balances=visitor.read("balances", Balances),
        listed=visitor.read("listCards", CardList),
        transfers=transfers,
        made_by=tools,
        closed_accounts=closed_accounts,
        closed_cards=closed_cards,
        overdue=overdue,
    )


@router.get("/emprestimos")
def loans(request: Request, visitor: SignedIn) -> Response:
    with visitor.reading() as uow:
        entries = uow.get(Loans).entries[::-1][:_ENTRIES_SHOWN]
        tools = made_by(uow, (each.id for each in entries))
    listed = visitor.read("loans", LoanList)
    return page(request, visitor, "loans.html", here="emprestimos", loans=listed, entries=entries, made_by=tools)


@router.get("/cartao")
def card(request: Request, visitor: SignedIn, nome: str = "", m: str = "") -> Response:
    visitor.require("cardBill")
    with visitor.reading() as uow:
        unpaid = card_bills(uow, uow.budget.card(printable(nome) or None)).oldest_unpaid
    bill = visitor.needs("cardBill", CardBillResult, card=nome or None, month=m or unpaid)
    with visitor.reading() as uow:
        found = uow.budget.card(bill.card)
        # The tool lists only the first items, and a bill is checked whole.
        charges = uow.expenses.charges(ExpenseQuery(card_id=found.id, bill=bill.month), limit=_ITEMS_SHOWN)
        items = [ListedExpense.of(charge, uow) for charge in charges]
        payments = [each for each in uow.repository(CARD_PAYMENTS).all(card_id=found.id) if each.bill == bill.month]
        tools = made_by(uow, (each.id for each in payments))
    return page(
        request,
        visitor,
        "card.html",
        here=address("cartao", nome=found.name, m=bill.month),
        card=found,
        bill=bill,
        unpaid=unpaid,
        items=items,
        payments=payments,
        made_by=tools,
    )
