"""Gathering a card's bills. Those that were due before the card was added are history, and are not read."""

from datetime import date

from ....contexts.agent.wire import FIRST_YEAR
from ....contexts.budget import Card, CardBills
from ....shared import Month
from ...repositories.budget import CARD_PAYMENTS
from ...unit_of_work import UnitOfWork

_LONG_AGO = date(FIRST_YEAR, 1, 1)


def card_bills(uow: UnitOfWork, card: Card, including: Month | None = None) -> CardBills:
    payments = uow.repository(CARD_PAYMENTS).all(card_id=card.id)
    history_until = uow.budget.history_until
    known_since = Month.of(min(card.added_on or max(history_until, _LONG_AGO), uow.today)) - 1
    since = min([known_since, including or known_since, *(payment.bill for payment in payments)])
    return CardBills(card, uow.expenses.billed(card, since, history_until), payments, uow.today, uow.currency)
