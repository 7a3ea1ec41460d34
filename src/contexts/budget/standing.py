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
    unpaid = list(lines)
    for charge in charges:
        if charge.amount.minor > 0 and Month.of(charge.on) == month:
            paid = _line_paid_by(charge, lines, unpaid)
            unpaid = [line for line in unpaid if line is not paid]
    bills = [Bill(line, month.day(line.due_day)) for line in unpaid if line.due_day]
    return sorted(bills, key=lambda bill: bill.due_on)


def _line_paid_by(charge: Charge, lines: list[PlannedLine], unpaid: list[PlannedLine]) -> PlannedLine | None:
    """In its category: the line that it names, else one of its amount, else the line with no name."""
    expense = charge.expense
    named = [line for line in lines if line.name and mentions(expense.description, line.name)]
    same_amount = [line for line in unpaid if line.amount == charge.amount]
    unnamed = [line for line in unpaid if not line.name]
    return next((line for line in (*named, *same_amount, *unnamed) if line.category == expense.category), None)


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
