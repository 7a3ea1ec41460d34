"""Who lives in the household, what they earn, how they split, and who owes whom."""

from .household import DEFAULT_TIMEZONE, Household, Income, Member, Settlement
from .settling import Balance, SharedPayment, Transfer, balances, transfers
from .split import Split, SplitRule

__all__ = [
    "DEFAULT_TIMEZONE",
    "Balance",
    "Household",
    "Income",
    "Member",
    "Settlement",
    "SharedPayment",
    "Split",
    "SplitRule",
    "Transfer",
    "balances",
    "transfers",
]
