"""Taking a bank's statement into a household: what is new in it, what is already there, and putting a line right."""

from .correction import Correction, correct, kinds_for
from .reconciliation import Outcome, Reconciliation
from .recorded import Recorded
from .totals import Totals

__all__ = ["Correction", "Outcome", "Reconciliation", "Recorded", "Totals", "correct", "kinds_for"]
