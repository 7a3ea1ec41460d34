"""What in the budget is worth speaking up about before anybody asks."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from fractions import Fraction
from itertools import pairwise
from operator import attrgetter

from ...shared import Money, Month
from .budget import Budget
from .expense import PRIVATE_DESCRIPTION, Charge, Expense
from .search import shop_name
from .standing import Standing
from .subscriptions import Subscription

DUE_SOON = timedelta(days=3)
RECENT = timedelta(days=7)
_RISE_IS_NEWS = timedelta(days=31)
_NEARLY_SPENT = Fraction(4, 5)
_TWICE_WITHIN = timedelta(days=1)
_FARE = 10
"""Amounts under this, such as bus fares, repeat all the time."""


def running_out(budget: Budget, month: Month, standings: Mapping[str, Standing]) -> dict[str, Standing]:
    """The categories past 80% of their plan. Bills and named lines are meant to be spent whole, so only past 100%."""
    flexible = {line.category for line in budget.lines_in(month) if not (line.due_day or line.name)}
    return {
        category: it
        for category, it in standings.items()
        if it.expected
        and it.actual.minor > (_NEARLY_SPENT if category in flexible else 1) * (it.expected + it.carried).minor > 0
    }


def recent_rises(found: Iterable[Subscription], today: date) -> list[Subscription]:
    return [each for each in found if each.rise and today - each.rise.on <= _RISE_IS_NEWS]


def double_charges(charges: Iterable[Charge]) -> list[tuple[Expense, Expense]]:
    """Pairs of one amount at one shop, on one day or two in a row. What cannot be read is left alone."""
    alike: dict[tuple[str, Money], list[Expense]] = defaultdict(list)
    for expense in sorted((each.expense for each in charges if each.number == 1), key=attrgetter("date", "id")):
        readable = expense.description != PRIVATE_DESCRIPTION
        if readable and expense.amount.amount >= _FARE and not expense.pays:
            alike[shop_name(expense.description), expense.amount].append(expense)
    return [
        (one, two) for same in alike.values() for one, two in pairwise(same) if two.date - one.date <= _TWICE_WITHIN
    ]
