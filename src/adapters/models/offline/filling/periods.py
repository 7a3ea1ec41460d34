"""Which day, month or span a request is about."""

from datetime import date, timedelta
from typing import Literal

from .....contexts.agent import Json
from .....shared import Month
from .. import phrases
from ..spotting import Period, Reading, Token
from .doubts import Doubt

Lean = Literal["past", "near", "ahead"]
TIMES = ("DAY", "MONTH", "SPAN", "YEAR")
PERIOD_ARGUMENTS = ("month", "toMonth", "since", "until")
_RECENT_MONTHS = 4


def period_of(said: Reading, token: Token, lean: Lean) -> Period:
    """ "Março" lies behind in "quanto gastamos", and ahead in "quanto vamos gastar"."""
    past: Period = token.value.past
    ahead: Period = token.value.ahead
    behind, before = Month.of(said.today).since(Month.of(past.first)), said.says("past")
    if lean == "near":
        coming = not before and (behind > _RECENT_MONTHS or (said.says("future") and behind > _RECENT_MONTHS / 2))
        return ahead if coming or behind > 12 - _RECENT_MONTHS else past
    if lean == "past":
        return ahead if said.says("future") and not before and behind > _RECENT_MONTHS else past
    return ahead


def day(said: Reading, lean: Lean = "past") -> str | Doubt | None:
    found = said.without("retracted").all("DAY")
    if not found:
        return None
    return str(period_of(said, found[-1], lean).first) if found[-1].value else Doubt(phrases.NO_SUCH_DAY)


def month(said: Reading, base: Json, lean: Lean = "near") -> str | None:
    usable = [token for token in said.without("retracted").all("MONTH", "YEAR") if token.value]
    if found := [token for token in usable if token.word == "MONTH" or token.value.past.first > said.today]:
        return str(Month.of(period_of(said, found[-1], lean).first))
    if said.says("lastone", "nextone"):
        return str(Month.parse(base.get("month") or str(Month.of(said.today))) + (1 if said.says("nextone") else -1))
    return None


def deadline(said: Reading) -> str | Doubt | None:
    """A bare month is its first day. "Em 6 meses" counts from this one."""
    found = said.without("retracted").all("DAY", "MONTH", "YEAR")
    if found and not found[-1].value:
        return Doubt(phrases.NO_SUCH_DAY)
    if future := [
        token for token in found if token.value.ahead.last > said.today and token.value.ahead.first != said.today
    ]:
        period = future[-1].value.ahead
        return str(period.first if period.first > said.today else period.last)
    if length := said.value("DURATION"):
        return str(
            (Month.of(said.today) + length.months).first_day if length.months else said.today + timedelta(length.days)
        )
    return None


def span(said: Reading, base: Json) -> Json:
    """The period as `spending` takes it: whole months where it can be, or else dates."""
    said = said.without("retracted")
    tokens = said.all(*TIMES)
    if any(token.value is None for token in tokens):
        return {"since": Doubt(phrases.NO_SUCH_DAY)}
    if any(token.word != "MONTH" and token.value.past.first != said.today for token in tokens):
        tokens = [token for token in tokens if token.text not in ("no mes", "do mes", "o mes")] or tokens
    periods = [period_of(said, token, "past") for token in tokens]
    now = Month.of(said.today)
    if not periods:
        if said.says("trend", "compare"):
            return _as_arguments((now - (2 if said.says("trend") else 1)).first_day, now.last_day)
        if said.says("ever") and not said.says("latest"):
            return {"until": str(said.today)}
        return {"month": other} if (other := month(said, base)) else {}
    first, last = min(each.first for each in periods), max(each.last for each in periods)
    if len(tokens) == 2 and {token.word for token in tokens} == {"MONTH", "DAY"} and said.within("until", "DAY"):
        last = periods[1].last if tokens[1].word == "DAY" else last
    if len(periods) == 1:
        first, last = _opened(said, tokens[0], Period(first, last), base)
    if tokens[-1].word == "YEAR" and first <= said.today <= last:
        last = now.last_day
    return _as_arguments(first, last)


def _opened(said: Reading, token: Token, period: Period, base: Json) -> Period:
    """One time with its other end unsaid: "desde junho", "até o dia 5", "comparado com julho"."""
    now = Month.of(said.today)
    if said.says("since"):
        return Period(period.first, max(period.last, now.last_day if token.word == "MONTH" else said.today))
    if said.says("until") and token.word == "DAY":
        return Period(Month.of(period.last).first_day, period.last)
    if said.says("compare", "trend") and token.word == "MONTH":
        other = Month.parse(base.get("month", str(now)))
        other -= other == Month.of(period.first)
        if said.says("changed") and not base:
            other = Month.of(period.first) - 1
        return Period(min(period.first, other.first_day), max(period.last, other.last_day))
    return period


def _as_arguments(first: date, last: date) -> Json:
    start, end = Month.of(first), Month.of(last)
    if (first, last) != (start.first_day, end.last_day):
        return {"since": str(first), "until": str(last)}
    return {"month": str(start)} | ({"toMonth": str(end)} if end != start else {})
