"""Whether a goal fits if the couple saves all that is left over, and the ways out when it does not."""

from decimal import Decimal
from fractions import Fraction
from typing import Literal

from attrs import field, frozen

from ...shared import ExchangeRate, Money, Month, Rounding, exact_decimal, total
from ..goal import Goal, GoalProgress
from .errors import BadThreshold
from .finances import Finances
from .projection import project
from .ways_out import WaysOut, break_even_rate, earliest_deadline

Status = Literal["feasible", "tight", "infeasible", "indeterminate"]
"""Whether a goal fits by its deadline."""
Reason = Literal["no_income", "no_plan", "missing_rate", "deadline_passed", "reached"]
"""Why a status did not come from the months' surplus."""


@frozen(kw_only=True)
class Feasibility:
    """The verdict on one goal, with the figures behind it."""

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
    share = exact_decimal(value, decimals=6)
    if not 0 <= share <= 1:
        raise BadThreshold(value=share)
    return share


@frozen
class FeasibilityCheck:
    """Judges whether a goal fits in what the months leave over."""

    tight_from: Decimal = field(default=Decimal("0.8"), converter=_share)
    """The share of what is required from which a shortfall is `tight` rather than `infeasible`."""

    def evaluate(self, goal: Goal, finances: Finances) -> Feasibility:
        progress = GoalProgress(goal, finances.today)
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

        required = needed.divide(len(months), Rounding.UP)
        surplus = finances.available_in(months).divide(len(months), Rounding.DOWN)
        status = self._status(progress, surplus, required)
        gap = required - surplus if status != "feasible" and surplus < required else None
        ways_out = None
        if status != "feasible":
            ways_out = WaysOut(
                deadline=earliest_deadline(finances, first, needed),
                monthly_cut=None if progress.overdue else gap,
                rate=None if progress.overdue else break_even_rate(finances, goal, months),
            )
        return Feasibility(
            status=status,
            with_other_goals=self._behind_the_others(progress, finances, months, required),
            months=len(months),
            required_monthly=required,
            surplus=surplus,
            gap=gap,
            ways_out=ways_out,
            rate=None if progress.reached else finances.rate_for(goal.currency),
            reason="reached" if progress.reached else "deadline_passed" if progress.overdue else None,
        )

    def _behind_the_others(
        self, progress: GoalProgress, finances: Finances, months: list[Month], required: Money
    ) -> Status:
        """Nothing is promised behind a goal that has no price, since that one may take it all."""
        ahead = project(finances).ahead_of(progress.goal)
        taken = total((each for month in months for each in ahead.deposits_in(month)), finances.currency)
        left = finances.available_in(months) - taken
        status = self._status(progress, left.divide(len(months), Rounding.DOWN), required)
        unpriced = any(each.needed is None for each in ahead.goals)
        return "indeterminate" if unpriced and status != "infeasible" and not progress.reached else status

    def _status(self, progress: GoalProgress, surplus: Money, required: Money) -> Status:
        if progress.overdue:
            return "infeasible"
        if progress.reached or surplus >= required:
            return "feasible"
        return "tight" if surplus.minor >= Fraction(self.tight_from) * required.minor else "infeasible"


def _unknown(finances: Finances, months: list[Month]) -> Reason | None:
    if not any(map(finances.income, months)):
        return "no_income"
    return None if any(map(finances.planned, months)) else "no_plan"
