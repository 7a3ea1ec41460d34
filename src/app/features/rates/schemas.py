"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.wire import Arguments, CurrencyCode, DateIn, MoneyOut, Number, Rate, RateUsed, Result


class SetRateArguments(Rate):
    date: DateIn | None = Field(None, description="YYYY-MM-DD from which it holds; default: today")


class ConvertArguments(Arguments):
    amount: Number
    source: CurrencyCode = Field(alias="from", description="ISO code")
    target: CurrencyCode | None = Field(None, alias="to", description="Default: the household's")


class Converted(Result):
    given: MoneyOut
    amount: MoneyOut
    rate: Number = Field(description="What one of the first currency of `used` costs in its second")
    used: RateUsed | None
