"""A goal: a target in any currency, a deadline, and the money that went into it and came out."""

import math
from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from itertools import groupby
from typing import Literal

from attrs import Factory, evolve, field, frozen

from ...shared import Currency, Money, Month, Rounding, clean_text, months_until, total
from .errors import (
    ArchivedGoal,
    BadTarget,
    DeadlineBeforeStart,
    EmptyContribution,
    NegativeOpening,
    NotEnoughInGoal,
    Overdrawn,
)

_FORECAST_LIMIT_MONTHS = 1200

ContributionKind = Literal["deposit", "yield", "spending"]
"""Why a goal's money changed."""


@frozen
class Contribution:
    """A deposit or withdrawal, interest earned, or an expense that the goal paid, whose id it then has."""

    id: str
    amount: Money
    """In the goal's currency; negative takes money out."""
    on: date
    member_id: str | None = None
    original: Money | None = None
    """What was handed over, when that was in another currency."""
    kind: ContributionKind = "deposit"
    cost: Money | None = None
    """`amount` in the household's currency, where that is known."""
    account_id: str | None = None
    """The account that a deposit left, or that money taken out went to."""
    held_in: str | None = None
    """The account in which the goal's money sat at the time."""


@frozen
class Goal:
    """Something to save for by a date. Each change gives a new one."""

    name: str = field(converter=clean_text)
    target: Money
    started_on: date = field(kw_only=True)
    deadline: date = field(kw_only=True)
    opening: Money = field(
        default=Factory(lambda goal: Money.zero(goal.target.currency), takes_self=True), kw_only=True
    )
    """What was already put by: it counts as saved, but not as pace."""
    contributions: tuple[Contribution, ...] = field(default=(), kw_only=True)
    archived: bool = field(default=False, kw_only=True)
    id: str = field(default=Factory(lambda goal: goal.name, takes_self=True), kw_only=True)
    refill: bool = field(default=False, kw_only=True)
    """A reserve: what is spent from it must be saved again."""
    account_id: str | None = field(default=None, kw_only=True)
    """The account in which its money sits. With none, it holds its own."""

    def __attrs_post_init__(self) -> None:
        if self.target.minor <= 0:
            raise BadTarget(target=self.target)
        if self.opening.expect(self.currency).minor < 0:
            raise NegativeOpening(opening=self.opening)
        if self.deadline <= self.started_on:
            raise DeadlineBeforeStart(deadline=self.deadline, started_on=self.started_on)
        for day, balance in self.daily_balances():
            if balance.minor < 0:
                raise Overdrawn(goal=self.name, missing=-balance, day=day)

    @property
    def currency(self) -> Currency:
        """That of its target."""
        return self.target.currency

    def contribute(
        self,
        amount: Money,
        *,
        on: date,
        member_id: str | None = None,
        original: Money | None = None,
        id: str | None = None,
    ) -> "Goal":
        """A deposit. Refuses to take out more than is there, on that day or any later one."""
        return self.with_contribution(
            Contribution(id or str(len(self.contributions) + 1), amount, on, member_id, original)
        )

    def with_contribution(self, new: Contribution) -> "Goal":
        """`contribute`, for a contribution of any kind."""
        if not new.amount:
            raise EmptyContribution
        if self.archived and new.amount.minor > 0 and new.kind == "deposit":
            raise ArchivedGoal(goal=self.name)
        if new.kind == "spending":
            there = min([self.available(new.on), *(held for day, held in self.daily_balances() if day > new.on)])
            if -new.amount > there:
                raise NotEnoughInGoal(goal=self.name, available=there, amount=-new.amount)
        return evolve(self, contributions=(*self.contributions, evolve(new, held_in=self.account_id)))

    def contributed(self, until: date) -> Money:
        """Deposits less withdrawals."""
        return self._sum("deposit", until)

    def earned(self, until: date) -> Money:
        """Its yield."""
        return self._sum("yield", until)

    def spent(self, until: date) -> Money:
        """What the expenses that it paid took."""
        return -self._sum("spending", until)

    def available(self, today: date) -> Money:
        """What it holds."""
        return self.opening + total((each.amount for each in self.contributions if each.on <= today), self.currency)

    def saved(self, today: date) -> Money:
        """What counts toward the target. Spending it on what it was for does not undo that, unless it is a reserve."""
        return self.available(today) if self.refill else self.available(today) + self.spent(today)

    def remaining(self, today: date) -> Money:
        """What is still to be saved."""
        return max(self.target - self.saved(today), Money.zero(self.currency))

    def status(self, today: date) -> "GoalProgress":
        """How it is going."""
        return GoalProgress(self, today)

    def daily_balances(self, *, as_saved: bool = False) -> Iterator[tuple[date, Money]]:
        """What the goal held, or had saved, at the end of each day on which that changed."""
        counted = (each for each in self.contributions if not as_saved or self.refill or each.kind != "spending")
        balance = self.opening
        for day, made in groupby(sorted(counted, key=lambda each: each.on), lambda each: each.on):
            balance += total((each.amount for each in made), self.currency)
            yield day, balance

    def _sum(self, kind: ContributionKind, until: date) -> Money:
        made = (each.amount for each in self.contributions if each.kind == kind and each.on <= until)
        return total(made, self.currency)


@frozen
class GoalProgress:
    """How a goal is going at the pace kept so far. This looks back; `planning` looks ahead."""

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
    def required_from_next_month(self) -> Money | None:
        """What each later month must give if this one gives no more. None in the last month."""
        start = max((Month.of(self.today) + 1).first_day, self.goal.started_on)
        if start >= self.goal.deadline:
            return None
        return self.goal.remaining(self.today).divide(months_until(start, self.goal.deadline), Rounding.UP)

    @property
    def deposited_this_month(self) -> bool:
        """Whether this month's deposits came to more than its withdrawals."""
        return self.goal.contributed(self.today) > self.goal.contributed((Month.of(self.today) - 1).last_day)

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
        """What deposits must add up to, from the start."""
        goal = self.goal
        return (goal.target - goal.saved(self.today) + goal.contributed(self.today)).minor

    @property
    def _reached_on(self) -> date | None:
        goal = self.goal
        reached_on = goal.started_on if goal.opening >= goal.target else None
        for day, balance in goal.daily_balances(as_saved=True):
            if day <= self.today:
                reached_on = (reached_on or day) if balance >= goal.target else None
        return reached_on
