"""Three tools that only read and need no storage: a host hands them its aggregates."""

from .tools import BudgetTool, FeasibilityTool, GoalTool

__all__ = ["BudgetTool", "FeasibilityTool", "GoalTool"]
