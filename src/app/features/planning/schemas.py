"""What this feature's tools take and give."""

from datetime import date
from typing import Annotated

from pydantic import Field

from ....contexts.agent.finance.schemas import FeasibilityResult
from ....contexts.agent.wire import (
    Arguments,
    Count,
    Deadline,
    IfAny,
    MoneyOut,
    MonthOut,
    Number,
    Rate,
    RateUsed,
    Result,
)

DEFAULT_MONTHS = 12


class ProjectionArguments(Arguments):
    months: Annotated[Count, Field(ge=1, le=120, description="Default: 12")] = DEFAULT_MONTHS


class ProjectedMonth(Result):
    month: MonthOut
    income: MoneyOut
    outflow: MoneyOut
    surplus: MoneyOut
    to_goals: MoneyOut


class ProjectedGoal(Result):
    name: str
    deadline: date
    needed: MoneyOut | None = Field(description="In the household's currency; null without a rate")
    ready_in: MonthOut | None
    late: bool | None


class Projection(Result):
    months: list[ProjectedMonth]
    total_surplus: MoneyOut
    goals: list[ProjectedGoal]
    rates: list[RateUsed]
    missing_rates: IfAny[list[str]] = None
    omitted: int


class Purchase(Arguments):
    amount: Number = Field(description="The whole purchase")
    installments: Count = 1


class WhatIfArguments(Arguments):
    goal: str | None = Field(None, description="The goal to evaluate, and whose deadline moves")
    rate: Rate | None = None
    deadline: Deadline | None = Field(None, description="YYYY-MM-DD, or YYYY-MM for its first day")
    monthly_change: Number | None = Field(None, description="More to spare a month is positive")
    purchase: Purchase | None = None


class Scenario(Projection):
    feasibility: IfAny[FeasibilityResult] = None


class WhatIf(Result):
    before: Scenario
    after: Scenario
    monthly_change: IfAny[MoneyOut] = None
    purchase: IfAny[MoneyOut] = None
    surplus_change: MoneyOut = Field(description="Over all the months shown")
