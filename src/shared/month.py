"""Calendar months, the unit in which budgets, goals and plans count."""

import re
from calendar import monthrange
from datetime import MAXYEAR, MINYEAR, date

from attrs import frozen

from .errors import BadDayOfMonth, BadMonth

MONTH_NAMES = (
    *("janeiro", "fevereiro", "março", "abril", "maio", "junho"),
    *("julho", "agosto", "setembro", "outubro", "novembro", "dezembro"),
)


@frozen
class Month:
    """A month of the calendar. It orders, adds whole months, and reads and prints as YYYY-MM."""

    year: int
    month: int

    def __attrs_post_init__(self) -> None:
        whole = type(self.year) is int and type(self.month) is int
        if not (whole and MINYEAR <= self.year <= MAXYEAR and 1 <= self.month <= 12):
            raise BadMonth(value=f"{self.year:04}-{self.month:02}" if whole else f"{self.year}-{self.month}")

    @classmethod
    def of(cls, day: date) -> "Month":
        return cls(day.year, day.month)

    @classmethod
    def parse(cls, text: str) -> "Month":
        if not re.fullmatch(r"[0-9]{4}-[0-9]{2}", text):
            raise BadMonth(value=text)
        return cls(int(text[:4]), int(text[5:]))

    # Written out, because months are compared all the time, and attrs' own comparisons take many times as long.
    def __lt__(self, other: "Month") -> bool:
        return self.since(other) < 0 if isinstance(other, Month) else NotImplemented

    def __le__(self, other: "Month") -> bool:
        return self.since(other) <= 0 if isinstance(other, Month) else NotImplemented

    def __add__(self, months: int) -> "Month":
        year, index = divmod(self.year * 12 + self.month - 1 + months, 12)
        return Month(year, index + 1)

    def __sub__(self, months: int) -> "Month":
        return self + -months

    def since(self, earlier: "Month") -> int:
        """How many months after `earlier` this one is."""
        return (self.year - earlier.year) * 12 + self.month - earlier.month

    def through(self, last: "Month") -> list["Month"]:
        return [self + offset for offset in range(last.since(self) + 1)]

    def day(self, day: int) -> date:
        """That day of this month, or the month's last if it has fewer."""
        return date(self.year, self.month, min(day, monthrange(self.year, self.month)[1]))

    @property
    def first_day(self) -> date:
        return date(self.year, self.month, 1)

    @property
    def last_day(self) -> date:
        return self.day(31)

    def __str__(self) -> str:
        return f"{self.year:04}-{self.month:02}"


def add_months(day: date, months: int) -> date:
    """Keeps the day and clamps it to the month's end: 31 Jan, 28 Feb, 31 Mar."""
    return (Month.of(day) + months).day(day.day) if months else day


def months_until(day: date, deadline: date) -> int:
    """How many months, starting with that of `day`, begin before the deadline; at least 1."""
    return max(1, Month.of(deadline).since(Month.of(day)) + (deadline.day > 1))


def day_of_month(day: int) -> int:
    if type(day) is not int or not 1 <= day <= 31:
        raise BadDayOfMonth(day=day)
    return day
