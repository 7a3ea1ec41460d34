"""Where a month stands: the plan against what was spent, and the bills still to be paid."""

from collections.abc import Iterable
from datetime import date

from attrs import frozen

from ...shared import Money, Month, mentions, total
from .budget import Budget, PlannedLine
from .expense import CategoryTotal, Charge


@frozen
class Bill:
    line: PlannedLine
    due_on: date


@frozen
class Standing:
    expected: Money
    actual: Money
    open_bills: Money

    @classmethod
    def zero(cls, currency: str) -> "Standing":
        nothing = Money.zero(currency)
        return cls(expected=nothing, actual=nothing, open_bills=nothing)

    @property
    def remaining(self) -> Money:
        return self.expected - self.actual

    @property
    def free(self) -> Money:
        """What can still be spent once the open bills are paid."""
        return self.remaining - self.open_bills

    def __add__(self, other: "Standing") -> "Standing":
        return Standing(self.expected + other.expected, self.actual + other.actual, self.open_bills + other.open_bills)


def open_bills(budget: Budget, month: Month, charges: Iterable[Charge]) -> list[Bill]:
    """The month's bills for which no expense is recorded, soonest first."""
    lines = budget.lines_in(month)
    spent = [charge for charge in charges if charge.amount.minor > 0 and Month.of(charge.on) == month]
    bills = [
        Bill(line, month.day(line.due_day))
        for category in {line.category for line in lines if line.due_day}
        for line in _unpaid(
            [line for line in lines if line.category == category],
            [charge for charge in spent if charge.expense.category == category],
        )
        if line.due_day
    ]
    return sorted(bills, key=lambda bill: (bill.due_on, bill.line.key))


def _unpaid(lines: list[PlannedLine], charges: list[Charge]) -> list[PlannedLine]:
    """A charge pays one line of its category: one that it names, else one of its amount, else one with no name.

    The surest matches are all made first, so the order in which the expenses came does not matter.
    """
    unpaid = list(lines)
    charges = sorted(charges, key=lambda charge: -charge.amount.minor)

    def pay(charge: Charge, candidates: Iterable[PlannedLine]) -> bool:
        nearest = min(candidates, key=lambda line: abs(line.amount - charge.amount), default=None)
        if nearest:
            unpaid.remove(nearest)
        return nearest is not None

    for charge in charges:
        pay(charge, (line for line in unpaid if _names(charge, line)))
    unnamed = [charge for charge in charges if not any(_names(charge, line) for line in lines)]
    left = [charge for charge in unnamed if not pay(charge, (line for line in unpaid if line.amount == charge.amount))]
    for charge in left:
        pay(charge, (line for line in unpaid if not line.name))
    return unpaid


def _names(charge: Charge, line: PlannedLine) -> bool:
    return line.name is not None and mentions(charge.expense.description, line.name)


def standings(
    budget: Budget, month: Month, spent: Iterable[CategoryTotal], bills: Iterable[Bill]
) -> dict[str, Standing]:
    """Every category that was planned or spent on in the month, the largest first."""
    zero = Money.zero(budget.currency)
    planned, owed = budget.expected_by_category(month), list(bills)
    actual: dict[str, Money] = {}
    for each in spent:
        actual[each.category] = actual.get(each.category, zero) + each.amount
    found = {
        category: Standing(
            planned.get(category, zero),
            actual.get(category, zero),
            total((bill.line.amount for bill in owed if bill.line.category == category), budget.currency),
        )
        for category in sorted({*planned, *actual})
    }
    return dict(sorted(found.items(), key=lambda item: -max(item[1].expected, item[1].actual)))
