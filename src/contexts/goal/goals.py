"""All of a household's goals."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from ...shared import UnknownId, ensure_distinct, find_active
from .errors import GOAL
from .goal import Goal


class Goals(tuple[Goal, ...]):
    """Oldest first. No two have one name."""

    def __init__(self, _: Iterable[Goal] = ()) -> None:
        ensure_distinct((goal.name for goal in self), kind=GOAL)

    @property
    def reserves(self) -> list[Goal]:
        return [goal for goal in self if goal.refill and not goal.archived]

    def with_id(self, id: str) -> Goal:
        for goal in self:
            if goal.id == id:
                return goal
        raise UnknownId(kind=GOAL, id=id)

    def with_goal(self, goal: Goal) -> "Goals":
        """Add a goal, or replace the one with its id."""
        return Goals(({old.id: old for old in self} | {goal.id: goal}).values())

    def without_contribution(self, id: str) -> "Goals":
        return Goals(
            evolve(goal, contributions=tuple(each for each in goal.contributions if each.id != id)) for goal in self
        )


def find_goal(goals: Sequence[Goal], name: str | None) -> Goal:
    return find_active(name, goals, kind=GOAL)
