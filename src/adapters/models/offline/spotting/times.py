"""Days, months and spans: "ontem", "sexta", "dia 5", "05/08", "mês passado", "últimos 7 dias".

"Sexta" and "janeiro" lie behind or ahead according to the request, so each is spotted with both readings.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from attrs import frozen

from .....shared import CofrinhoError, Month
from .....shared.month import add_months
from .rewriting import place_in, rewrite, values
from .tokens import Token

_Found: TypeAlias = Sequence[Token]
_Spotted: TypeAlias = tuple[str, Any] | None

_WEEK = timedelta(weeks=1)
_DAYS_IN = {"dia": 1, "sem": 7, "qui": 15}
_MONTHS_IN = {"mes": 1, "bimestre": 2, "trimestre": 3, "semestre": 6, "ano": 12}
_PLURALS = ("dias", "semanas", "meses", "anos", "trimestres", "semestres")
_LONGEST = 1200


class Period(NamedTuple):
    first: date
    last: date


@frozen
class When:
    past: Period
    ahead: Period
    day_of_month: int | None = None
    """Set for a bare "dia 5", which may also be a due day."""


@frozen
class Duration:
    days: int = 0
    months: int = 0


def spot_times(tokens: list[Token], today: date) -> list[Token]:
    """A day that does not exist, such as "31 de junho", becomes a DAY with no value."""
    for source, build in _RULES:
        tokens = rewrite(tokens, source, partial(_attempt, build, today))
    return tokens


def is_now(token: Token, today: date) -> bool:
    """Today or this month, which go without saying."""
    return bool(token.value) and token.value.past in (Period(today, today), _whole(Month.of(today)))


def _attempt(build: Callable[[_Found, date], _Spotted], today: date, found: _Found) -> _Spotted:
    with suppress(ValueError, OverflowError, CofrinhoError):
        return build(found, today)
    return "DAY", None


def _fixed(kind: str, first: date, last: date | None = None) -> _Spotted:
    period = Period(first, last or first)
    return kind, When(period, period)


def _either_day(past: date, ahead: date) -> _Spotted:
    return "DAY", When(Period(past, past), Period(ahead, ahead))


def _whole(month: Month) -> Period:
    return Period(month.first_day, month.last_day)


def _shift(found: _Found) -> int:
    """How many weeks, months or years away: "retrasado" is -2 and "que vem" is 1."""
    return (place_in("shift", found) or 3) - 3


def _year(number: Fraction, today: date) -> int | None:
    year = int(number) + (2000 if number < 100 else 0)
    return year if number.denominator == 1 and -10 <= year - today.year <= 50 else None


def _named_month(found: _Found, today: date) -> _Spotted:
    number = place_in("month", found) or int(found[-1].value)
    if not 1 <= number <= 12 or (found[-1].word == "NUMBER" and found[-1].value != number):
        return None
    past = Month(today.year - (number > today.month), number)
    return "MONTH", When(_whole(past), _whole(Month(today.year + (number < today.month), number)))


def _month_of_year(found: _Found, today: date) -> _Spotted:
    last = found[-1]
    if last.word == "NUMBER" and (
        not (last.text.isdigit() or last.text.startswith("dois mil e"))
        or (last.value < 100 and found[1].word != "SLASH")
    ):
        return None
    year = _year(last.value, today) if last.word == "NUMBER" else last.value.past.first.year
    return _fixed("MONTH", *_whole(Month(year, found[0].value.past.first.month))) if year else None


def _relative_month(found: _Found, today: date) -> _Spotted:
    return _fixed("MONTH", *_whole(Month.of(today) + _shift(found)))


def _whole_year(found: _Found, today: date) -> _Spotted:
    year = int(next(iter(values(found, "NUMBER")), today.year + _shift(found)))
    if abs(year - today.year) > 10 or (found[-1].word == "NUMBER" and not found[-1].text.isdigit()):
        return None
    return _fixed("YEAR", date(year, 1, 1), date(year, 12, 31))


def _edge_of_year(found: _Found, today: date) -> _Spotted:
    year = next((when.past.first.year for when in values(found, "YEAR")), today.year)
    month = {"fim": 12, "final": 12, "meio": 6}.get(found[0].word, 1)
    return _fixed("MONTH", *_whole(Month(year, month)))


def _written(found: _Found, today: date) -> _Spotted:
    parts = [int(part) for part in re.split(r"[/-]", found[-1].text)]
    if "-" in found[-1].text:
        parts.reverse()
    if len(parts) == 2 and (parts[1] > 31 or (parts[0] <= 12 < parts[1] and _year(Fraction(parts[1]), today))):
        return _fixed("MONTH", *_whole(Month(parts[1] % 2000 + 2000, parts[0])))
    if len(parts) == 3:
        return _fixed("DAY", date(parts[2] + (2000 if parts[2] < 100 else 0), parts[1], parts[0]))
    day, month = parts
    past, ahead = today.year - (month > today.month), today.year + ((month, day) < (today.month, today.day))
    return _either_day(date(past, month, day), date(ahead, month, day))


def _ratio(found: _Found, today: date) -> _Spotted:
    parts = found[0].text.split("/")
    is_ratio = len(parts) == 2 and all(map(str.isdecimal, parts)) and sum(map(int, parts)) == 100
    return ("RATIO", [int(part) for part in parts]) if is_ratio else None


def _days_in_month(found: _Found, today: date) -> _Spotted:
    days = values(found, "NUMBER")
    if any(day.denominator > 1 or day > 31 for day in days):
        return None
    month: When = values(found, "MONTH")[0]
    past, ahead = (
        Period(each.first.replace(day=int(days[0])), each.first.replace(day=int(days[-1])))
        for each in (month.past, month.ahead)
    )
    return "DAY" if len(days) == 1 else "SPAN", When(past, ahead)


def _bare_days(found: _Found, today: date) -> _Spotted:
    days = [int(day) for day in values(found, "NUMBER")]
    if not all(1 <= day <= 31 for day in days):
        return "DAY", None
    now = Month.of(today)
    past, ahead = now - (days[0] > today.day), now + (days[-1] < today.day)
    periods = [Period(month.day(days[0]), month.day(days[-1])) for month in (past, ahead)]
    return "DAY" if len(days) == 1 else "SPAN", When(periods[0], periods[1], days[0])


def _part_of_month(found: _Found, today: date) -> _Spotted:
    month = Month.of(next((when.past.first for when in values(found, "MONTH")), today))
    nth = place_in("ordinal", found) or int(next(iter(values(found, "NUMBER")), 0))
    size = 15 if any(token.word == "quinzena" for token in found) else 7
    if not nth or (size, nth) == (15, 2):
        return _fixed("SPAN", month.day(16) if size == 15 else month.last_day - timedelta(6), month.last_day)
    return _fixed("SPAN", month.day((nth - 1) * size + 1), month.day(nth * size))


def _part_of_year(found: _Found, today: date) -> _Spotted:
    nth, size = (
        place_in("ordinal", found) or int(found[0].value),
        next(_MONTHS_IN[each.word] for each in found if each.word in _MONTHS_IN),
    )
    year = next((when.past.first.year for when in values(found, "YEAR")), today.year)
    return _fixed("SPAN", date(year, (nth - 1) * size + 1, 1), Month(year, nth * size).last_day)


def _feast(found: _Found, today: date) -> _Spotted:
    def day(year: int) -> date:
        if found[-1].word == "friday":  # the day after November's fourth Thursday
            return date(year, 11, 23) + timedelta((4 - date(year, 11, 23).weekday()) % 7)
        return date(year, 12, 25 if found[-1].word == "natal" else 31)

    return _either_day(day(today.year - (day(today.year) > today)), day(today.year + (day(today.year) < today)))


def _edge_of_month(found: _Found, today: date) -> _Spotted:
    month: When = found[-1].value
    edge = 1 if found[0].word in ("fim", "final", "virada") else 0
    if month.past != _whole(Month.of(today)) and edge:
        return None
    return _either_day(month.past[edge], month.ahead[edge])


def _monday(today: date, found: _Found) -> date:
    return today - timedelta(today.weekday()) + _WEEK * _shift(found)


def _week(found: _Found, today: date) -> _Spotted:
    return _fixed("SPAN", _monday(today, found), _monday(today, found) + timedelta(6))


def _weekend(found: _Found, today: date) -> _Spotted:
    last = today - timedelta((today.weekday() - 5) % 7)
    last -= _WEEK * ((_shift(found) == -2) + (_shift(found) < 0 and today.weekday() >= 5))
    coming = _monday(today, ()) + timedelta(5)
    return "SPAN", When(Period(last, last + timedelta(1)), Period(coming, coming + timedelta(1)))


def _weekday(found: _Found, today: date) -> _Spotted:
    weekday, shift = place_in("weekday", found) - 1, _shift(found)
    if any(token.word == "semana" for token in found):
        return _fixed("DAY", _monday(today, found) + timedelta(weekday))
    back, forth = (today.weekday() - weekday) % 7, (weekday - today.weekday()) % 7
    if shift:
        return _fixed("DAY", today + timedelta(forth or 7 if shift > 0 else -(back or 7) + 7 * (shift + 1)))
    return _either_day(today - timedelta(back), today + timedelta(forth))


def _duration(found: _Found, today: date) -> _Spotted:
    unit = next(token.word for token in found if token.word.startswith((*_DAYS_IN, *_MONTHS_IN)))
    count = next(iter(values(found, "NUMBER")), 0) + Fraction(any(token.word == "meio" for token in found), 2) or 1
    if count > _LONGEST or (
        count >= 2 and unit not in _PLURALS and (unit == "dia" or count > 12)
    ):  # "300 dia 5" is an amount and a day
        return None
    if months := next((size for name, size in _MONTHS_IN.items() if unit.startswith(name)), None):
        return "DURATION", Duration(months=int(count * months))
    return "DURATION", Duration(days=int(count * _DAYS_IN[unit[:3]]))


def _latest(found: _Found, today: date) -> _Spotted:
    length: Duration = values(found, "DURATION")[0]
    if length.days:
        return _fixed("SPAN", today - timedelta(length.days - 1), today)
    return _fixed("SPAN", (Month.of(today) - (length.months - 1)).first_day, Month.of(today).last_day)


def _counted_latest(found: _Found, today: date) -> _Spotted:
    length = _duration(found, today)
    return length and _latest([Token.over(found, *length)], today)


def _same_day(found: _Found, today: date) -> _Spotted:
    """ "Sexta, dia 5" is one day."""
    first, last = found[0].value, found[-1].value
    agree = first and last and (first.past == last.past or first.ahead == last.ahead)
    return ("DAY", last) if agree or len(found) == 2 else None


def _ago(found: _Found, today: date) -> _Spotted:
    length: Duration = values(found, "DURATION")[0]
    day = add_months(today, -length.months) - timedelta(length.days)
    return _fixed("MONTH", *_whole(Month.of(day))) if length.months else _fixed("DAY", day)


_RULES: tuple[tuple[str, Callable[[_Found, date], _Spotted]], ...] = (
    ("NUMBER ORDINAL? @unit e meio, !dia NUMBER @unit, meio ano", _duration),
    ("NUMBER ultimos|ultimas @unit", _counted_latest),
    ("@month, no|do|o mes NUMBER", _named_month),
    ("@shift ano, ano que? @shift, no|do ano, em|ate|ano|desde|durante NUMBER", _whole_year),
    ("fim|final|comeco|inicio|meio|ano|despesas|gastos|@summary|@review de|do|essa? [NUMBER]", _whole_year),
    ("@total ... de [NUMBER] @to", _whole_year),
    ("MONTH de|SLASH? NUMBER, MONTH de|do? YEAR", _month_of_year),
    ("fim|final|comeco|inicio|meio|virada de|do? YEAR, fim|final de ano", _edge_of_year),
    (
        "CATEGORY|despesas|renda de [NUMBER] PAUSE|ASKS, "
        "acumulado|total|gastos|longo|decorrer|ano de NUMBER, gastos|despesas NUMBER",
        _whole_year,
    ),
    ("mes de MONTH", lambda found, _: ("MONTH", found[-1].value)),
    ("mes que? @shift, @shift mes, no|do|o mes, nesse|esse|desse de? agora|atual", _relative_month),
    ("DATE", _ratio),
    ("dia? DATE", _written),
    ("primeiro de MONTH", _edge_of_month),
    ("@ordinal|ultima quinzena|semana de|do? MONTH, NUMBER ORDINAL quinzena|semana de|do? MONTH", _part_of_month),
    ("@ordinal quinzena", _part_of_month),
    ("dia|dias? NUMBER ORDINAL? e|a|ao|ate o? dia? NUMBER de|do? MONTH", _days_in_month),
    ("dia NUMBER ORDINAL? de|do? MONTH, NUMBER ORDINAL? de MONTH", _days_in_month),
    ("dia|dias NUMBER ORDINAL? a|ao|ate o? dia? NUMBER, dias NUMBER e NUMBER, dia NUMBER ORDINAL?", _bare_days),
    ("fim|final|comeco|inicio|virada de|do? MONTH", _edge_of_month),
    ("semana do|de DAY", lambda found, _: _week((), found[-1].value.past.first) if found[-1].value else None),
    ("@shift? fds que? @shift?", _weekend),
    ("@weekday da semana que? @shift, semana @shift na|no? @weekday, @shift? @weekday que? @shift?", _weekday),
    ("semana que? @shift, @shift|ta semana, da|na|a semana", _week),
    ("depois de amanha", lambda _, today: _fixed("DAY", today + timedelta(2))),
    ("@nearday", lambda found, today: _fixed("DAY", today + timedelta(place_in("nearday", found) - 3))),
    ("@ordinal|NUMBER ORDINAL? trimestre|semestre de|do? YEAR", _part_of_year),
    ("@ordinal trimestre|semestre, NUMBER ORDINAL trimestre|semestre", _part_of_year),
    ("black friday, ate o [natal|reveillon]", _feast),
    ("trimestre|semestre|bimestre|quinzena", _duration),
    ("ultimos|ultimas|ultimo|ultima DURATION, DURATION pra ca", _latest),
    ("DURATION atras, ha DURATION", _ago),
    ("DAY PAUSE? DAY", _same_day),
)
