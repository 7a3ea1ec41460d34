"""What the tools say of a month, for its review."""

from collections.abc import Sequence

from attrs import frozen

from ....contexts.agent.finance.schemas import FeasibilityResult
from ..forecast.schemas import SuggestedBudget
from ..goals.schemas import GoalList
from ..notices.schemas import Notices
from ..plan.schemas import BudgetStatus
from ..settling.schemas import Settlement
from ..trends.schemas import CashFlowResult, Comparison, Subscriptions


@frozen(kw_only=True)
class Findings:
    flow: CashFlowResult
    status: BudgetStatus
    comparison: Comparison
    subscriptions: Subscriptions
    goals: GoalList
    outlooks: Sequence[FeasibilityResult]
    suggestion: SuggestedBudget
    notices: Notices
    owing: Settlement
