"""The values that every context speaks in."""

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
from .money import Money, Rounding, exact_decimal, total
from .month import MONTH_NAMES, Month, add_months, day_of_month, months_until
from .names import clean_text, ensure_distinct, find, fold, mentions, needle, printable, searchable, words
from .schedule import Scheduled, in_force, reschedule, stepwise

__all__ = [
    "MONTH_NAMES",
    "Ambiguous",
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
    "clean_text",
    "day_of_month",
    "ensure_distinct",
    "exact_decimal",
    "find",
    "fold",
    "in_force",
    "mentions",
    "months_until",
    "needle",
    "printable",
    "reschedule",
    "searchable",
    "stepwise",
    "total",
    "words",
]
