"""What the household plans to spend, and what it spends."""

from .budget import Budget, PlannedLine, Rule
from .card import Card
from .categories import UNCATEGORISED, categorise, existing_category, find_category, shop_of, usual_category
from .expense import (
    MAX_INSTALLMENTS,
    CategoryTotal,
    Charge,
    Expense,
    current_installment_day,
    installments_of,
    payer_of,
)
from .standing import Bill, Standing, open_bills, standings

__all__ = [
    "MAX_INSTALLMENTS",
    "UNCATEGORISED",
    "Bill",
    "Budget",
    "Card",
    "CategoryTotal",
    "Charge",
    "Expense",
    "PlannedLine",
    "Rule",
    "Standing",
    "categorise",
    "current_installment_day",
    "existing_category",
    "find_category",
    "installments_of",
    "open_bills",
    "payer_of",
    "shop_of",
    "standings",
    "usual_category",
]
