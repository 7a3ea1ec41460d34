"""What the household plans to spend, and what it spends."""

from .banks import bank_with_code, banks_in
from .billing import Billing, card_of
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
from .classifier import (
    Classifier,
    gist,
    installment_in,
    is_balance,
    is_card_payment,
    is_old_debt,
    is_only_a_card_payment,
    sounds_like_spending,
)
from .commitments import COMMITMENT_DAYS, Commitments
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
from .matching import MATCH_DAYS, Imported, match_typed, on_the_bill, with_its_installments
from .query import ExpenseQuery, Order
from .standing import Bill, Standing, open_bills, standings
from .statement import FEED, JOINT, SPENDING, Balance, Entry, Installment, Kind, Line, Source, Statement

__all__ = [
    "COMMITMENT_DAYS",
    "FEED",
    "JOINT",
    "MATCH_DAYS",
    "MAX_INSTALLMENTS",
    "SPENDING",
    "STARTER_CATEGORIES",
    "UNCATEGORISED",
    "Balance",
    "Bill",
    "Billing",
    "Budget",
    "Card",
    "CategoryTotal",
    "Charge",
    "Classifier",
    "Commitments",
    "Entry",
    "Expense",
    "ExpenseQuery",
    "Imported",
    "Installment",
    "Kind",
    "Line",
    "Order",
    "PlannedLine",
    "Rule",
    "Source",
    "Standing",
    "Statement",
    "bank_with_code",
    "banks_in",
    "card_of",
    "categorise",
    "current_installment_day",
    "existing_category",
    "find_category",
    "gist",
    "installment_in",
    "installments_of",
    "is_balance",
    "is_card_payment",
    "is_old_debt",
    "is_only_a_card_payment",
    "is_shared",
    "match_typed",
    "on_the_bill",
    "open_bills",
    "payer_of",
    "shop_of",
    "sounds_like_spending",
    "standings",
    "suggested_category",
    "usual_category",
    "with_its_installments",
]
