"""What would make a goal fit: another deadline, a cut in spending, or a cheaper currency."""

import math
from datetime import date
from decimal import Decimal
from fractions import Fraction

from attrs import frozen

from ...shared import CofrinhoError, ExchangeRate, Money, Month, Rounding
from ..goal import Goal
from .finances import HORIZON_MONTHS, Finances

_RATE_DECIMALS = range(4, 13)
_RATE_DIGITS = 4


@frozen
class WaysOut:
    """Each one, alone, makes the goal feasible. None means that no such change would."""

    deadline: date | None
    monthly_cut: Money | None
    rate: ExchangeRate | None


def earliest_deadline(finances: Finances, first: Month, needed: Money) -> date | None:
    """The first of the month after the shortest run of months, from `first`, that pays for `needed`."""
    available = earned = planned = Money.zero(finances.currency)
    for later in range(HORIZON_MONTHS):
        month = first + later
        available += finances.available(month)
        earned, planned = earned or finances.income(month), planned or finances.planned(month)
        if earned and planned and _fits(needed, available, later + 1):
            return (month + 1).first_day
    return None


def break_even_rate(finances: Finances, goal: Goal, months: list[Month]) -> ExchangeRate | None:
    """The highest price of the goal's currency at which those months pay for it."""
    remaining = goal.remaining(finances.today)
    surplus = finances.available_in(months).divide(len(months), Rounding.DOWN)
    price = Fraction(surplus.amount) * len(months) / Fraction(remaining.amount)
    try:
        rate = ExchangeRate(goal.currency, finances.currency, _quoted(price))
    except CofrinhoError:
        return None  # the goal is not foreign, nothing is left over, or the price is past what a rate can be
    # With no stored rate, this one would also price the month's withdrawals, and that moves the surplus.
    available = finances.with_rate(rate).available_in(months)
    return rate if _fits(rate.convert(remaining, Rounding.UP), available, len(months)) else None


def _fits(needed: Money, available: Money, months: int) -> bool:
    return available.divide(months, Rounding.DOWN) >= needed.divide(months, Rounding.UP)


def _quoted(price: Fraction) -> Decimal:
    """Rounded down to four decimals, or to as many as leave four digits: a peso costs a fraction of a cent."""
    enough = (n for n in _RATE_DECIMALS if price * 10**n >= 10 ** (_RATE_DIGITS - 1))
    decimals = next(enough, _RATE_DECIMALS[-1])
    return Decimal(f"{math.floor(price * 10**decimals)}e-{decimals}")
