"""The monthly review: spending, then goals, then what to do. It needs no model, so it runs offline too."""

import re

from ....contexts.agent import Toolbox
from ....contexts.agent.errors import Denied
from ....contexts.agent.figures import amounts_in
from ....contexts.agent.finance.schemas import FeasibilityResult
from ....contexts.agent.specialists import Report, TaskContext
from ....contexts.agent.wire import read_month
from ....shared import MONTH_NAMES, Month, fold, words
from ..forecast.schemas import SuggestedBudget
from ..goals.schemas import GoalList
from ..notices.schemas import Notices
from ..plan.schemas import BudgetStatus
from ..settling.schemas import Settlement
from ..trends.schemas import CashFlowResult, Comparison, Subscriptions
from . import pt_br
from .findings import Findings

_GOALS_REVIEWED = 5


class MonthlyReview:
    name = "revisaoMensal"
    objective = (
        "Reviews a month (put it in the task as YYYY-MM) in ten lines: what was left, why, goals and what to do."
    )

    async def work(self, task: str, context: TaskContext) -> Report:
        month = _month_in(task, Month.of(context.situation.day))
        toolbox = Toolbox(context.tools.values(), watch=context.watch)

        async def read(tool: str, **args: object) -> object:
            if tool in context.withheld:
                raise Denied(name=tool)
            return await toolbox.run(tool, args, context.situation)

        status = BudgetStatus.model_validate(await read("budgetStatus", month=month))
        goals = GoalList.model_validate(await read("listGoals"))
        outlooks = [
            FeasibilityResult.model_validate(await read("feasibility", goal=goal.name))
            for goal in [goal for goal in goals.goals if not goal.reached][:_GOALS_REVIEWED]
        ]
        found = Findings(
            flow=CashFlowResult.model_validate(await read("cashFlow", month=month)),
            status=status,
            comparison=Comparison.model_validate(await read("compareMonths", month=month)),
            subscriptions=Subscriptions.model_validate(await read("subscriptions")),
            goals=goals,
            outlooks=outlooks,
            suggestion=SuggestedBudget.model_validate(await read("suggestBudget", month=month + 1)),
            notices=Notices.model_validate(await read("notices")),
            owing=Settlement.model_validate(await read("settlement")),
        )
        text = pt_br.review(found)
        return Report(text, tuple(amounts_in(text)))


def _month_in(task: str, now: Month) -> Month:
    """As YYYY-MM, or by its name: the latest such month, unless a year is given."""
    if written := re.search(r"\b\d{4}-\d{2}\b", task):
        return read_month(written[0])
    year = re.search(r"\b20\d\d\b", task)
    last = Month(int(year[0]), 12) if year else now
    said = words(task)
    return next((month for month in (last - 11).through(last) if fold(MONTH_NAMES[month.month - 1]) in said), now)
