"""`budgetTotal`, `goalStatus` and `feasibility`, over the aggregates that they are given."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial
from typing import Self

from pydantic import Field

from ....shared import ExchangeRate, Month, Rates
from ...budget import Budget, CategoryTotal, Expense
from ...goal import Goal, Progress, find_goal
from ...household import Household
from ...planning import FeasibilityCheck, Finances, Reason, Status
from ..situation import Situation
from ..tool import Declaration, Tool
from ..wire import Arguments, DateIn, IfAny, MoneyOut, MonthArguments, MonthOut, Rate, RateUsed, Result
from . import pt_br


class BudgetTotal(Result):
    expected: MoneyOut
    period: MonthOut


BUDGET_TOTAL = Declaration(
    name="budgetTotal",
    title="Total do orçamento",
    description="The total planned for a month (orçamento).",
    cues="orçamento planejado previsto total",
    arguments=MonthArguments,
    result=BudgetTotal,
    phrase=pt_br.budget_total,
)


def budget_total(budget: Budget, args: MonthArguments, situation: Situation) -> BudgetTotal:
    month = args.month or Month.of(situation.day)
    return BudgetTotal(expected=budget.expected(month), period=month)


class BudgetTool(Tool):
    def __init__(self, budget: Budget) -> None:
        super().__init__(BUDGET_TOTAL, partial(budget_total, budget))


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
    cues="meta falta guardado indo ritmo viagem reserva",
    arguments=GoalStatusArguments,
    result=GoalStatus,
    phrase=pt_br.goal_status,
)


def goal_status(goals: Sequence[Goal], args: GoalStatusArguments, situation: Situation) -> GoalStatus:
    return GoalStatus.of(find_goal(goals, args.name or None), args.today or situation.day)


def _one_or_many(goals: Goal | Iterable[Goal]) -> tuple[Goal, ...]:
    return (goals,) if isinstance(goals, Goal) else tuple(goals)


class GoalTool(Tool):
    def __init__(self, goals: Goal | Iterable[Goal]) -> None:
        super().__init__(GOAL_STATUS, partial(goal_status, _one_or_many(goals)))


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
    cues="meta consegue viável cabe bancar rola prazo",
    arguments=FeasibilityArguments,
    result=FeasibilityResult,
    phrase=pt_br.feasibility,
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
        all_goals, known = _one_or_many(goals), Rates(tuple(rates))
        spending = tuple(
            CategoryTotal(Month.of(charge.on), each.category, charge.amount, installments=each.installments > 1)
            for each in expenses
            for charge in each.charges
        )

        def finances_on(today: date) -> Finances:
            return Finances(household, budget, all_goals, today=today, rates=known, spending=spending)

        super().__init__(FEASIBILITY, partial(feasibility, finances_on, check=check))
