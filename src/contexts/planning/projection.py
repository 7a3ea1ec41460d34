"""The projection: each month's surplus is given out once, to the goal with the earliest deadline first."""

from collections.abc import Sequence

from attrs import frozen

from ...shared import Money, Month, months_until, total
from ..goal import Goal
from .finances import HORIZON_MONTHS, Finances


@frozen
class GoalOutlook:
    goal: Goal
    needed: Money | None
    """None when there is no rate for the goal's currency."""
    deposits: dict[Month, Money]

    @property
    def ready_in(self) -> Month | None:
        """The month of the last deposit, or None if that never comes."""
        if self.needed is None or total(self.deposits.values(), self.needed.currency) < self.needed:
            return None
        return max(self.deposits)

    @property
    def late(self) -> bool | None:
        if self.needed is None:
            return None
        return self.ready_in is None or self.ready_in.first_day >= self.goal.deadline


@frozen
class Projection:
    goals: Sequence[GoalOutlook]
    """The open goals, in the order in which they are served."""

    def ahead_of(self, goal: Goal) -> "Projection":
        served = [outlook.goal.id for outlook in self.goals]
        return Projection(self.goals[: served.index(goal.id)]) if goal.id in served else self

    def deposits_in(self, month: Month) -> list[Money]:
        return [outlook.deposits[month] for outlook in self.goals if month in outlook.deposits]


def project(finances: Finances) -> Projection:
    """A month in the red is made good before any goal gets more."""
    queue = sorted(
        (goal for goal in finances.goals if not goal.archived and goal.remaining(finances.today)),
        key=lambda goal: (goal.deadline, goal.started_on),
    )
    outlooks = [GoalOutlook(goal, finances.still_needed(goal), {}) for goal in queue]
    lacking = {index: outlook.needed for index, outlook in enumerate(outlooks) if outlook.needed}
    debt = zero = Money.zero(finances.currency)
    for later in range(max([HORIZON_MONTHS, *(months_until(finances.today, goal.deadline) for goal in queue)])):
        if not lacking:
            break
        month = finances.this_month + later
        spare, last_day = finances.available(month) + debt, month.last_day
        debt = min(spare, zero)
        for index in list(lacking):
            if spare <= zero:
                break
            if queue[index].started_on > last_day:
                continue
            deposit = outlooks[index].deposits[month] = min(spare, lacking[index])
            spare -= deposit
            lacking[index] -= deposit
            if not lacking[index]:
                del lacking[index]
    return Projection(outlooks)
