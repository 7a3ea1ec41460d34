"""The days on which Brazilian banks open, and so on which bills are paid and salaries arrive."""

from datetime import date, timedelta
from functools import cache

from dateutil.easter import easter  # type: ignore[import-untyped]

from .month import Month

_DAY = timedelta(days=1)
_SATURDAY, _SUNDAY = 5, 6
_FIXED_HOLIDAYS = ((1, 1), (4, 21), (5, 1), (9, 7), (10, 12), (11, 2), (11, 15), (11, 20), (12, 25))
_FROM_EASTER = (-48, -47, -2, 60)  # Carnival Monday and Tuesday, Good Friday, Corpus Christi


def is_bank_day(day: date) -> bool:
    return day.weekday() < _SATURDAY and day not in _holidays(day.year)


def pay_by(due_on: date) -> date:
    """The last day to pay: the due day, or the next bank day."""
    return due_on if is_bank_day(due_on) else pay_by(due_on + _DAY)


def paid_on(payday: date) -> date:
    """When pay arrives: on its day, or on the bank day before."""
    return payday if is_bank_day(payday) else paid_on(payday - _DAY)


def business_day(month: Month, nth: int) -> date:
    """The nth "dia útil" as salaries count it, with Saturdays; the last, if the month has fewer."""
    days = map(month.day, range(1, month.last_day.day + 1))
    return [day for day in days if day.weekday() != _SUNDAY and day not in _holidays(day.year)][:nth][-1]


@cache
def _holidays(year: int) -> frozenset[date]:
    fixed = (date(year, *day) for day in _FIXED_HOLIDAYS)
    return frozenset((*fixed, *(easter(year) + days * _DAY for days in _FROM_EASTER)))
