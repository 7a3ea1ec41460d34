"""Which day, month or span a request is about."""

from datetime import date, timedelta
from typing import Literal

from .....contexts.agent import Json
from .....shared import Month
from .. import phrases
from ..spotting import Period, Reading, Token
from .doubts import Doubt

Lean = Literal["past", "near", "soon"]
TIMES = ("DAY", "MONTH", "SPAN", "YEAR")
PERIOD_ARGUMENTS = ("month", "toMonth", "since", "until")
_RECENT_MONTHS = 4
_STEPS = {"anterior": -1, "seguinte": 1}
_VAGUE = ("no mes", "do mes", "o mes")


def period_of(said: Reading, token: Token, lean: Lean) -> Period:
    """ "Março" lies behind in "quanto gastamos", and ahead in "quanto vamos gastar"."""
    past: Period = token.value.past
    ahead: Period = token.value.ahead
    behind = Month.of(said.today).since(Month.of(past.first))
    if lean == "past":
        return ahead if said.says("future") and not said.says("past") and behind > _RECENT_MONTHS else past
    recent = _RECENT_MONTHS // 2 if lean == "soon" or said.says("future") else _RECENT_MONTHS
    return ahead if behind > (12 - _RECENT_MONTHS if said.says("past") else recent) else past


def day(said: Reading, lean: Lean = "past") -> str | Doubt | None:
    found = said.without("retracted").all("DAY")
    if not found:
        return None
    return str(period_of(said, found[-1], lean).first) if found[-1].value else Doubt(phrases.NO_SUCH_DAY)


def month(said: Reading, base: Json, lean: Lean = "near") -> str | None:
    if base and said.says("lastone", "nextone", "stepback", "stepforth"):
        length = said.value("DURATION")
        steps = (length.months if length else 1) * (1 if said.says("nextone", "stepforth") else -1)
        return str(Month.parse(base.get("month") or base.get("shown") or str(Month.of(said.today))) + steps)
    found = said.without("retracted").all("MONTH", "YEAR")
    if found and _is_a_step(found[-1], base):
        return str(Month.parse(base["month"]) + _STEPS[found[-1].text.split()[-1]])
    found = [token for token in found if token.word == "MONTH" or token.value.past.first > said.today]
    found = [token for token in found if token.text not in _VAGUE] or found
    found = found or [token for token in said.all("DAY", "SPAN") if _in_another_month(said, token)]
    if found:
        return str(Month.of(period_of(said, found[-1], lean).first))
    return str(Month.of(said.today) - 1) if said.says("lastone") else None


def bill_month(said: Reading, base: Json) -> str | Doubt | None:
    """A bill goes by the month in which it is due, which neither its closing day nor the day of payment settles."""
    if not (days := said.without("retracted").within("billday", "DAY")):
        return month(said.only([token for token in said.tokens if token.word not in ("DAY", "SPAN")]), base)
    if days[-1].value is None:
        return Doubt(phrases.NO_SUCH_DAY)
    if said.says("closing") and not said.says("due"):
        return Doubt(phrases.WHICH_BILL)
    when = days[-1].value
    if when.day_of_month is None:
        return str(Month.of(period_of(said, days[-1], "near").first))
    return str(Month.of((when.past if said.says("past") else when.ahead).first))


def _in_another_month(said: Reading, token: Token) -> bool:
    """ "Dia 5 de julho" names its month as surely as "julho" does."""
    spelt = "/" in token.text or said.only([token]).about("month")
    return bool(token.value and spelt and Month.of(token.value.past.first) != Month.of(said.today))


def _is_a_step(token: Token, base: Json) -> bool:
    """ "E no mês seguinte?" counts from the month that was asked about, not from this one."""
    return token.word == "MONTH" and "month" in base and token.text.split()[-1] in _STEPS


def deadline(said: Reading) -> str | Doubt | None:
    """A bare month is its first day. "Em 6 meses" counts from this one."""
    found = said.without("retracted").without("starting").all("DAY", "MONTH", "YEAR")
    if any(token.value is None for token in found):
        return Doubt(phrases.NO_SUCH_DAY)
    for token in reversed(found):
        first, last = token.value.ahead
        if first > said.today or (token.word == "YEAR" and last > said.today):
            return str(first if first > said.today else last)
    if not (length := said.value("DURATION")):
        return None
    return str(
        (Month.of(said.today) + length.months).first_day if length.months else said.today + timedelta(length.days)
    )


def span(said: Reading, base: Json) -> Json:
    """The period as `spending` takes it: whole months where it can be, or else dates."""
    said = said.without("retracted")
    stepping = said.within("stepback", "MONTH") + said.within("stepforth", "MONTH") if base else []
    tokens = [token for token in said.all(*TIMES) if not (_is_a_step(token, base) or token in stepping)]
    if any(token.value is None for token in tokens):
        return {"since": Doubt(phrases.NO_SUCH_DAY)}
    tokens = [token for token in tokens if token.text not in _VAGUE] or tokens
    periods = [period_of(said, token, "past") for token in tokens]
    now = Month.of(said.today)
    if not periods:
        if said.says("trend", "compare"):
            return _as_arguments((now - (2 if said.says("trend") else 1)).first_day, now.last_day)
        if said.says("ever") and not said.says("latest"):
            return {"until": str(said.today)}
        return {"month": other} if (other := month(said, base or {"month": str(now)})) else {}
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
