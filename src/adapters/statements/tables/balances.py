"""The first and the last balance that an account's table prints, in a column or in rows of their own."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import pairwise

from attrs import frozen

from ....contexts.importing import Balance
from ....shared import Money, fold

_OF_SOMETHING_ELSE = re.compile(r"aplic|invest|bloq|limite|poup|liberar")


@frozen
class Mark:
    """A row, with the entry that it is, or the balance that it prints, or both."""

    line: int
    day: date | None
    moved: Money | None
    balance: Money | None


def is_the_accounts(balance_row: str) -> bool:
    return not _OF_SOMETHING_ELSE.search(fold(balance_row))


def opening_and_closing(marks: Sequence[Mark]) -> tuple[Balance | None, Balance | None]:
    """Only a day's last balance is believed: some banks print that one on each of the day's rows."""
    marks = _oldest_first(sorted(marks, key=lambda mark: mark.line))
    days = [mark.day for mark in marks if mark.moved and mark.day]
    if not days:
        return None, None
    day, by_day = days[0] - timedelta(days=1), {}
    for mark in marks:
        day = max(day, mark.day) if mark.day and (mark.moved or day >= days[-1]) else day
        by_day[day] = mark.balance
    printed = [Balance(day, amount) for day, amount in by_day.items() if amount is not None]
    if not printed:
        return None, None
    return printed[0] if len(printed) > 1 else None, printed[-1]


def _oldest_first(marks: list[Mark]) -> list[Mark]:
    days = [mark.day for mark in marks if mark.moved and mark.day]
    if days and days[0] != days[-1]:
        return marks if days[0] < days[-1] else marks[::-1]
    return max(marks, marks[::-1], key=_in_step)


def _in_step(marks: list[Mark]) -> int:
    """How many balances follow from the one before."""
    steps = ((one.balance, other.moved, other.balance) for one, other in pairwise(marks))
    return sum(a.minor + b.minor == c.minor for a, b, c in steps if a is not None and b is not None and c is not None)
