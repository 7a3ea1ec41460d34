"""How domain values cross into and out of a tool's JSON."""

import re
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any, Self, TypeAlias, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)
from pydantic.alias_generators import to_camel

from ...shared import Currency, ExchangeRate, Money, Month, clean_text
from ...shared.money import json_number as json_number
from ...shared.money import money_json as money_json
from ...shared.money import read_number as read_number
from .errors import BadDate, OutOfYears
from .messages import Json

T = TypeVar("T")

FIRST_YEAR, LAST_YEAR = 1970, 2199


def read_month(value: object) -> Month:
    return _within_years(_read_any_month(value))


def read_date(value: object) -> date:
    if isinstance(value, date) and not isinstance(value, datetime):
        return _within_years(value)
    try:
        year, month, day = re.findall(r"\A([0-9]{4})-([0-9]{2})-([0-9]{2})\Z", str(value))[0]
        return _within_years(date(int(year), int(month), int(day)))
    except (IndexError, ValueError):
        raise BadDate(value=value) from None


def _read_deadline(value: object) -> date:
    is_month = isinstance(value, Month) or len(str(value)) == len("YYYY-MM")
    return read_month(value).first_day if is_month else read_date(value)


_Dated = TypeVar("_Dated", date, Month)


def _within_years(value: _Dated) -> _Dated:
    if not FIRST_YEAR <= value.year <= LAST_YEAR:
        raise OutOfYears(value=value, first=FIRST_YEAR, last=LAST_YEAR)
    return value


def _read_money(value: Any) -> Money:
    if isinstance(value, Money):
        return value
    numerator, denominator = Decimal(str(value["amount"])).as_integer_ratio()
    return Money(numerator * 10 ** Currency(value["currency"]).decimals // denominator, value["currency"])


def _read_given_money(value: Any) -> Money:
    if not (isinstance(value, dict) and value.keys() == {"amount", "currency"}):
        raise ValueError("expected an amount and a currency")
    return Money.of(read_number(value["amount"]), value["currency"])


def _read_any_month(value: object) -> Month:
    return value if isinstance(value, Month) else Month.parse(str(value))


def _no_boolean(value: object) -> object:
    return str(value) if isinstance(value, bool) else value


_AS_TEXT = PlainSerializer(str, when_used="json")
_TEXT = WithJsonSchema({"type": "string"})
_MONEY = WithJsonSchema(Money.__get_pydantic_json_schema__(None, None))

Number: TypeAlias = Annotated[
    Decimal,
    PlainValidator(read_number),
    PlainSerializer(json_number, when_used="json"),
    WithJsonSchema({"type": "number"}),
]
Count: TypeAlias = Annotated[int, BeforeValidator(_no_boolean)]
Name: TypeAlias = Annotated[str, AfterValidator(clean_text)]
CurrencyCode: TypeAlias = Annotated[str, AfterValidator(lambda code: str(Currency(code)))]
MonthIn: TypeAlias = Annotated[Month, PlainValidator(read_month), _AS_TEXT, _TEXT]
DateIn: TypeAlias = Annotated[date, PlainValidator(read_date), _AS_TEXT, _TEXT]
Deadline: TypeAlias = Annotated[date, PlainValidator(_read_deadline), _AS_TEXT, _TEXT]
MonthOut: TypeAlias = Annotated[Month, PlainValidator(_read_any_month), _AS_TEXT, _TEXT]
MoneyIn: TypeAlias = Annotated[Money, PlainValidator(_read_given_money), PlainSerializer(money_json), _MONEY]
MoneyOut: TypeAlias = Annotated[Money, PlainValidator(_read_money), PlainSerializer(money_json), _MONEY]
IfAny: TypeAlias = Annotated[T | None, Field(exclude_if=lambda value: value is None)]
"""A result's field that is left out, rather than null, when there is nothing to say."""


class Wire(BaseModel):
    """camelCase outside and snake_case inside. Validators are built on first use, to keep start-up short."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        frozen=True,
        defer_build=True,
    )


class Result(Wire):
    """A tool's result."""


class Arguments(Wire):
    """A tool's arguments. An unknown one is refused, and a null is one left out."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, given: object) -> object:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return given

    def given(self, *names: str) -> dict[str, Any]:
        """Those of these arguments that were not left out."""
        return {name: value for name in names if (value := getattr(self, name)) is not None}

    def completed(self, **values: object) -> Self:
        return self.model_copy(update=values)

    def to_json(self) -> Json:
        return self.model_dump(mode="json", exclude_none=True)


class NoArguments(Arguments):
    pass


class MonthArguments(Arguments):
    month: MonthIn | None = Field(None, description="YYYY-MM; default: this month")


class Rate(Arguments):
    source: CurrencyCode = Field(alias="from", description="ISO code, such as EUR")
    target: CurrencyCode = Field(alias="to", description="ISO code, such as BRL")
    value: Number = Field(description="What one `from` costs in `to`")

    def to_domain(self, on: date | None = None) -> ExchangeRate:
        return ExchangeRate(self.source, self.target, self.value, on)


class RateUsed(Result):
    source: str = Field(alias="from")
    target: str = Field(alias="to")
    value: Number
    on: IfAny[date] = Field(default=None, alias="date")

    @classmethod
    def of(cls, rate: ExchangeRate) -> Self:
        return cls(source=rate.source, target=rate.target, value=rate.value, on=rate.on)
