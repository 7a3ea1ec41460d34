"""A withdrawal is spending, unless the couple follows their cash in an account of its own."""

from datetime import timedelta

from ..account import Account
from ..budget import ExpenseQuery
from .entry import Entry
from .recorded import Recorded

_SPENT_WITHIN = timedelta(days=31)


def wallet_for(withdrawal: Entry, recorded: Recorded) -> Account | None:
    """The payer's cash account, from the day of its first balance."""
    wallet = recorded.accounts.usual(withdrawal.payer_id, "cash")
    if wallet is None or wallet.id == withdrawal.source.account_id:
        return None
    days = [each.on for each in recorded.stated_balances(wallet.id)]
    return wallet if not days or min(days) <= withdrawal.line.day else None


def may_count_twice(withdrawal: Entry, recorded: Recorded) -> bool:
    """Whether they typed what they paid in cash about then."""
    day = withdrawal.line.day
    return bool(recorded.expenses.totals(ExpenseQuery(since=day, until=day + _SPENT_WITHIN, method="cash")))
