"""Who lives in the household, what they earn, how they split, and who owes whom."""

from .earnings import Earning, Earnings
from .household import DEFAULT_TIMEZONE, Household, Member, Settlement
from .income import Income, Receipt, ReceiptKind
from .pix import pix_code, pix_key
from .reminder import Reminder
from .settling import Balance, SharedPayment, Transfer, balances, owed_between, transfers
from .split import Split, SplitRule

__all__ = [
    "DEFAULT_TIMEZONE",
    "Balance",
    "Earning",
    "Earnings",
    "Household",
    "Income",
    "Member",
    "Receipt",
    "ReceiptKind",
    "Reminder",
    "Settlement",
    "SharedPayment",
    "Split",
    "SplitRule",
    "Transfer",
    "balances",
    "owed_between",
    "pix_code",
    "pix_key",
    "transfers",
]
