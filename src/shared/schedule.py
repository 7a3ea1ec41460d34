"""Amounts that hold from a month until their next change: planned lines and incomes."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from attrs import evolve, frozen

from .errors import BadEnd, BadInterval, NegativeAmount
from .money import Money, Rounding
from .month import Month
from .names import fold

MAX_EVERY = 120


@frozen(kw_only=True)
class Scheduled:
    """An amount from `since` on, or with `once`, an extra in that month alone."""

    amount: Money
    since: Month
    name: str | None = None
    once: bool = False
    every: int = 1
    """It recurs in `since`, and every so many months after."""
    resumes: bool = False
    """It brings back what held before a passing change."""

    def __attrs_post_init__(self) -> None:
        if self.amount.minor < 0:
            raise NegativeAmount(amount=self.amount)
        if not 1 <= self.every <= MAX_EVERY:
            raise BadInterval(every=self.every, limit=MAX_EVERY)

    @property
    def key(self) -> tuple[str, ...]:
        """What makes two entries changes of the same thing."""
        return (fold(self.name or ""),)

    def next_time(self, month: Month) -> Month:
        """The first month, from that one on, in which it recurs."""
        return max(self.since, month + -month.since(self.since) % self.every)


S = TypeVar("S", bound=Scheduled)
T = TypeVar("T")


def reschedule(entries: tuple[S, ...], new: S) -> tuple[S, ...]:
    """A change replaces the one made for the same month. Extras add up, and an extra of zero clears them."""
    slot = (new.key, new.since, new.once)
    old = next((entry for entry in entries if (entry.key, entry.since, entry.once) == slot), None)
    if old and new.once and new.amount:
        new = evolve(new, amount=old.amount + new.amount)
    return (*(entry for entry in entries if entry is not old), new)


def change(entries: tuple[S, ...], new: S, until: Month | None, *, ends_if_same: bool) -> tuple[S, ...]:
    """`reschedule`, with a last month, after which what held before returns. If that is no different, it may end."""
    if until and (new.once or until < new.since):
        raise BadEnd(since=new.since, until=until)
    if new.once:
        return reschedule(entries, new)
    later = [entry for entry in entries if entry.key == new.key and not entry.once and entry.since > new.since]
    if until is None:  # a lasting change made during a passing one outlasts it
        following = min(later, key=lambda entry: entry.since, default=None)
        return reschedule(tuple(each for each in entries if not (each is following and each.resumes)), new)
    before = holding(entries, new.key, until + 1)
    if before and before.amount and not (ends_if_same and before.amount == new.amount):
        after = evolve(before, since=before.next_time(until + 1), resumes=before.resumes or before.since <= until)
    else:
        after = evolve(new, since=until + 1, amount=Money.zero(new.amount.currency))
    overruled = [entry for entry in later if entry.since <= until]
    return reschedule(reschedule(tuple(each for each in entries if each not in overruled), new), after)


def holding(entries: Iterable[S], key: tuple[str, ...], month: Month) -> S | None:
    """The latest change of that thing up to a month, whether or not it recurs in it."""
    earlier = (entry for entry in entries if not entry.once and entry.since <= month and entry.key == key)
    return max(earlier, key=lambda entry: entry.since, default=None)


def in_force(entries: Iterable[S], month: Month) -> list[S]:
    latest: dict[tuple[str, ...], S] = {}
    extras = []
    for entry in entries:
        if entry.once:
            if entry.since == month:
                extras.append(entry)
        elif entry.since <= month and entry.since >= latest.get(key := entry.key, entry).since:
            latest[key] = entry
    return [
        entry for entry in (*latest.values(), *extras) if entry.amount and not month.since(entry.since) % entry.every
    ]


def raised(amount: Money, percent: Decimal) -> Money:
    """To the nearest cent, and held to the limit on amounts that enter."""
    return Money.of(amount.times(1 + Fraction(percent) / 100, Rounding.HALF_EVEN).amount, amount.currency)


def stepwise(
    entries: Collection[Scheduled], value_in: Callable[[Month], T], exceptions: Iterable[Month] = ()
) -> Callable[[Month], T]:
    """`value_in`, worked out once for months that are alike, so a century costs no more than its changes."""
    single = [*exceptions, *(entry.since for entry in entries if entry.once)]
    steps = sorted({*single, *(month + 1 for month in single), *(entry.since for entry in entries)})
    cycles = [entry for entry in entries if entry.every > 1]
    known: dict[tuple[int, ...], T] = {}

    def remembered(month: Month) -> T:
        kind = (bisect_right(steps, month), *(not month.since(entry.since) % entry.every for entry in cycles))
        if kind not in known:
            known[kind] = value_in(month)
        return known[kind]

    return remembered
