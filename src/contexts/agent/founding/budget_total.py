"""`budgetTotal`: what a month's plan adds up to."""

from functools import partial

from ....shared import Month
from ...budget import Budget
from ..phrases import founding as phrases
from ..situation import Situation
from ..tool import Declaration, Tool
from ..wire import MoneyOut, MonthArguments, MonthOut, Result


class BudgetTotal(Result):
    expected: MoneyOut
    period: MonthOut


BUDGET_TOTAL = Declaration(
    name="budgetTotal",
    title="Total do orçamento",
    description="The total planned for a month (orçamento).",
    arguments=MonthArguments,
    result=BudgetTotal,
    phrase=phrases.budget_total,
)


def budget_total(budget: Budget, args: MonthArguments, situation: Situation) -> BudgetTotal:
    month = args.month or Month.of(situation.day)
    return BudgetTotal(expected=budget.expected(month), period=month)


class BudgetTool(Tool):
    def __init__(self, budget: Budget) -> None:
        super().__init__(BUDGET_TOTAL, partial(budget_total, budget))
