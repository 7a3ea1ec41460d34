"""Settling up: what each member paid toward shared expenses, against their share of them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from attrs import frozen

from ...shared import Money, Month
from .errors import NothingToSettle
from .household import Household, Member
from .pix import pix_code


@frozen
class SharedPayment:
    """What one member paid toward shared expenses in a month."""

    month: Month
    member_id: str
    amount: Money


@frozen
class Balance:
    member: Member
    paid: Money
    share: Money
    settled: Money
    """Settlements handed over, less those received."""

    @property
    def net(self) -> Money:
        """Positive when the others owe this member."""
        return self.paid - self.share + self.settled


@frozen
class Transfer:
    payer: Member
    payee: Member
    amount: Money

    @property
    def pix(self) -> str | None:
        """The code that pays it, if it is in reais and its payee has a key."""
        key, name = self.payee.pix_key, self.payee.full_name or self.payee.name
        return pix_code(key, name, self.amount) if key and self.amount.currency == "BRL" else None


def balances(household: Household, payments: Iterable[SharedPayment], *, through: Month) -> list[Balance]:
    """Each month's shared total is allocated once, so the balances sum to zero."""
    currency = household.currency
    by_month: Counter[Month] = Counter()
    paid: Counter[str] = Counter()
    share: Counter[str] = Counter()
    settled: Counter[str] = Counter()
    for payment in payments:
        if payment.month <= through:
            by_month[payment.month] += payment.amount.expect(currency).minor
            paid[payment.member_id] += payment.amount.minor
    for month, shared in by_month.items():
        for member_id, part in household.shares_of(Money(shared, currency), month).items():
            share[member_id] += part.minor
    for settlement in household.settlements:
        if settlement.on <= through.last_day:
            settled[settlement.payer_id] += settlement.amount.minor
            settled[settlement.payee_id] -= settlement.amount.minor
    return [
        Balance(member, *(Money(tally[member.id], currency) for tally in (paid, share, settled)))
        for member in household.members
    ]


def transfers(owing: Sequence[Balance]) -> list[Transfer]:
    """The deepest debtor pays the largest creditor until all are even: fewer transfers than members."""
    net = {balance.member: balance.net for balance in owing}
    suggested = []
    while net and min(net.values()).minor < 0 < max(net.values()).minor:
        payer, payee = min(net, key=net.__getitem__), max(net, key=net.__getitem__)
        amount = min(-net[payer], net[payee])
        suggested.append(Transfer(payer, payee, amount))
        net[payer] += amount
        net[payee] -= amount
    return suggested


def owed_between(owing: Sequence[Balance], payer: Member, payee: Member) -> Money:
    """All that one member can settle with another: what the one owes, up to what the other is owed."""
    net = {balance.member.id: balance.net for balance in owing}
    if (amount := min(-net[payer.id], net[payee.id])).minor <= 0:
        raise NothingToSettle(payer=payer.name, payee=payee.name)
    return amount
