"""What the household plans to spend, and what it spends."""

from .bills import Bill, bill_being_paid, open_bills
from .budget import Budget, Rule
from .card import Card
from .card_bills import Billed, CardBill, CardBills, CardPayment, paid_latest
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
    PRIVATE_CATEGORY,
    PRIVATE_DESCRIPTION,
    BillPayment,
    CategoryTotal,
    Charge,
    Expense,
    Method,
    current_installment_day,
    installments_of,
    is_shared,
    payer_of,
    whole_of,
)
from .plan import BillMark, Move, PlannedLine
from .query import ExpenseQuery, Order, against_the_plan, lookalikes_of
from .search import brand_of, is_found, search_needle, search_text
from .standing import Standing, standings

__all__ = [
    "MAX_INSTALLMENTS",
    "PRIVATE_CATEGORY",
    "PRIVATE_DESCRIPTION",
    "STARTER_CATEGORIES",
    "UNCATEGORISED",
    "Bill",
    "BillMark",
    "BillPayment",
    "Billed",
    "Budget",
    "Card",
    "CardBill",
    "CardBills",
    "CardPayment",
    "CategoryTotal",
    "Charge",
    "Expense",
    "ExpenseQuery",
    "Method",
    "Move",
    "Order",
    "PlannedLine",
    "Rule",
    "Standing",
    "against_the_plan",
    "bill_being_paid",
    "brand_of",
    "categorise",
    "current_installment_day",
    "existing_category",
    "find_category",
    "installments_of",
    "is_found",
    "is_shared",
    "lookalikes_of",
    "open_bills",
    "paid_latest",
    "payer_of",
    "search_needle",
    "search_text",
    "shop_of",
    "standings",
    "suggested_category",
    "usual_category",
    "whole_of",
]
