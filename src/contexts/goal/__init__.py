"""Something to save for by a date, and how the saving is going."""

from .goal import Contribution, Goal, Goals, find_goal
from .progress import Progress

__all__ = ["Contribution", "Goal", "Goals", "Progress", "find_goal"]
