"""Where the money is: accounts, their balances, and loans to and from other people."""

from .account import Account, AccountKind, Accounts
from .balance import AccountTransfer, Movement, StatedBalance, state_balance, transfer_between
from .loan import Loan, LoanEntry, LoanKind, Loans, owed_each_way

__all__ = [
    "Account",
    "AccountKind",
    "AccountTransfer",
    "Accounts",
    "Loan",
    "LoanEntry",
    "LoanKind",
    "Loans",
    "Movement",
    "StatedBalance",
    "owed_each_way",
    "state_balance",
    "transfer_between",
]
