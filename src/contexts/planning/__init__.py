"""Looking ahead: what each month leaves over, and which goals that pays for."""

from .cash_flow import CashFlow, saved_by_month
from .feasibility import Feasibility, FeasibilityCheck, Reason, Status
from .finances import Finances
from .forecast import CashEvent, forecast_days, leaves_on, pay_events
from .interest import Offers, monthly_rate, ready_in
from .projection import GoalOutlook, Projection, project
from .runway import Runway, lasting_income, monthly_mean
from .ways_out import WaysOut

__all__ = [
    "CashEvent",
    "CashFlow",
    "Feasibility",
    "FeasibilityCheck",
    "Finances",
    "GoalOutlook",
    "Offers",
    "Projection",
    "Reason",
    "Runway",
    "Status",
    "WaysOut",
    "forecast_days",
    "lasting_income",
    "leaves_on",
    "monthly_mean",
    "monthly_rate",
    "pay_events",
    "project",
    "ready_in",
    "saved_by_month",
]
