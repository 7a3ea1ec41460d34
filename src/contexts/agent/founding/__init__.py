"""The three founding tools. They only read, and they need no storage: a host hands them its aggregates."""

from .budget_total import BudgetTool
from .feasibility import FeasibilityTool
from .goal_status import GoalTool

__all__ = ["BudgetTool", "FeasibilityTool", "GoalTool"]
