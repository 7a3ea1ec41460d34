"""Dates, counts and lists as Brazilians write them."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from ....shared import MONTH_NAMES, Currency, Month
from ..wire import Rate, RateUsed


def month(value: Month | date) -> str:
    return f"{MONTH_NAMES[value.month - 1]} de {value.year}"


def day(value: date) -> str:
    return f"{value:%d/%m/%Y}"


def number(value: Decimal, decimals: int = 0) -> str:
    whole, _, fraction = f"{value:f}".partition(".")
    fraction = fraction.rstrip("0").ljust(decimals, "0")
    return f"{whole},{fraction}" if fraction else whole


def rate(used: Rate | RateUsed) -> str:
    quoted = f"1 {used.source} = {Currency(used.target).symbol} {number(used.value, 2)}"
    return f"{quoted}, de {day(used.on)}" if isinstance(used, RateUsed) and used.on else quoted


def counted(count: int, one: str, many: str | None = None) -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(items: Iterable[str], conjunction: str = "e") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def bullets(heading: str, items: Iterable[str], omitted: int = 0) -> str:
    more = [f"… e mais {omitted}."] if omitted else []
    return "\n".join([heading, *(f"• {item}" for item in items), *more])


def sentences(*parts: object) -> str:
    """The parts that have something to say, on one line."""
    return " ".join(part for part in parts if part and isinstance(part, str))


def period(since: date | None, until: date) -> str:
    if since is None:
        return f"até {day(until)}"
    if since == until:
        return f"em {day(since)}"
    first, last = Month.of(since), Month.of(until)
    if (since, until) != (first.first_day, last.last_day):
        return f"de {day(since)} a {day(until)}"
    return f"em {month(first)}" if first == last else f"de {month(first)} a {month(last)}"
