"""Money: a whole number of minor units in one currency.

All arithmetic is on integers and fractions, so nothing depends on floats or on the host's decimal context.
A step that loses precision takes an exact fraction and names its rounding.
"""

import math
import re
import warnings
from collections.abc import Iterable, Sequence
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import total_ordering
from typing import Any

from attrs import field, frozen

from .currency import Currency, currency_written_as
from .errors import (
    BadWeights,
    CofrinhoError,
    InexactNumber,
    NotMoney,
    NotPositive,
    TooLarge,
    TooManyDecimals,
    WrongCurrency,
)

_LIMIT_DIGITS = 12
_WEIGHT_DECIMALS = 40
_DECIMAL_TEXT = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
_BRAZILIAN_MARKS = str.maketrans(",.", ".,")
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.[0-9]{3}")
_MAX_DECIMALS = 20
_WRITTEN = re.compile(
    r"(?P<sign>[-−+]?)\s*(?P<before>[^\d\s.,+−-][^\d+−-]{0,7}?)?\s*(?P<late_sign>[-−]?)\s*"
    r"(?:(?P<whole>[1-9][0-9]{0,2}(?:\.[0-9]{3}){1,6}|[0-9]{1,20})(?:,(?P<cents>[0-9]+))?|(?P<plain>[0-9]+\.[0-9]{1,2}))"
    r"\s*(?P<after>[^\d\s.,+−-]{1,8})?"
)


class Rounding(Enum):
    """Which way a step that loses precision goes. `UP` and `DOWN` are toward plus and minus infinity."""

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


def read_number(value: object) -> Decimal:
    """A JSON number, through its decimal text. "1.250" is refused: a Brazilian means a thousand times more by it."""
    if isinstance(value, str) and _MAYBE_THOUSANDS.fullmatch(value):
        raise InexactNumber(value=value)
    return exact_decimal(Decimal(repr(value)) if isinstance(value, float) else value, decimals=_MAX_DECIMALS)


def json_number(number: Decimal) -> int | float:
    """An int when whole, else the float whose shortest text is this number. Nothing computes with it."""
    numerator, denominator = number.as_integer_ratio()
    return numerator if denominator == 1 else float(number)


def _whole(minor: int) -> int:
    if type(minor) is not int:
        raise InexactNumber(value=minor)
    return minor


def _currency(code: str) -> Currency:
    return code if type(code) is Currency else Currency(code)  # a call to the class costs three times this one


def _weight(weight: int | Decimal) -> Fraction:
    return Fraction(weight if type(weight) is int else exact_decimal(weight, decimals=_WEIGHT_DECIMALS))


@total_ordering
@frozen(repr=False)
class Money:
    """An exact amount in one currency. Build one with `Money.of("2500.00", "BRL")` or `Money.parse("R$ 2.500,00")`.

    It adds, subtracts, compares, sums and multiplies by a whole number; mixing currencies is an error that names both.
    It formats as Brazilians write it, and is a pydantic field whose JSON is `{"amount", "currency"}`.
    """

    minor: int = field(converter=_whole)
    currency: Currency = field(converter=_currency)

    @classmethod
    def of(cls, amount: str | int | Decimal, currency: str) -> "Money":
        """From a number whose decimal mark is the point. Floats, excess decimals and trillions are refused."""
        decimals = Currency(currency).decimals
        if isinstance(amount, str) and decimals < 3 and _MAYBE_THOUSANDS.fullmatch(amount) and amount.endswith("0"):
            warnings.warn("Money.of reads a point as the decimal mark; for thousands use Money.parse", stacklevel=2)
        numerator, denominator = exact_decimal(amount, decimals=decimals).as_integer_ratio()
        return cls(numerator * 10**decimals // denominator, currency)

    @classmethod
    def parse(cls, text: str, currency: str | None = None) -> "Money":
        """From text as Brazilians write it: "R$ 2.500,00", "2.500", "-€ 3,5", "12,50 USD".

        With no symbol it is in `currency`, or else in reais. A symbol that is not `currency`'s is an error.
        """
        match = _WRITTEN.fullmatch(text.strip()) if isinstance(text, str) and len(text) < 100 else None
        if not match or (match["before"] and match["after"]) or (match["sign"] and match["late_sign"]):
            raise NotMoney(text=text)
        expected, symbol = Currency(currency or "BRL"), match["before"] or match["after"]
        found = currency_written_as(symbol, expected) if symbol else expected
        if len(match["cents"] or "") > found.decimals:  # "2,500" may mean thousands
            raise TooManyDecimals(value=text, decimals=found.decimals)
        money = cls.of(Decimal(match["plain"] or f"{match['whole'].replace('.', '')}.{match['cents'] or 0}"), found)
        negative = (match["sign"] or match["late_sign"]) not in ("", "+")
        return (-money if negative else money).expect(expected if currency else found)

    @classmethod
    def zero(cls, currency: str) -> "Money":
        """Nothing, in this currency: the start of a `sum` that may be empty."""
        return cls(0, currency)

    @property
    def amount(self) -> Decimal:
        """In major units, with all of the currency's decimals."""
        return Decimal(f"{self.minor}e-{self.currency.decimals}")

    def __add__(self, other: "Money") -> "Money":
        if not isinstance(other, Money):
            return NotImplemented
        return Money(self.minor + other.expect(self.currency).minor, self.currency)

    def __radd__(self, other: int) -> "Money":
        return self if type(other) is int and other == 0 else NotImplemented  # where `sum` starts

    def __mul__(self, count: int) -> "Money":
        return Money(self.minor * count, self.currency) if type(count) is int else NotImplemented

    __rmul__ = __mul__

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
        """One of so many equal parts, rounded. For parts that add up to the whole, use `allocate`."""
        return Money(rounding.apply(Fraction(self.minor, parts)), self.currency)

    def times(self, factor: int | Decimal | Fraction, rounding: Rounding) -> "Money":
        """Multiplied by an exact factor, such as `Decimal("1.075")`, and rounded."""
        exact = factor if isinstance(factor, Fraction) else _weight(factor)
        return Money(rounding.apply(self.minor * exact), self.currency)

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

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Money.of('{self.amount}', '{self.currency}')"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        from pydantic_core import core_schema

        as_json = core_schema.plain_serializer_function_ser_schema(money_json, when_used="json")
        return core_schema.no_info_plain_validator_function(_field_value, serialization=as_json)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: object, handler: object) -> dict[str, Any]:
        properties = {"amount": {"type": "number"}, "currency": {"type": "string"}}
        return {"type": "object", "properties": properties, "required": [*properties]}


def money_json(money: Money) -> dict[str, Any]:
    return {"amount": json_number(money.amount), "currency": str(money.currency)}


def _field_value(given: object) -> Money:
    """Pydantic gathers only a `ValueError` into its `ValidationError`."""
    try:
        if isinstance(given, dict) and given.keys() == {"amount", "currency"}:
            return Money.of(read_number(given["amount"]), given["currency"])
        return given if isinstance(given, Money) else Money.parse(given)  # type: ignore[arg-type]
    except CofrinhoError as error:
        raise ValueError(error.message) from None


def total(amounts: Iterable[Money], currency: str) -> Money:
    return Money(sum(amount.expect(currency).minor for amount in amounts), currency)


def positive(amount: Money) -> Money:
    if amount.minor <= 0:
        raise NotPositive(amount=amount)
    return amount


def percent_of(part: Money, whole: Money) -> Decimal | None:
    """To a tenth. None unless the whole is positive."""
    return Decimal(f"{round(Fraction(1000 * part.minor, whole.minor))}e-1") if whole.minor > 0 else None
