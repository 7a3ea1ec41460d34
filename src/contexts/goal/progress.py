"""How a goal is going at the pace kept so far. This looks back; `planning` looks ahead."""

import math
from datetime import date
from fractions import Fraction

from attrs import frozen

from ...shared import Money, Month, Rounding, months_until
from .goal import Goal

_FORECAST_LIMIT_MONTHS = 1200


@frozen
class Progress:
    goal: Goal
    today: date

    @property
    def reached(self) -> bool:
        return not self.goal.remaining(self.today)

    @property
    def percent(self) -> int:
        return 100 * self.goal.saved(self.today).minor // self.goal.target.minor

    @property
    def overdue(self) -> bool:
        return not self.reached and self.today > self.goal.deadline

    @property
    def saving_from(self) -> date:
        return max(self.today, self.goal.started_on)

    @property
    def months_left(self) -> int:
        return months_until(self.saving_from, self.goal.deadline)

    @property
    def required_monthly(self) -> Money:
        return self.goal.remaining(self.today).divide(self.months_left, Rounding.UP)

    @property
    def pace(self) -> Money:
        """The mean with or without this month, whichever is larger: its deposit may be still to come."""
        this_month = Month.of(self.today)
        finished = max(0, this_month.since(Month.of(self.goal.started_on)))
        net = self.goal.contributed(self.today)
        pace = net.divide(finished + 1, Rounding.DOWN)
        if not finished:
            return pace
        before = min(net, self.goal.contributed((this_month - 1).last_day))
        return max(pace, before.divide(finished, Rounding.DOWN))

    @property
    def on_track(self) -> bool:
        months = months_until(self.goal.started_on, self.goal.deadline)
        return self.reached or (not self.overdue and self.pace.minor * months >= self._to_save)

    @property
    def forecast(self) -> date | None:
        """None with no positive pace, or beyond 100 years. For a reached goal, the day it was reached."""
        if self.reached:
            return self._reached_on
        if self.pace.minor <= 0:
            return None
        months = math.ceil(Fraction(self._to_save, self.pace.minor))
        if months > _FORECAST_LIMIT_MONTHS:
            return None
        day = (Month.of(self.goal.started_on) + months).first_day
        return min(day, self.goal.deadline) if self.on_track else day

    @property
    def _to_save(self) -> int:
        return (self.goal.target - self.goal.opening).minor

    @property
    def _reached_on(self) -> date | None:
        goal = self.goal
        reached_on = goal.started_on if goal.opening >= goal.target else None
        for day, balance in goal.daily_balances():
            if day <= self.today:
                reached_on = (reached_on or day) if balance >= goal.target else None
        return reached_on
