"""Something to save for by a date, and how the saving is going."""

from .goal import Contribution, ContributionKind, Goal, GoalProgress
from .goals import Goals, find_goal

__all__ = ["Contribution", "ContributionKind", "Goal", "GoalProgress", "Goals", "find_goal"]
