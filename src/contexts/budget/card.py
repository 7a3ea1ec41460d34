"""A credit card and its cycle. A bill is named by the month in which it is due."""

from collections.abc import Callable
from datetime import date

from attrs import field, frozen

from ...shared import Money, Month, clean_text, day_of_month


@frozen
class Card:
    id: str
    name: str = field(converter=clean_text)
    closing_day: int = field(converter=day_of_month)
    due_day: int = field(converter=day_of_month)
    owner_id: str | None = None
    paid_bills: frozenset[Month] = frozenset()

    def bill_for(self, day: date) -> Month:
        """A purchase on or after the closing day goes to the next closing."""
        month = Month.of(day)
        return month + (day >= month.day(self.closing_day)) + self._months_to_pay

    def closes_on(self, bill: Month) -> date:
        return (bill - self._months_to_pay).day(self.closing_day)

    def due_on(self, bill: Month) -> date:
        return bill.day(self.due_day)

    def next_due(self, today: date) -> Month:
        month = Month.of(today)
        return month + (self.due_on(month) < today)

    def last_closed(self, today: date) -> Month:
        return self.bill_for(today) - 1

    def bill_being_paid(self, today: date, total_of: Callable[[Month], Money]) -> Month:
        """The one that closed last, even if it is past due; if that is empty, the next one due."""
        closed = self.last_closed(today)
        return closed if total_of(closed) else self.next_due(today)

    @property
    def _months_to_pay(self) -> int:
        return 0 if self.due_day > self.closing_day else 1
