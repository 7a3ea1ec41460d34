"""Paying the partner's card bill."""

from collections.abc import Iterable

from ..account import Accounts
from ..budget import Budget, CardPayment
from ..household import Settlement


def bills_covered(payments: Iterable[CardPayment], budget: Budget, accounts: Accounts) -> list[Settlement]:
    """A card's purchases count as paid by its owner, so whoever else pays its bill is handing them money."""
    found = []
    for payment in payments:
        payer_id = accounts.with_id(payment.account_id).owner_id if payment.account_id else None
        owner_id = budget.card_with_id(payment.card_id).owner_id
        if payer_id and owner_id and payer_id != owner_id and payment.amount.minor > 0:
            found.append(Settlement(payment.id, payer_id, owner_id, payment.amount, payment.on))
    return found
