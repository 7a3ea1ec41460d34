"""What `budgetTotal`, `goalStatus` and `feasibility` take and give."""

from datetime import date
from typing import Self

from pydantic import Field

from ....shared import Money, Rates, Rounding
from ...goal import Goal
from ...planning import FeasibilityCheck, Finances, Reason, Status
from ..wire import Arguments, DateIn, IfAny, MoneyOut, MonthOut, Rate, RateUsed, Result

USUAL_CHECK = FeasibilityCheck()


class BudgetTotal(Result):
    expected: MoneyOut
    period: MonthOut


class GoalStatusArguments(Arguments):
    name: str | None = Field(None, description="The goal; not needed when there is one")
    today: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")


class GoalStatus(Result):
    name: str
    target: MoneyOut
    saved: MoneyOut
    remaining: MoneyOut
    percent: int
    started_on: date
    deadline: date
    months_left: int
    required_monthly: MoneyOut
    pace: MoneyOut
    on_track: bool
    forecast: date | None
    reached: bool
    overdue: bool
    archived: bool
    refill: bool
    spent: MoneyOut
    available: MoneyOut
    earned: MoneyOut = Field(alias="yield")
    remaining_at_home: MoneyOut | None = Field(description="In the household's currency; null without a rate")
    required_from_next_month: MoneyOut | None = Field(description="Null in the last month")
    deposited_this_month: bool = Field(description="If so, quote `requiredFromNextMonth`, not `requiredMonthly`")

    @property
    def required(self) -> Money:
        """What each month that is still to give must give."""
        return (self.deposited_this_month and self.required_from_next_month) or self.required_monthly

    @classmethod
    def of(cls, goal: Goal, today: date, rates: Rates | None = None, home: str | None = None) -> Self:
        progress = goal.status(today)
        return cls(
            name=goal.name,
            target=goal.target,
            saved=goal.saved(today),
            remaining=goal.remaining(today),
            percent=progress.percent,
            started_on=goal.started_on,
            deadline=goal.deadline,
            months_left=progress.months_left,
            required_monthly=progress.required_monthly,
            pace=progress.pace,
            on_track=progress.on_track,
            forecast=progress.forecast,
            reached=progress.reached,
            overdue=progress.overdue,
            archived=goal.archived,
            refill=goal.refill,
            spent=goal.spent(today),
            available=goal.available(today),
            earned=goal.earned(today),
            remaining_at_home=rates.worth(goal.remaining(today), home, today, Rounding.UP) if rates and home else None,
            required_from_next_month=progress.required_from_next_month,
            deposited_this_month=progress.deposited_this_month,
        )


class FeasibilityArguments(Arguments):
    goal: str | None = Field(None, description="Not needed when there is one")
    today: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    rate: Rate | None = Field(None, description="An exchange rate to suppose, instead of the stored one")


class WaysOut(Result):
    deadline: date | None
    monthly_cut: MoneyOut | None
    rate: IfAny[RateUsed] = None


class FeasibilityResult(Result):
    goal: str
    deadline: date
    months: int
    status: Status
    surplus: MoneyOut | None
    required_monthly: MoneyOut
    gap: IfAny[MoneyOut] = None
    rate: RateUsed | None
    ways_out: IfAny[WaysOut] = None
    with_other_goals: Status
    reason: IfAny[Reason] = None
    missing_rates: IfAny[list[str]] = None

    @classmethod
    def of(cls, goal: Goal, finances: Finances, check: FeasibilityCheck = USUAL_CHECK) -> Self:
        found = check.evaluate(goal, finances)
        ways = found.ways_out
        return cls(
            goal=goal.name,
            deadline=goal.deadline,
            months=found.months,
            status=found.status,
            surplus=found.surplus,
            required_monthly=found.required_monthly,
            gap=found.gap,
            rate=found.rate and RateUsed.of(found.rate),
            ways_out=ways
            and WaysOut(
                deadline=ways.deadline,
                monthly_cut=ways.monthly_cut,
                rate=ways.rate and RateUsed.of(ways.rate),
            ),
            with_other_goals=found.with_other_goals,
            reason=found.reason,
            missing_rates=finances.missing_rates or None,
        )
