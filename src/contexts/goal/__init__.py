"""Something to save for by a date, and how the saving is going."""

from .goal import Contribution, Goal, ensure_distinct_goals, find_goal
from .progress import Progress

__all__ = ["Contribution", "Goal", "Progress", "ensure_distinct_goals", "find_goal"]
