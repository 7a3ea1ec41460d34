"""Amounts that hold from a month until their next change: planned lines and incomes."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import TypeVar

from attrs import evolve, frozen

from .errors import NegativeAmount
from .money import Money
from .month import Month
from .names import fold


@frozen(kw_only=True)
class Scheduled:
    """An amount from `since` on, or with `once`, an extra in that month alone."""

    amount: Money
    since: Month
    name: str | None = None
    once: bool = False

    def __attrs_post_init__(self) -> None:
        if self.amount.minor < 0:
            raise NegativeAmount(amount=self.amount)

    @property
    def key(self) -> tuple[str, ...]:
        """What makes two entries changes of the same thing."""
        return (fold(self.name or ""),)


S = TypeVar("S", bound=Scheduled)
T = TypeVar("T")


def reschedule(entries: tuple[S, ...], new: S) -> tuple[S, ...]:
    """A change replaces the one made for the same month. Extras add up, and an extra of zero clears them."""
    slot = (new.key, new.since, new.once)
    old = next((entry for entry in entries if (entry.key, entry.since, entry.once) == slot), None)
    if old and new.once and new.amount:
        new = evolve(new, amount=old.amount + new.amount)
    return (*(entry for entry in entries if entry is not old), new)


def in_force(entries: Iterable[S], month: Month) -> list[S]:
    latest: dict[tuple[str, ...], S] = {}
    extras = []
    for entry in entries:
        if entry.once:
            if entry.since == month:
                extras.append(entry)
        elif entry.since <= month and entry.since >= latest.get(key := entry.key, entry).since:
            latest[key] = entry
    return [entry for entry in (*latest.values(), *extras) if entry.amount]


def stepwise(entries: Iterable[Scheduled], value_in: Callable[[Month], T]) -> Callable[[Month], T]:
    """`value_in`, worked out once between two changes of `entries`, so a century costs no more than its changes."""
    steps = sorted({month for entry in entries for month in (entry.since, entry.since + (1 if entry.once else 0))})
    known: dict[int, T] = {}

    def remembered(month: Month) -> T:
        step = bisect_right(steps, month)
        if step not in known:
            known[step] = value_in(month)
        return known[step]

    return remembered
