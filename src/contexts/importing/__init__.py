"""Taking a bank's statement into a household: what is new in it, what is already there, and putting a line right."""

from .banks import bank_with_code
from .billing import Billing, card_of
from .classifier import (
    Classifier,
    installment_in,
    is_balance,
    is_card_payment,
    is_old_debt,
    is_only_a_card_payment,
    sounds_like_spending,
)
from .correction import Correction, correct, kinds_for
from .reconciliation import Outcome, Reconciliation
from .recorded import Recorded
from .statement import FEED, JOINT, SPENDING, Balance, Entry, Installment, Kind, Line, Source, Statement
from .totals import Totals

__all__ = [
    "FEED",
    "JOINT",
    "SPENDING",
    "Balance",
    "Billing",
    "Classifier",
    "Correction",
    "Entry",
    "Installment",
    "Kind",
    "Line",
    "Outcome",
    "Reconciliation",
    "Recorded",
    "Source",
    "Statement",
    "Totals",
    "bank_with_code",
    "card_of",
    "correct",
    "installment_in",
    "is_balance",
    "is_card_payment",
    "is_old_debt",
    "is_only_a_card_payment",
    "kinds_for",
    "sounds_like_spending",
]
