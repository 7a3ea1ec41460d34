"""Something to save for by a date, and how the saving is going."""

from .goal import Contribution, ContributionKind, Goal, Progress
from .goals import Goals, find_goal

__all__ = ["Contribution", "ContributionKind", "Goal", "Goals", "Progress", "find_goal"]
