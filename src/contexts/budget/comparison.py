"""Two months side by side, with the expenses that explain the difference."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date

from attrs import frozen

from ...shared import Money, Month, total
from .expense import Charge
from .query import ExpenseQuery
from .search import shop_name

_EXPLAINING = 3


@frozen
class Difference:
    category: str
    total: Money
    other: Money
    explained_by: Sequence[Charge]
    """In the dearer of the two months: the largest charges at the shops where it took more."""

    @property
    def change(self) -> Money:
        return self.total - self.other


def comparable(month: Month, other: Month, today: date) -> tuple[ExpenseQuery, ExpenseQuery]:
    """An unfinished month stands beside the same days of the other."""
    last_day = today.day if Month.of(today) in (month, other) else 31
    return (
        ExpenseQuery(since=month.first_day, until=month.day(last_day)),
        ExpenseQuery(since=other.first_day, until=other.day(last_day)),
    )


def differences(charges: Sequence[Charge], others: Sequence[Charge], currency: str) -> list[Difference]:
    """For each category of either month, the largest change first."""
    sides: dict[str, tuple[list[Charge], list[Charge]]] = defaultdict(lambda: ([], []))
    for side, its in enumerate((charges, others)):
        for charge in its:
            sides[charge.expense.category][side].append(charge)
    found = []
    for category, (ours, theirs) in sorted(sides.items()):
        here, there = (total((each.amount for each in side), currency) for side in (ours, theirs))
        explaining = [] if here == there else _explaining(*((ours, theirs) if here > there else (theirs, ours)))
        found.append(Difference(category, here, there, explaining))
    return sorted(found, key=lambda each: -abs(each.change))


def _explaining(dearer: Sequence[Charge], cheaper: Sequence[Charge]) -> list[Charge]:
    rise: Counter[str] = Counter()
    for sign, charges in ((1, dearer), (-1, cheaper)):
        for charge in charges:
            rise[shop_name(charge.expense.description)] += sign * charge.amount.minor

    def weight(charge: Charge) -> int:
        return min(charge.amount.minor, rise[shop_name(charge.expense.description)])

    return sorted((charge for charge in dearer if weight(charge) > 0), key=weight, reverse=True)[:_EXPLAINING]
