"""What the household plans to spend, and what it spends."""

from .attention import DUE_SOON, RECENT, double_charges, recent_rises, running_out
from .bills import Bill, bill_being_paid, open_bills, pays_a_planned_bill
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
from .comparison import comparable, differences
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
from .search import brand_of, is_found, search_needle, search_text, shop_name
from .standing import Standing, rest_of_the_plan, standings
from .subscriptions import MONTHS_LOOKED_AT, Purchase, Subscription, subscriptions
from .suggestion import USUAL_MONTHS, Suggestion, usual_months

__all__ = [
    "DUE_SOON",
    "MAX_INSTALLMENTS",
    "MONTHS_LOOKED_AT",
    "PRIVATE_CATEGORY",
    "PRIVATE_DESCRIPTION",
    "RECENT",
    "STARTER_CATEGORIES",
    "UNCATEGORISED",
    "USUAL_MONTHS",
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
    "Purchase",
    "Rule",
    "Standing",
    "Subscription",
    "Suggestion",
    "against_the_plan",
    "bill_being_paid",
    "brand_of",
    "categorise",
    "comparable",
    "current_installment_day",
    "differences",
    "double_charges",
    "existing_category",
    "find_category",
    "installments_of",
    "is_found",
    "is_shared",
    "lookalikes_of",
    "open_bills",
    "paid_latest",
    "payer_of",
    "pays_a_planned_bill",
    "recent_rises",
    "rest_of_the_plan",
    "running_out",
    "search_needle",
    "search_text",
    "shop_name",
    "shop_of",
    "standings",
    "subscriptions",
    "suggested_category",
    "usual_category",
    "usual_months",
    "whole_of",
]
