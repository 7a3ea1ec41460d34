"""Money over time: cash against instalments, and a goal that earns while it is saved for."""

from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from attrs import field, frozen

from ...shared import Money, Month, Rounding, positive
from ...shared.errors import NegativeAmount
from ..budget import whole_of
from ..goal import Goal
from .errors import BadYield
from .finances import HORIZON_MONTHS

_MAX_PERCENT = 100
_HALVINGS = 48


def monthly_rate(percent: Decimal) -> Fraction:
    if not 0 <= percent <= _MAX_PERCENT:
        raise BadYield(value=percent, limit=_MAX_PERCENT)
    return Fraction(percent) / 100


@frozen
class Offers:
    """One thing at two prices: in cash, or in instalments that start now or in a month."""

    cash: Money = field(converter=positive)
    installments: int
    each: Money = field(converter=positive)
    first_now: bool = False

    @property
    def total(self) -> Money:
        return whole_of(self.each, self.installments)

    @property
    def monthly_interest(self) -> Decimal | None:
        """The percent at which the instalments' present value is the cash price. None when no rate makes it so."""
        if self.total == self.cash:
            return Decimal(0)
        if self.first_now and (self.installments == 1 or self.each >= self.cash):
            return None
        low, high = Fraction(-99, 100), Fraction(self.total.minor, self.cash.minor - self.first_now * self.each.minor)
        for _ in range(_HALVINGS + int(high).bit_length()):
            middle = ((low + high) / 2).limit_denominator(10**15)
            low, high = (middle, high) if self._discounted(middle) > self.cash.minor else (low, middle)
        return Decimal(f"{round(low * 10_000)}e-2")

    def present_value(self, monthly_yield: Fraction) -> Money:
        return Money(Rounding.HALF_EVEN.apply(self._discounted(monthly_yield)), self.cash.currency)

    def better(self, monthly_yield: Fraction) -> Literal["cash", "installments"]:
        """Cash, when the instalments' interest is above what the money would earn meanwhile."""
        return "cash" if self._discounted(monthly_yield) > self.cash.minor else "installments"

    def _discounted(self, rate: Fraction) -> Fraction:
        if not rate:
            return Fraction(self.total.minor)
        value = self.each.minor * (1 - (1 + rate) ** -self.installments) / rate
        return value * (1 + rate) if self.first_now else value


def ready_in(goal: Goal, today: date, deposit: Money, monthly_yield: Fraction) -> Month | None:
    """The month of the deposit that completes it. Each month earns on its opening amount, and then gets the deposit.

    The first deposit is this month's, unless that has been made.
    """
    if deposit.minor < 0:
        raise NegativeAmount(amount=deposit)
    progress = goal.status(today)
    if progress.reached:
        return Month.of(today)
    first = Month.of(progress.saving_from) + progress.deposited_this_month
    held, lacking = goal.available(today), goal.remaining(today)
    for later in range(HORIZON_MONTHS):
        gain = held.times(monthly_yield, Rounding.DOWN) + deposit
        held, lacking = held + gain, lacking - gain
        if lacking.minor <= 0:
            return first + later
    return None
