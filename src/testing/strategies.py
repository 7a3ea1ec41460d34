"""Hypothesis strategies for our values. `hypothesis` is imported when one is first asked for."""

from typing import TYPE_CHECKING

from ..shared import Currency, Money, Month

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


def currencies() -> "SearchStrategy[Currency]":
    """Currencies with two, no and three decimals. It shrinks toward reais."""
    from hypothesis import strategies

    return strategies.sampled_from(["BRL", "EUR", "USD", "GBP", "ARS", "JPY", "CLP", "KWD"]).map(Currency)


def monies(
    currency: "str | SearchStrategy[str] | None" = None,
    *,
    min_value: Money | None = None,
    max_value: Money | None = None,
) -> "SearchStrategy[Money]":
    """Amounts of either sign, up to the limit of a trillion or within the bounds. Default: their currency, or reais."""
    from hypothesis import strategies

    def within(code: str) -> "SearchStrategy[Money]":
        limit = 10 ** (12 + Currency(code).decimals) - 1
        least = -limit if min_value is None else min_value.expect(Currency(code)).minor
        most = limit if max_value is None else max_value.expect(Currency(code)).minor
        return strategies.integers(least, most).map(lambda minor: Money(minor, code))

    if currency is None:
        currency = next((bound.currency for bound in (min_value, max_value) if bound is not None), "BRL")
    return within(currency) if isinstance(currency, str) else currency.flatmap(within)


def months(first: Month | None = None, last: Month | None = None) -> "SearchStrategy[Month]":
    """Months from `first` to `last`, both included. Default: 2000 to 2099."""
    from hypothesis import strategies

    return strategies.sampled_from(list((first or Month(2000, 1)).through(last or Month(2099, 12))))
