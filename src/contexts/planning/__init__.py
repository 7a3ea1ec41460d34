"""Looking ahead: what each month leaves over, and which goals that pays for."""

from .feasibility import Feasibility, FeasibilityCheck, Reason, Status, WaysOut
from .finances import Finances
from .projection import GoalOutlook, Projection, project

__all__ = [
    "Feasibility",
    "FeasibilityCheck",
    "Finances",
    "GoalOutlook",
    "Projection",
    "Reason",
    "Status",
    "WaysOut",
    "project",
]
