"""Looking ahead: what each month leaves over, and which goals that pays for."""

from .feasibility import Feasibility, FeasibilityCheck, Reason, Status
from .finances import Finances
from .projection import GoalOutlook, Projection, project
from .ways_out import WaysOut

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
