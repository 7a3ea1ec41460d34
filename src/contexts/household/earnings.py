"""Planned income beside what arrived: what a month counts for, and which line newly arrived money belongs to."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from fractions import Fraction
from functools import partial

from attrs import evolve, frozen

from ...shared import Money, Month, fold, total, words
from .household import Household
from .income import Income, Receipt, ReceiptKind

_NEAR = Fraction(1, 5)
_EARLY_OR_LATE = timedelta(days=10)
_VERY_EARLY = timedelta(days=20)


@frozen(kw_only=True)
class Earning:
    """One planned line in one month, or one extra."""

    member_id: str
    month: Month
    name: str | None
    line: Income | None
    planned: Money
    received: Money
    account_id: str | None
    finished: bool

    @property
    def amount(self) -> Money:
        """The larger of plan and received; once the month is over, what was received, if anything was recorded."""
        return self.received or self.planned if self.finished else max(self.planned, self.received)

    @property
    def to_receive(self) -> Money:
        return Money.zero(self.planned.currency) if self.finished else self.amount - self.received

    @property
    def payday(self) -> date | None:
        return self.line.payday(self.month) if self.line else None

    @property
    def awaited(self) -> bool:
        """Whether more is to come. A salary that came a little under its plan has come."""
        return bool(self.to_receive) and not self.is_near(self.received)

    def is_near(self, amount: Money) -> bool:
        return abs(amount - self.planned).minor <= _NEAR * self.planned.minor


@frozen
class Earnings:
    household: Household
    receipts: Sequence[Receipt]
    """At least those of the months that will be asked about."""
    today: date

    def of(self, month: Month, member_id: str | None = None) -> list[Earning]:
        currency, lines = self.household.currency, self.household.incomes_in(month, member_id)
        arrived = [each for each in self.receipts if each.month == month and member_id in (None, each.member_id)]
        earning = partial(Earning, month=month, finished=month < Month.of(self.today))
        planned = [
            earning(
                member_id=line.member_id,
                name=line.name,
                line=line,
                planned=line.amount,
                received=total((each.amount for each in arrived if each.is_for(line)), currency),
                account_id=next((each.account_id for each in arrived if each.is_for(line)), line.account_id),
            )
            for line in lines
        ]
        extras = [
            earning(
                member_id=each.member_id,
                name=each.name,
                line=None,
                planned=Money.zero(currency),
                received=each.amount,
                account_id=each.account_id,
            )
            for each in arrived
            if not any(map(each.is_for, lines))
        ]
        return planned + extras

    def total(self, month: Month, account_ids: Collection[str] | None = None) -> Money:
        """Of all of it, or of what goes to those accounts."""
        chosen = (each for each in self.of(month) if account_ids is None or each.account_id in account_ids)
        return total((each.amount for each in chosen), self.household.currency)

    def line_for(self, member_id: str, amount: Money, on: date, name: str | None = None) -> Earning | None:
        """The line that `name` names, else the nearest unreceived one within 20%, else the one with no name."""
        lines = self._due_about(member_id, amount, on)

        def nearest(among: Iterable[Earning]) -> Earning | None:
            return min(among, key=lambda each: (bool(each.received), abs(each.planned - amount)), default=None)

        return (
            nearest(each for each in lines if name and fold(each.name or "") == fold(name))
            or nearest(each for each in lines if name and each.name and _names(name, each.name))
            or nearest(each for each in lines if not each.received and each.is_near(amount))
            or nearest(each for each in lines if not each.name and each.line and not each.line.once)
        )

    def receipt(
        self, id: str, member_id: str, amount: Money, on: date, *, name: str | None = None, extra: bool = False
    ) -> Receipt:
        """Money that arrived, with the month, name and account of the line that it belongs to."""
        new = Receipt(id=id, member_id=member_id, amount=amount, on=on, month=Month.of(on), name=name)
        found = None if extra else self.line_for(member_id, amount, on, name)
        if found is None or found.line is None:
            return new
        kind: ReceiptKind = "once" if found.line.once else "recurring"
        return evolve(new, month=found.month, kind=kind, name=found.name, account_id=found.line.account_id)

    def next_pay(self, since: Month, member_id: str | None = None, *, but: Collection[str] = ()) -> Earning | None:
        """The next pay that is still awaited, leaving out what goes to the accounts in `but`."""
        first = max(since, Month.of(self.today))
        coming = (each for month in first.through(first + 2) for each in self.of(month, member_id))
        dated = {
            each: each.payday
            for each in coming
            if each.payday and each.payday >= self.today and each.awaited and each.account_id not in but
        }
        return min(dated, key=dated.__getitem__, default=None)

    def _due_about(self, member_id: str, amount: Money, on: date) -> list[Earning]:
        """Each line in the month of that day, or in the one beside it if this is its pay, come early or late."""
        month = Month.of(on)
        chosen = {(each.line.key, each.line.once): each for each in self.of(month, member_id) if each.line}
        for other in (*self.of(month + 1, member_id), *self.of(month - 1, member_id)):
            if not (other.line and other.payday) or other.received:
                continue
            own, gap = chosen.get(key := (other.line.key, other.line.once)), abs(other.payday - on)
            nearer = gap <= _EARLY_OR_LATE and not (own and own.payday and abs(own.payday - on) <= gap)
            again = own and own.received and other.month > month and gap <= _VERY_EARLY and other.is_near(amount)
            if nearer or again:
                chosen[key] = other
        return list(chosen.values())


def _names(said: str, line: str) -> bool:
    """By whole words, either way round. A bare "salário" does not name the "13º salário"."""
    mine, its = set(words(said)), set(words(line))
    return bool(its and its <= mine) or (bool(mine - {"salario"}) and mine <= its)
