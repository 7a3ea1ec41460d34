"""`budgetTotal`, `goalStatus` and `feasibility`, over the aggregates that they are given."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import partial

from ....shared import ExchangeRate, Month, Rates
from ...budget import Budget, CategoryTotal, Expense
from ...goal import Goal, find_goal
from ...household import Household
from ...planning import FeasibilityCheck, Finances
from ..situation import Situation
from ..tool import Declaration, Tool
from ..wire import MonthArguments
from . import pt_br
from .schemas import USUAL_CHECK, BudgetTotal, FeasibilityArguments, FeasibilityResult, GoalStatus, GoalStatusArguments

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
    """`budgetTotal`, over a budget that the host holds."""

    def __init__(self, budget: Budget) -> None:
        super().__init__(BUDGET_TOTAL, partial(budget_total, budget))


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
    """`goalStatus`, over goals that the host holds."""

    def __init__(self, goals: Goal | Iterable[Goal]) -> None:
        super().__init__(GOAL_STATUS, partial(goal_status, _one_or_many(goals)))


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
    check: FeasibilityCheck = USUAL_CHECK,
) -> FeasibilityResult:
    finances = finances_on(args.today or situation.day)
    if args.rate:
        finances = finances.with_rate(args.rate.to_domain())
    return FeasibilityResult.of(find_goal(finances.goals, args.goal or None), finances, check)


class FeasibilityTool(Tool):
    """`feasibility`, over aggregates that the host holds."""

    def __init__(
        self,
        household: Household,
        budget: Budget,
        goals: Goal | Iterable[Goal],
        *,
        rates: Iterable[ExchangeRate] = (),
        expenses: Iterable[Expense] = (),
        check: FeasibilityCheck = USUAL_CHECK,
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
