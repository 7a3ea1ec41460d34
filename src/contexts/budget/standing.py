"""Where a month stands: the plan against what was spent, and what that leaves."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache

from attrs import frozen

from ...shared import Money, Month, Rounding, total
from .bills import Bill
from .budget import Budget
from .expense import CategoryTotal


@frozen
class Standing:
    expected: Money
    actual: Money
    open_bills: Money
    carried: Money
    """What finished months left to this one, or with a minus sign, overspent."""

    @classmethod
    def zero(cls, currency: str) -> "Standing":
        return cls(*[Money.zero(currency)] * 4)

    @property
    def remaining(self) -> Money:
        return self.expected + self.carried - self.actual

    @property
    def free(self) -> Money:
        """What can still be spent once the open bills are paid."""
        return self.remaining - self.open_bills

    def per_day(self, month: Month, today: date) -> Money | None:
        """Over the month's days from today on. None for a month that is over."""
        days = (month.last_day - max(today, month.first_day)).days + 1
        return max(self.free, Money.zero(self.free.currency)).divide(days, Rounding.DOWN) if days > 0 else None

    def __add__(self, other: "Standing") -> "Standing":
        return Standing(
            self.expected + other.expected,
            self.actual + other.actual,
            self.open_bills + other.open_bills,
            self.carried + other.carried,
        )


def standings(
    budget: Budget, month: Month, spent: Iterable[CategoryTotal], bills: Iterable[Bill], today: date
) -> dict[str, Standing]:
    """Every category that was planned or spent on in the month, the largest first.

    `spent` also has the earlier months of the categories that roll over.
    """
    currency, planned, owed = budget.currency, budget.expected_by_category(month), list(bills)
    actual: Counter[tuple[Month, str]] = Counter()
    for each in spent:
        actual[each.month, each.category] += each.amount.minor
    plan_in, zero = cache(budget.expected_by_category), Money.zero(currency)
    carried = {
        category: sum(
            plan_in(past).get(category, zero).minor - actual[past, category]
            for past in since.through(min(month, Month.of(today)) - 1)
        )
        for category, since in budget.rolling_over(month).items()
    }
    found = {
        category: Standing(
            planned.get(category, zero),
            Money(actual[month, category], currency),
            total((bill.open for bill in owed if bill.line.category == category), currency),
            Money(carried.get(category, 0), currency),
        )
        for category in sorted({*planned, *carried, *(category for its, category in actual if its == month)})
    }
    return dict(sorted(found.items(), key=lambda item: -max(item[1].expected, item[1].actual)))


def rest_of_the_plan(budget: Budget, month: Month, found: Mapping[str, Standing]) -> Money:
    """What each category that is not just bills has yet to spend."""
    only_bills = {line.category for line in budget.lines_in(month) if line.due_day}
    only_bills -= {line.category for line in budget.bills_and_lines(month) if not line.due_day}
    left = (it.free - it.carried for category, it in found.items() if category not in only_bills)
    return total((amount for amount in left if amount.minor > 0), budget.currency)
