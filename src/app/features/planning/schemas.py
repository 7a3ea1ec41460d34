"""What this feature's tools take and give."""

from datetime import date
from typing import Annotated, Literal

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
    amount: Number | None = Field(None, description="The whole purchase")
    installments: Count = 1
    installment_amount: Number | None = Field(None, description="In place of `amount`")


class IncomeLoss(Arguments):
    member: str
    months: Annotated[Count, Field(ge=1, le=120, description="From next month")]


class WhatIfArguments(Arguments):
    goal: str | None = Field(None, description="The goal to evaluate, and whose deadline moves")
    rate: Rate | None = None
    deadline: Deadline | None = Field(None, description="YYYY-MM-DD, or YYYY-MM for its first day")
    monthly_change: Number | None = Field(None, description="More to spare a month is positive")
    purchase: Purchase | None = None
    income_loss: IncomeLoss | None = None
    monthly_deposit: Number | None = Field(None, description="Into the goal, in its currency")
    monthly_yield: Number | None = Field(None, description="What the goal earns, in percent a month")


class Scenario(Projection):
    feasibility: IfAny[FeasibilityResult] = None


class WhatIf(Result):
    before: Scenario
    after: Scenario
    monthly_change: IfAny[MoneyOut] = None
    purchase: IfAny[MoneyOut] = None
    surplus_change: MoneyOut = Field(description="Over all the months shown")
    goal: IfAny[str] = None
    monthly_deposit: IfAny[MoneyOut] = None
    ready_in: MonthOut | None = Field(description="For that goal: with those deposits, or else with all that is left")


class CompareOffersArguments(Arguments):
    cash: Number = Field(description="The price in cash (à vista)")
    installments: Count
    installment_amount: Number
    first_now: bool | None = Field(None, description="The first instalment is paid at once")
    monthly_yield: Number | None = Field(None, description="What their money earns, in percent a month")


class ComparedOffers(Result):
    cash: MoneyOut
    total: MoneyOut
    extra: MoneyOut
    monthly_interest: Number | None = Field(description="Percent")
    monthly_yield: Number | None = Field(description="The one given, else the stored CDI")
    present_value: MoneyOut | None
    better: Literal["cash", "installments"] | None
