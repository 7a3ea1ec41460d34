"""Money: a whole number of minor units in one currency.

All arithmetic is on integers and fractions, so nothing depends on floats or on the host's decimal context.
A step that loses precision takes an exact fraction and names its rounding.
"""

import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import total_ordering

from attrs import field, frozen

from .currency import Currency
from .errors import BadWeights, InexactNumber, TooLarge, TooManyDecimals, WrongCurrency

_LIMIT_DIGITS = 12
_WEIGHT_DECIMALS = 40
_DECIMAL_TEXT = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
_BRAZILIAN_MARKS = str.maketrans(",.", ".,")


class Rounding(Enum):
    HALF_EVEN = "for a conversion"
    UP = "for what must be paid"
    DOWN = "for what is available"

    def apply(self, exact: Fraction) -> int:
        if self is Rounding.HALF_EVEN:
            return round(exact)
        return math.ceil(exact) if self is Rounding.UP else math.floor(exact)


def exact_decimal(value: object, *, decimals: int) -> Decimal:
    """Read an int, a Decimal or decimal text. Refuses floats, booleans, NaN, excess decimals and trillions."""
    is_text = isinstance(value, str) and _DECIMAL_TEXT.fullmatch(value)
    if isinstance(value, bool) or not (is_text or isinstance(value, int | Decimal)):
        raise InexactNumber(value=value)
    number = Decimal(value)  # type: ignore[arg-type]
    sign, digits, exponent = number.as_tuple()
    if not isinstance(exponent, int):
        raise InexactNumber(value=str(value))
    if not number:
        return Decimal(0)
    if number.adjusted() >= _LIMIT_DIGITS:
        raise TooLarge(value=number)
    if exponent >= -decimals:
        return number
    excess = -decimals - exponent
    if any(digits[-excess:]):
        raise TooManyDecimals(value=number, decimals=decimals)
    return Decimal((sign, digits[:-excess], -decimals))


def _whole(minor: int) -> int:
    if type(minor) is not int:
        raise InexactNumber(value=minor)
    return minor


def _weight(weight: int | Decimal) -> Fraction:
    return Fraction(weight if type(weight) is int else exact_decimal(weight, decimals=_WEIGHT_DECIMALS))


@total_ordering
@frozen(repr=False)
class Money:
    """Build one with `Money.of("2500.00", "BRL")`. Mixing currencies is an error that names both."""

    minor: int = field(converter=_whole)
    currency: Currency = field(converter=Currency)

    @classmethod
    def of(cls, amount: str | int | Decimal, currency: str) -> "Money":
        """The limit of a trillion holds here, where amounts enter, so that a total can always be read."""
        decimals = Currency(currency).decimals
        numerator, denominator = exact_decimal(amount, decimals=decimals).as_integer_ratio()
        return cls(numerator * 10**decimals // denominator, currency)

    @classmethod
    def zero(cls, currency: str) -> "Money":
        return cls(0, currency)

    @property
    def amount(self) -> Decimal:
        return Decimal(f"{self.minor}e-{self.currency.decimals}")

    def __add__(self, other: "Money") -> "Money":
        if not isinstance(other, Money):
            return NotImplemented
        return Money(self.minor + other.expect(self.currency).minor, self.currency)

    def __sub__(self, other: "Money") -> "Money":
        return self + -other if isinstance(other, Money) else NotImplemented

    def __neg__(self) -> "Money":
        return Money(-self.minor, self.currency)

    def __abs__(self) -> "Money":
        return Money(abs(self.minor), self.currency)

    def __lt__(self, other: "Money") -> bool:
        if not isinstance(other, Money):
            return NotImplemented
        return self.minor < other.expect(self.currency).minor

    def __bool__(self) -> bool:
        return self.minor != 0

    def expect(self, currency: str) -> "Money":
        """This same value, provided that it is in `currency`."""
        if self.currency != currency:
            raise WrongCurrency(expected=currency, given=self.currency)
        return self

    def divide(self, parts: int, rounding: Rounding) -> "Money":
        return Money(rounding.apply(Fraction(self.minor, parts)), self.currency)

    def allocate(self, weights: Sequence[int | Decimal]) -> list["Money"]:
        """Shares that add up exactly: leftover cents go by largest remainder, ties to the earlier share."""
        exact = [_weight(weight) for weight in weights]
        if not any(exact) or min(exact) < 0:
            raise BadWeights
        whole = sum(exact)
        parts = [divmod(abs(self.minor) * weight, whole) for weight in exact]
        leftover = abs(self.minor) - sum(floor for floor, _ in parts)
        favoured = set(sorted(range(len(parts)), key=lambda index: -parts[index][1])[:leftover])
        sign = -1 if self.minor < 0 else 1
        return [Money(sign * (floor + (i in favoured)), self.currency) for i, (floor, _) in enumerate(parts)]

    def __str__(self) -> str:
        digits = f"{self.amount.copy_abs():,f}".translate(_BRAZILIAN_MARKS)
        return f"{'-' if self.minor < 0 else ''}{self.currency.symbol} {digits}"

    def __repr__(self) -> str:
        return f"Money.of('{self.amount}', '{self.currency}')"


def total(amounts: Iterable[Money], currency: str) -> Money:
    return Money(sum(amount.expect(currency).minor for amount in amounts), currency)
