"""A goal: a target in any currency, a deadline, and the contributions made toward it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby

from attrs import Factory, evolve, field, frozen

from ...shared import Currency, Money, NotFound, clean_text, ensure_distinct, find, fold, total
from .errors import (
    GOAL,
    ArchivedGoal,
    BadTarget,
    DeadlineBeforeStart,
    EmptyContribution,
    NegativeOpening,
    Overdrawn,
)


@frozen
class Contribution:
    id: str
    amount: Money
    """In the goal's currency; negative takes money out."""
    on: date
    member_id: str | None = None
    original: Money | None = None
    """What was handed over, when that was in another currency."""


@frozen
class Goal:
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
        """Refuses to take out more than is there, on that day or any later one."""
        if not amount:
            raise EmptyContribution
        if self.archived and amount.minor > 0:
            raise ArchivedGoal(goal=self.name)
        new = Contribution(id or str(len(self.contributions) + 1), amount, on, member_id, original)
        return evolve(self, contributions=(*self.contributions, new))

    def contributed(self, until: date) -> Money:
        return total((each.amount for each in self.contributions if each.on <= until), self.currency)

    def saved(self, today: date) -> Money:
        return self.opening + self.contributed(today)

    def remaining(self, today: date) -> Money:
        return max(self.target - self.saved(today), Money.zero(self.currency))

    def daily_balances(self) -> Iterator[tuple[date, Money]]:
        """What the goal held at the end of each day on which it changed."""
        balance = self.opening
        for day, made in groupby(sorted(self.contributions, key=lambda each: each.on), lambda each: each.on):
            balance += total((each.amount for each in made), self.currency)
            yield day, balance


class Goals(tuple[Goal, ...]):
    """A household's goals, oldest first. No two have one name."""

    def __init__(self, _: Iterable[Goal] = ()) -> None:
        ensure_distinct(map(_name, self), kind=GOAL)

    def with_goal(self, goal: Goal) -> "Goals":
        """Add a goal, or replace the one with its id."""
        return Goals(({old.id: old for old in self} | {goal.id: goal}).values())


def find_goal(goals: Sequence[Goal], name: str | None) -> Goal:
    """An archived goal is found by its exact name, or when no open one fits."""
    exact = [goal for goal in goals if name and fold(goal.name) == fold(name)]
    try:
        return find(name, exact or [goal for goal in goals if not goal.archived], _name, kind=GOAL)
    except NotFound:
        return find(name, goals, _name, kind=GOAL)


def _name(goal: Goal) -> str:
    return goal.name
