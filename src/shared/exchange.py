"""Exchange rates, looked up as of a day. A missing rate is an error, never 1."""

from bisect import bisect_right
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from attrs import field, frozen

from .currency import Currency
from .errors import BadRate, MissingRate
from .money import Money, Rounding, exact_decimal

_RATE_DECIMALS = 20


def _rate_value(value: str | int | Decimal) -> Decimal:
    return exact_decimal(value, decimals=_RATE_DECIMALS)


@frozen
class ExchangeRate:
    """One unit of `source` costs `value` units of `target`, from the day `on` (undated: since always)."""

    source: Currency = field(converter=Currency)
    target: Currency = field(converter=Currency)
    value: Decimal = field(converter=_rate_value)
    on: date | None = None

    def __attrs_post_init__(self) -> None:
        if self.value <= 0 or self.source == self.target:
            raise BadRate(source=self.source, target=self.target, value=self.value)

    def links(self, one: str, other: str) -> bool:
        return {self.source, self.target} == {one, other}

    def exactly(self, money: Money) -> Fraction:
        """`money` in minor units of the pair's other currency, before any rounding."""
        factor = Fraction(self.value) * Fraction(10**self.target.decimals, 10**self.source.decimals)
        if money.currency == self.target:
            return money.minor / factor
        return money.expect(self.source).minor * factor

    def convert(self, money: Money, rounding: Rounding = Rounding.HALF_EVEN) -> Money:
        """Convert in either direction."""
        currency = self.source if money.currency == self.target else self.target
        return Money(rounding.apply(self.exactly(money)), currency)


@frozen
class Rates:
    """The rates that a household has given."""

    known: tuple[ExchangeRate, ...] = ()

    def set(self, rate: ExchangeRate) -> "Rates":
        """A pair has one rate a day, whichever way round it is quoted."""
        kept = (old for old in self.known if not (old.on == rate.on and old.links(rate.source, rate.target)))
        return Rates((*kept, rate))

    def in_force(self, one: str, other: str, day: date) -> ExchangeRate | None:
        """The latest rate on or before `day`, in either direction."""
        history = self._by_pair.get(frozenset((one, other)), [])
        earlier = bisect_right(history, day, key=_since)
        return history[earlier - 1] if earlier else None

    def convert(self, money: Money, currency: str, day: date) -> Money:
        """An amount about to be written, so the result is held to the limit of `Money.of`."""
        if money.currency == currency:
            return money
        rate = self.in_force(money.currency, currency, day)
        if rate is None:
            raise MissingRate(source=money.currency, target=currency, day=day)
        return Money.of(rate.convert(money).amount, currency)

    def worth(self, money: Money, currency: str, day: date, rounding: Rounding = Rounding.HALF_EVEN) -> Money | None:
        """`convert`, for a figure that is only shown: None when there is no rate to tell."""
        if money.currency == currency or not money:
            return Money(money.minor, currency)
        rate = self.in_force(money.currency, currency, day)
        return rate.convert(money, rounding) if rate else None

    @cached_property
    def _by_pair(self) -> dict[frozenset[str], list[ExchangeRate]]:
        by_pair: dict[frozenset[str], list[ExchangeRate]] = {}
        for rate in sorted(self.known, key=_since):
            by_pair.setdefault(frozenset((rate.source, rate.target)), []).append(rate)
        return by_pair


def _since(rate: ExchangeRate) -> date:
    return rate.on or date.min
