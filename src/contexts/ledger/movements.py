"""How each kind of entry moves the accounts."""

from collections.abc import Iterable
from typing import TypeAlias

from ...shared import Money
from ..account import AccountTransfer, LoanEntry, Movement
from ..budget import CardPayment, Charge
from ..goal import Contribution
from ..household import Receipt, Settlement

Moving: TypeAlias = AccountTransfer | CardPayment | Charge | Contribution | LoanEntry | Receipt | Settlement


def movements_of(entries: Iterable[Moving]) -> list[Movement]:
    return [
        Movement(account_id, amount, entry.on, entry.expense.id if isinstance(entry, Charge) else entry.id)
        for entry in entries
        for account_id, amount in _effects(entry)
        if account_id and amount
    ]


def _effects(entry: Moving) -> list[tuple[str | None, Money]]:
    match entry:
        case Charge():
            return [(entry.expense.account_id, -entry.amount)]
        case Receipt():
            return [(entry.account_id, entry.amount)]
        case CardPayment() | LoanEntry():
            return [(entry.account_id, -entry.amount)]
        case AccountTransfer():
            return [(entry.from_id, -entry.amount), (entry.to_id, entry.amount)]
        case Settlement():
            return [(entry.from_account_id, -entry.amount), (entry.to_account_id, entry.amount)]
        case Contribution():
            return [(entry.account_id, -entry.cost), (entry.held_in, entry.cost)] if entry.cost else []
