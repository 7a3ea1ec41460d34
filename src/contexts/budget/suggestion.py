"""A plan suggested by what the last finished months really cost."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from functools import cached_property
from statistics import median
from typing import Literal

from attrs import frozen

from ...shared import Money, Month, Rounding, total
from .budget import Budget
from .expense import CategoryTotal
from .plan import PlannedLine

USUAL_MONTHS = 3
_STEP = 10
_NOTABLY = Fraction(11, 10)


@frozen
class SuggestedLine:
    category: str
    amount: Money
    planned: Money
    usual: Money
    """The median of those months."""
    is_bill: bool


@frozen
class Cut:
    category: str
    spent: Money
    above: Literal["usual", "plan"]
    reference: Money

    @property
    def amount(self) -> Money:
        return self.spent - self.reference


@frozen
class SetAside:
    """For a bill that does not come every month."""

    line: PlannedLine
    due_in: Month
    start: Month

    @property
    def monthly(self) -> Money:
        return self.line.amount.divide(self.line.every, Rounding.UP)

    @property
    def to_catch_up(self) -> Money:
        """A month, to have it by the next time it is due."""
        return self.line.amount.divide(self.due_in.since(self.start) + 1, Rounding.UP)


def usual_months(month: Month, today: date) -> list[Month]:
    """The last three that were finished before that month."""
    last = min(month, Month.of(today)) - 1
    return (last - (USUAL_MONTHS - 1)).through(last)


@frozen
class Suggestion:
    budget: Budget
    month: Month
    spent: Sequence[CategoryTotal]
    """In the usual months and the one after them, without what goals paid for."""
    today: date

    @cached_property
    def based_on(self) -> list[Month]:
        """A month with no spending at all was not recorded, and would only drag the median down."""
        return [month for month in usual_months(self.month, self.today) if any(x.month == month for x in self.spent)]

    @cached_property
    def lines(self) -> list[SuggestedLine]:
        """The median, rounded up to 10. Bills keep their plan, as does everything while no month is finished."""
        zero, plan = Money.zero(self.budget.currency), self.budget.expected_by_category(self.month)
        found = []
        for category in sorted({*plan, *(each.category for each in self.spent)}):
            lines = [line for line in self.budget.lines_in(self.month) if line.category == category]
            bills = total((line.amount for line in lines if line.due_day or line.every > 1), zero.currency)
            is_bill = bool(bills) and all(line.due_day or line.every > 1 or line.once for line in lines)
            usual, planned = self._median(category), plan.get(category, zero)
            amount = planned if is_bill or not self.based_on else max(_rounded_up(usual), bills)
            if amount.minor > 0:
                found.append(SuggestedLine(category, amount, planned, usual, is_bill))
        return sorted(found, key=lambda line: -line.amount)

    @property
    def cuts(self) -> list[Cut]:
        """Where the latest months ran a tenth above their usual, or else the usual runs above the plan."""
        found = []
        for line in (each for each in self.lines if not each.is_bill and self.based_on):
            latest = max(self._spent(line.category, month) for month in (self.based_on[-1], self.based_on[-1] + 1))
            above_usual = line.usual.minor > 0 and latest.minor > _NOTABLY * line.usual.minor
            options = [Cut(line.category, latest, "usual", line.usual)] if above_usual else []
            if line.planned and (most := max(latest, line.usual)) > line.planned:
                options.append(Cut(line.category, most, "plan", line.planned))
            found += sorted(options, key=lambda cut: -cut.amount)[:1]
        return sorted(found, key=lambda cut: -cut.amount)

    @property
    def set_aside(self) -> list[SetAside]:
        keys = dict.fromkeys(line.key for line in self.budget.lines if line.every > 1)
        lines = filter(None, (self.budget.current(key, self.month) for key in keys))
        return [SetAside(line, line.next_time(self.month), self.month) for line in lines if line.every > 1]

    def _spent(self, category: str, month: Month) -> Money:
        its = (each.amount for each in self.spent if (each.category, each.month) == (category, month))
        return total(its, self.budget.currency)

    def _median(self, category: str) -> Money:
        amounts = [Fraction(self._spent(category, month).minor) for month in self.based_on]
        return Money(Rounding.UP.apply(median(amounts or [Fraction()])), self.budget.currency)


def _rounded_up(amount: Money) -> Money:
    step = Money.of(_STEP, amount.currency)
    return step * Rounding.UP.apply(Fraction(amount.minor, step.minor))
