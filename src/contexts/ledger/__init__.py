"""How entries move money between accounts, cards and goals, and what the household is worth."""

from .covering import bills_covered
from .errors import METHODS
from .movements import Moving, movements_of
from .paying import Payment, deposit, for_a_goal, goals_after, rates_with
from .vouchers import Vouchers, with_vouchers_placed
from .worth import AccountBalance, Worth

__all__ = [
    "METHODS",
    "AccountBalance",
    "Moving",
    "Payment",
    "Vouchers",
    "Worth",
    "bills_covered",
    "deposit",
    "for_a_goal",
    "goals_after",
    "movements_of",
    "rates_with",
    "with_vouchers_placed",
]
