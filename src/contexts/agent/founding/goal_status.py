"""`goalStatus`: how a goal is going at the pace kept so far."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from typing import Self

from pydantic import Field

from ...goal import Goal, Progress, find_goal
from ..phrases import founding as phrases
from ..situation import Situation
from ..tool import Declaration, Tool
from ..wire import Arguments, DateIn, MoneyOut, Result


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

    @classmethod
    def of(cls, goal: Goal, today: date) -> Self:
        progress = Progress(goal, today)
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
        )


GOAL_STATUS = Declaration(
    name="goalStatus",
    title="Andamento de uma meta",
    description="How a savings goal (meta) is going: saved, still needed a month, pace so far and forecast.",
    arguments=GoalStatusArguments,
    result=GoalStatus,
    phrase=phrases.goal_status,
)


def goal_status(goals: Sequence[Goal], args: GoalStatusArguments, situation: Situation) -> GoalStatus:
    return GoalStatus.of(find_goal(goals, args.name or None), args.today or situation.day)


def one_or_many(goals: Goal | Iterable[Goal]) -> tuple[Goal, ...]:
    return (goals,) if isinstance(goals, Goal) else tuple(goals)


class GoalTool(Tool):
    def __init__(self, goals: Goal | Iterable[Goal]) -> None:
        super().__init__(GOAL_STATUS, partial(goal_status, one_or_many(goals)))
