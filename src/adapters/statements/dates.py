"""Days as banks and people spell them. A day is kept as written: a time or a zone beside it changes nothing."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from ...contexts.agent.wire import FIRST_YEAR, LAST_YEAR
from ...shared import MONTH_NAMES, Month, add_months, fold
from .errors import MixedDateOrders

_IN_ENGLISH = "january february march april may june july august september october november december"
_MONTHS = {
    name[:size]: number
    for names in (map(fold, MONTH_NAMES), _IN_ENGLISH.split())
    for number, name in enumerate(names, 1)
    for size in (3, 4, None)
}
_NAME = "|".join(sorted(_MONTHS, key=len, reverse=True))
_WEEKDAY = re.compile(r"^(?:seg|ter|qua|qui|sex|sab|dom|mon|tue|wed|thu|fri|sat|sun)[a-z-]*\.?,? ")
_TIME = re.compile(r"(?:t|,? (?:as |- )?)[0-9]{1,2}[:h][0-9]{2}.*$")
_GAP = r"(?: de |\.? de | ?[-/.] ?|\.?,? |\./)"
_FORMS = tuple(
    re.compile(form)
    for form in (
        rf"(?P<y>[0-9]{{4}}){_GAP}(?P<m>[0-9]{{1,2}}|{_NAME}){_GAP}(?P<d>[0-9]{{1,2}})",
        rf"(?P<d>[0-9]{{1,2}})o?{_GAP}(?P<m>[0-9]{{1,2}}|{_NAME})(?:{_GAP}(?P<y>[0-9]{{4}}|[0-9]{{2}}))?\.?",
        rf"(?P<d>[0-9]{{1,2}})(?P<m>{_NAME})(?P<y>[0-9]{{4}}|[0-9]{{2}})?",
        rf"(?P<m>{_NAME}){_GAP}(?P<d>[0-9]{{1,2}})(?:st|nd|rd|th)?{_GAP}(?P<y>[0-9]{{4}})",
        r"(?P<y>(?:19|2[01])[0-9]{2})(?P<m>0[1-9]|1[0-2])(?P<d>[0-9]{2})(?:t?[0-9]{6}z?|[.,]0+)?",
        r"(?P<d>[0-9]{1,2})(?P<m>[0-9]{2})(?P<y>(?:19|2[01])[0-9]{2})",
    )
)
_SERIAL = re.compile(r"([3-6][0-9]{4})(?:[.,][0-9]+)?")
_EXCEL_EPOCH = date(1899, 12, 30)
_IN_TEXT = re.compile(
    rf"(?<![0-9])(?:[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}|20[0-9]{{6}}"
    rf"|[0-9]{{1,2}}(?:[-/.][0-9]{{2}}[-/.]|{_GAP}?(?:{_NAME}){_GAP}?)[0-9]{{4}})(?![0-9])"
)
_MONTH_IN_TEXT = re.compile(
    rf"(?<![0-9])(?P<y>20[0-9]{{2}})-(?P<m>0[1-9]|1[0-2])(?![0-9])"
    rf"|(?<![a-z0-9])(?P<name>{_NAME}|0[1-9]|1[0-2])(?: de |[-/_ ])(?P<year>20[0-9]{{2}})(?![0-9])"
)


class Written(NamedTuple):
    day: int
    month: int
    year: int | None
    in_doubt: bool = False
    """The day and the month are both numbers before the year, so an American spreadsheet may have swapped them."""

    def swapped(self) -> "Written":
        return self._replace(day=self.month, month=self.day) if self.in_doubt else self

    def in_year(self, year: int | None) -> date | None:
        try:
            return date(year, self.month, self.day) if year and FIRST_YEAR <= year <= LAST_YEAR else None
        except ValueError:
            return None


@lru_cache(maxsize=8192)
def written(text: str) -> Written | None:
    """The parts of what has the shape of a date, day first. They may yet be no day at all."""
    if len(text) > 60:
        return None
    text = _TIME.sub("", _WEEKDAY.sub("", fold(text).strip("'=\"")))
    if serial := _SERIAL.fullmatch(text):
        day = _EXCEL_EPOCH + timedelta(days=int(serial[1]))
        return Written(day.day, day.month, day.year)
    for form in _FORMS:
        if found := form.fullmatch(text):
            year = int(found["y"]) if found["y"] else None
            if year is not None and len(found["y"]) == 2:
                year += 1900 if year >= FIRST_YEAR % 100 else 2000
            in_doubt = found["m"].isdigit() and found.start("d") == 0
            return Written(int(found["d"]), _MONTHS.get(found["m"]) or int(found["m"]), year, in_doubt)
    return None


def month_comes_first(column: Iterable[str]) -> bool:
    """Only when a date could be read no other way, and none rules it out. Refuses a column that has many of both."""
    doubtful = {text: parts for text in set(column) if (parts := written(text)) and parts.in_doubt}
    month_first = sorted(text for text, parts in doubtful.items() if 1 <= parts.day <= 12 < parts.month <= 31)
    day_first = sorted(text for text, parts in doubtful.items() if 1 <= parts.month <= 12 < parts.day <= 31)
    if day_first and len(month_first) > 1:
        raise MixedDateOrders(day_first=day_first[0], month_first=month_first[0])
    return bool(month_first) and not day_first


def latest_before(parts: Written, latest: date, number: int = 1) -> date | None:
    """The last such day up to `latest`, for a date with no year. Instalment 14 was bought over a year before."""
    if number > 6:
        latest = add_months(latest, 6 - number)
    return parts.in_year(latest.year - ((parts.month, parts.day) > (latest.month, latest.day)))


def days_in(text: str) -> list[date]:
    """The whole dates in a title or a file's name."""
    found = (written(each) for each in _IN_TEXT.findall(fold(text).replace("_", "-")))
    return [day for parts in found if parts and (day := parts.in_year(parts.year))]


def month_in(text: str) -> Month | None:
    """The month that a title or a file's name gives, by a date or by itself. None if it gives several."""
    months = {Month.of(day) for day in days_in(text)} or {
        Month(int(each["y"] or each["year"]), _MONTHS.get(each["name"]) or int(each["m"] or each["name"]))
        for each in _MONTH_IN_TEXT.finditer(fold(text).replace("_", "-"))
    }
    return months.pop() if len(months) == 1 else None


def due_month(name: str, last_day: date | None) -> Month | None:
    """The bill that a file's name gives by a whole date, unless its lines show that to be the day of the download."""
    days = days_in(name)
    if len(days) != 1 or (last_day and not 0 <= (days[0] - last_day).days <= 45):
        return None
    return Month.of(days[0])
