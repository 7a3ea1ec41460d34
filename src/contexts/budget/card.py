"""A credit card and its cycle. A bill is named by the month in which it is due."""

import re
from collections.abc import Callable
from datetime import date

from attrs import field, frozen

from ...shared import Money, Month, clean_text, day_of_month, pay_by, positive
from .errors import BadLastDigits


@frozen
class Card:
    """A credit card: when it closes and is due, whose it is, and how far it goes."""

    id: str
    name: str = field(converter=clean_text)
    closing_day: int = field(converter=day_of_month)
    due_day: int = field(converter=day_of_month)
    owner_id: str | None = None
    paid_bills: frozenset[Month] = frozenset()
    """Bills marked as settled, whatever is on them, with no payment behind the mark."""
    limit: Money | None = None
    last_digits: str | None = None
    archived: bool = False
    added_on: date | None = None

    def __attrs_post_init__(self) -> None:
        if self.limit is not None:
            positive(self.limit)
        if self.last_digits is not None and not re.fullmatch(r"[0-9]{4}", self.last_digits):
            raise BadLastDigits(digits=self.last_digits)

    def bill_for(self, day: date) -> Month:
        """A purchase on or after the closing day goes to the next closing."""
        month = Month.of(day)
        return month + (day >= month.day(self.closing_day)) + self._months_to_pay

    def closes_on(self, bill: Month) -> date:
        """The first day whose purchases are no longer on that bill."""
        return (bill - self._months_to_pay).day(self.closing_day)

    def due_on(self, bill: Month) -> date:
        """As the bill prints it, even on a day when banks are closed."""
        return bill.day(self.due_day)

    def next_due(self, today: date) -> Month:
        """The first bill that can still be paid in time."""
        month = Month.of(today)
        return next(bill for bill in (month - 1, month, month + 1) if pay_by(self.due_on(bill)) >= today)

    def last_closed(self, today: date) -> Month:
        """The latest bill that takes no more purchases."""
        return self.bill_for(today) - 1

    def bill_being_paid(self, today: date, total_of: Callable[[Month], Money]) -> Month:
        """The one that closed last, even if it is past due; if that is empty, the next one due."""
        closed = self.last_closed(today)
        return closed if total_of(closed) else self.next_due(today)

    @property
    def _months_to_pay(self) -> int:
        return 0 if self.due_day > self.closing_day else 1
