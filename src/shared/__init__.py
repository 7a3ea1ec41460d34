"""The values that every context speaks in."""

from .bank_days import business_day, is_bank_day, paid_on, pay_by
from .currency import Currency
from .errors import (
    Ambiguous,
    CofrinhoError,
    Conflict,
    MissingRate,
    NameTaken,
    NotFound,
    OutsideError,
    UnknownId,
    WrongCurrency,
)
from .exchange import ExchangeRate, Rates
from .interest import Cdi
from .money import Money, Rounding, exact_decimal, percent_of, positive, total
from .month import MONTH_NAMES, Month, add_months, day_of_month, months_until
from .names import clean_text, ensure_distinct, find, find_active, fold, mentions, needle, printable, searchable, words
from .schedule import Scheduled, change, holding, in_force, raised, reschedule, stepwise

__all__ = [
    "MONTH_NAMES",
    "Ambiguous",
    "Cdi",
    "CofrinhoError",
    "Conflict",
    "Currency",
    "ExchangeRate",
    "MissingRate",
    "Money",
    "Month",
    "NameTaken",
    "NotFound",
    "OutsideError",
    "Rates",
    "Rounding",
    "Scheduled",
    "UnknownId",
    "WrongCurrency",
    "add_months",
    "business_day",
    "change",
    "clean_text",
    "day_of_month",
    "ensure_distinct",
    "exact_decimal",
    "find",
    "find_active",
    "fold",
    "holding",
    "in_force",
    "is_bank_day",
    "mentions",
    "months_until",
    "needle",
    "paid_on",
    "pay_by",
    "percent_of",
    "positive",
    "printable",
    "raised",
    "reschedule",
    "searchable",
    "stepwise",
    "total",
    "words",
]
