"""`feasibility`: whether a goal fits in what the months leave over."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import Self

from pydantic import Field

from ....shared import ExchangeRate, Month, Rates
from ...budget import Budget, CategoryTotal, Expense
from ...goal import Goal, find_goal
from ...household import Household
from ...planning import FeasibilityCheck, Finances, Reason, Status
from ..phrases import founding as phrases
from ..situation import Situation
from ..tool import Declaration, Tool
from ..wire import Arguments, DateIn, IfAny, MoneyOut, Rate, RateUsed, Result
from .goal_status import one_or_many

_CHECK = FeasibilityCheck()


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
    def of(cls, goal: Goal, finances: Finances, check: FeasibilityCheck = _CHECK) -> Self:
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


FEASIBILITY = Declaration(
    name="feasibility",
    title="Se uma meta cabe no prazo",
    description="Whether they can afford a goal by its deadline (dá pra pagar?), and the ways out if not.",
    arguments=FeasibilityArguments,
    result=FeasibilityResult,
    phrase=phrases.feasibility,
)


def feasibility(
    finances_on: Callable[[date], Finances],
    args: FeasibilityArguments,
    situation: Situation,
    check: FeasibilityCheck = _CHECK,
) -> FeasibilityResult:
    finances = finances_on(args.today or situation.day)
    if args.rate:
        finances = finances.with_rate(args.rate.to_domain())
    return FeasibilityResult.of(find_goal(finances.goals, args.goal or None), finances, check)


class FeasibilityTool(Tool):
    def __init__(
        self,
        household: Household,
        budget: Budget,
        goals: Goal | Iterable[Goal],
        *,
        rates: Iterable[ExchangeRate] = (),
        expenses: Iterable[Expense] = (),
        check: FeasibilityCheck = _CHECK,
    ) -> None:
        all_goals, known = one_or_many(goals), Rates(tuple(rates))
        spending = tuple(
            CategoryTotal(Month.of(charge.on), each.category, charge.amount, installments=each.installments > 1)
            for each in expenses
            for charge in each.charges
        )

        def finances_on(today: date) -> Finances:
            return Finances(household, budget, all_goals, today=today, rates=known, spending=spending)

        super().__init__(FEASIBILITY, partial(feasibility, finances_on, check=check))
