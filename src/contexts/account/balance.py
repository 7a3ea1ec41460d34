"""A balance: the latest one stated, plus what moved after it.

Ids sort in the order in which things were entered, which settles what came first within a day.
"""

from collections.abc import Iterable
from datetime import date

from attrs import field, frozen

from ...shared import Money, positive, total
from .account import Account
from .errors import FutureBalance, SameAccount


@frozen
class Movement:
    """Money that entered an account, or with a negative amount, left it."""

    account_id: str | None
    """None for an entry that moves no account."""
    amount: Money
    on: date
    id: str


@frozen
class StatedBalance:
    """What the bank showed."""

    id: str
    account_id: str
    amount: Money
    on: date

    def misses(self, movement: Movement) -> bool:
        """Whether a movement of its account is dated later, or on its day and was entered later."""
        return movement.account_id == self.account_id and (movement.on, movement.id) > (self.on, self.id)

    def brought_to(self, day: date, movements: Iterable[Movement]) -> Money:
        moved = (each.amount for each in movements if self.misses(each) and each.on <= day)
        return self.amount + total(moved, self.amount.currency)


@frozen
class AccountTransfer:
    id: str
    from_id: str
    to_id: str
    amount: Money = field(converter=positive)
    on: date


def state_balance(id: str, account: Account, amount: Money, on: date, today: date) -> StatedBalance:
    if on > today:
        raise FutureBalance(day=on)
    return StatedBalance(id, account.id, amount, on)


def transfer_between(id: str, source: Account, target: Account, amount: Money, on: date) -> AccountTransfer:
    if source == target:
        raise SameAccount(account=source.name)
    return AccountTransfer(id, source.id, target.id, amount, on)
