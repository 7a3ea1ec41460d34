"""What the household plans to spend, and what it spends."""

from .budget import Budget, PlannedLine, Rule
from .card import Card
from .categories import (
    STARTER_CATEGORIES,
    UNCATEGORISED,
    categorise,
    existing_category,
    find_category,
    shop_of,
    suggested_category,
    usual_category,
)
from .expense import (
    MAX_INSTALLMENTS,
    CategoryTotal,
    Charge,
    Expense,
    current_installment_day,
    installments_of,
    is_shared,
    payer_of,
)
from .query import ExpenseQuery, Order
from .standing import Bill, Standing, open_bills, standings

__all__ = [
    "MAX_INSTALLMENTS",
    "STARTER_CATEGORIES",
    "UNCATEGORISED",
    "Bill",
    "Budget",
    "Card",
    "CategoryTotal",
    "Charge",
    "Expense",
    "ExpenseQuery",
    "Order",
    "PlannedLine",
    "Rule",
    "Standing",
    "categorise",
    "current_installment_day",
    "existing_category",
    "find_category",
    "installments_of",
    "is_shared",
    "open_bills",
    "payer_of",
    "shop_of",
    "standings",
    "suggested_category",
    "usual_category",
]
