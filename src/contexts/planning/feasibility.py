"""Whether a goal fits if the couple saves all that is left over, and the ways out when it does not."""

import math
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from attrs import field, frozen

from ...shared import ExchangeRate, Money, Month, Rounding, exact_decimal, total
from ..goal import Goal, Progress
from .finances import HORIZON_MONTHS, Finances
from .projection import project

Status = Literal["feasible", "tight", "infeasible", "indeterminate"]
Reason = Literal["no_income", "no_plan", "missing_rate", "deadline_passed", "reached"]

_RATE_DECIMALS = 4


@frozen
class WaysOut:
    """Each one, alone, makes the goal feasible. None means that no such change would."""

    deadline: date | None
    monthly_cut: Money | None
    rate: ExchangeRate | None


@frozen(kw_only=True)
class Feasibility:
    status: Status
    with_other_goals: Status
    """The status once the goals ahead of this one have taken what they need."""
    months: int
    required_monthly: Money
    surplus: Money | None = None
    gap: Money | None = None
    ways_out: WaysOut | None = None
    rate: ExchangeRate | None = None
    reason: Reason | None = None


def _share(value: str | Decimal) -> Decimal:
    return exact_decimal(value, decimals=6)


@frozen
class FeasibilityCheck:
    tight_from: Decimal = field(default=Decimal("0.8"), converter=_share)
    """The share of what is required from which a shortfall is `tight` rather than `infeasible`."""

    def evaluate(self, goal: Goal, finances: Finances) -> Feasibility:
        progress = Progress(goal, finances.today)
        first = Month.of(progress.saving_from)
        months = [first + later for later in range(progress.months_left)]
        needed = finances.still_needed(goal)
        unknown = None if progress.reached else _unknown(finances, months)
        if unknown or needed is None:
            return Feasibility(
                status="indeterminate",
                with_other_goals="indeterminate",
                months=len(months),
                required_monthly=progress.required_monthly,
                reason=unknown or "missing_rate",
            )

        available = total(map(finances.available, months), finances.currency)
        ahead = project(finances).ahead_of(goal)
        taken = total((each for month in months for each in ahead.deposits_in(month)), finances.currency)
        required = needed.divide(len(months), Rounding.UP)
        surplus = available.divide(len(months), Rounding.DOWN)
        status = self._status(progress, surplus, required)
        gap = required - surplus if status != "feasible" and surplus < required else None
        ways_out = None
        if status != "feasible":
            ways_out = WaysOut(
                deadline=_earliest_deadline(finances, first, needed),
                monthly_cut=None if progress.overdue else gap,
                rate=_break_even_rate(progress, surplus),
            )
        return Feasibility(
            status=status,
            with_other_goals=self._status(progress, (available - taken).divide(len(months), Rounding.DOWN), required),
            months=len(months),
            required_monthly=required,
            surplus=surplus,
            gap=gap,
            ways_out=ways_out,
            rate=None if progress.reached else finances.rate_for(goal.currency),
            reason="reached" if progress.reached else "deadline_passed" if progress.overdue else None,
        )

    def _status(self, progress: Progress, surplus: Money, required: Money) -> Status:
        if progress.overdue:
            return "infeasible"
        if progress.reached or surplus >= required:
            return "feasible"
        return "tight" if surplus.minor >= Fraction(self.tight_from) * required.minor else "infeasible"


def _unknown(finances: Finances, months: list[Month]) -> Reason | None:
    if not any(map(finances.income, months)):
        return "no_income"
    return None if any(map(finances.budget.expected, months)) else "no_plan"


def _earliest_deadline(finances: Finances, first: Month, needed: Money) -> date | None:
    available = Money.zero(finances.currency)
    for count in range(1, HORIZON_MONTHS + 1):
        available += finances.available(first + (count - 1))
        fits = available.divide(count, Rounding.DOWN) >= needed.divide(count, Rounding.UP)
        if fits and not _unknown(finances, first.through(first + (count - 1))):
            return (first + count).first_day
    return None


def _break_even_rate(progress: Progress, surplus: Money) -> ExchangeRate | None:
    """The highest price of the goal's currency, to four decimals, at which the surplus is enough."""
    remaining = progress.goal.remaining(progress.today)
    if progress.overdue or remaining.currency == surplus.currency:
        return None
    price = Fraction(surplus.amount) * progress.months_left / Fraction(remaining.amount)
    steps = math.floor(price * 10**_RATE_DECIMALS)
    if steps <= 0:
        return None
    return ExchangeRate(remaining.currency, surplus.currency, Decimal(f"{steps}e-{_RATE_DECIMALS}"))
