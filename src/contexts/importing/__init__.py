"""Taking a bank's statement into a household: what is new in it, what is already there, and putting a line right."""

from .amending import amend, remove
from .balances import TYPED_WITHIN, as_the_banks_show
from .banks import bank_with_code, banks_in
from .billing import Billing
from .classifier import (
    Classifier,
    installment_in,
    is_balance,
    is_card_payment,
    is_old_debt,
    is_only_a_card_payment,
    pays_a_bill,
    sounds_like_spending,
)
from .connection import Connection, Trouble
from .correction import correct, kinds_for, recategorise, reconsider, teach_income
from .doubts import Doubt, Reason
from .draft import Draft, Overlay
from .entry import Entry, Source
from .late_typing import imported_as, join_typed, lookalike_of, release
from .placing import account_of, card_of, for_a_feed, is_common, is_joint, source_of
from .questions import Answer, ColumnChoice, Lessons, Question, is_question_id
from .reconciliation import Intake, Outcome, Reconciliation
from .recorded import Record, Recorded
from .statement import FEED, JOINT, SPENDING, Balance, Installment, Kind, Line, Statement
from .totals import Totals

__all__ = [
    "FEED",
    "JOINT",
    "SPENDING",
    "TYPED_WITHIN",
    "Answer",
    "Balance",
    "Billing",
    "Classifier",
    "ColumnChoice",
    "Connection",
    "Doubt",
    "Draft",
    "Entry",
    "Installment",
    "Intake",
    "Kind",
    "Lessons",
    "Line",
    "Outcome",
    "Overlay",
    "Question",
    "Reason",
    "Reconciliation",
    "Record",
    "Recorded",
    "Source",
    "Statement",
    "Totals",
    "Trouble",
    "account_of",
    "amend",
    "as_the_banks_show",
    "bank_with_code",
    "banks_in",
    "card_of",
    "correct",
    "for_a_feed",
    "imported_as",
    "installment_in",
    "is_balance",
    "is_card_payment",
    "is_common",
    "is_joint",
    "is_old_debt",
    "is_only_a_card_payment",
    "is_question_id",
    "join_typed",
    "kinds_for",
    "lookalike_of",
    "pays_a_bill",
    "recategorise",
    "reconsider",
    "release",
    "remove",
    "sounds_like_spending",
    "source_of",
    "teach_income",
]
