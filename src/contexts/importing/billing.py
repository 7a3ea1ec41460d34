"""Which bill a statement's lines are on, and the day on which each counts.

Some banks date every instalment on the day of the purchase, and others inside the bill's cycle. Either way
instalment k counts k − 1 months after the purchase.
"""

from collections import Counter
from datetime import date, timedelta

from attrs import frozen

from ...shared import Month, add_months
from ..budget import Card
from .errors import WhichBill
from .statement import Line, Statement

_LONGEST_CYCLE = timedelta(days=35)
_STRAGGLERS = 4
"""One purchase in this many may be older than its bill's cycle, having been posted late."""
_DRIFT = timedelta(days=25)
"""How long after the last day seen a cycle may still have run."""


@frozen
class Billing:
    card: Card | None
    bill: Month | None
    """The one bill of every line. Without it, each line goes by the card's cycle."""
    closing: date | None
    purchase_dated: bool | None

    @classmethod
    def of(cls, statement: Statement, card: Card | None, bill: Month | None) -> "Billing":
        """`bill` is the couple's word, which beats the file's. Raises `WhichBill` when only they can know."""
        if not statement.on_card:
            return cls(None, None, None, bool(statement.purchase_dated))
        purchases = [line for line in statement.lines if line.amount.minor < 0]
        days = sorted(line.day for line in purchases if not _later(line))
        bill = bill or (statement.bill if statement.bill_is_sure else None)
        if bill is None and days and days[-1] - days[len(days) // _STRAGGLERS] > _LONGEST_CYCLE:
            return cls(card, None, None, bool(statement.purchase_dated))
        if bill is None and statement.bill and not _closed_before(card, statement.bill, days):
            bill = statement.bill
        if bill is None and card and days:
            bill = _commonest_bill(card, days)
        if bill is None and purchases and not days and statement.purchase_dated is None:
            raise WhichBill
        closing = card.closes_on(bill) if card and bill else max(days, default=bill.first_day if bill else None)
        return cls(card, bill, closing, statement.purchase_dated)

    def counts_on(self, line: Line) -> date:
        later = _later(line)
        if not later or self.purchase_dated is False:
            return line.day
        from_purchase = add_months(line.day, later)
        if self.closing is None or self.closing - line.day > _LONGEST_CYCLE:
            return from_purchase
        cycle_end = self.closing + _DRIFT if self.purchase_dated else self.closing
        return from_purchase if from_purchase < cycle_end else line.day

    def bill_of(self, counts_on: date) -> Month | None:
        return self.bill or (self.card.bill_for(counts_on) if self.card else None)


def _later(line: Line) -> int:
    return line.installment[0] - 1 if line.installment and line.amount.minor < 0 else 0


def _closed_before(card: Card | None, bill: Month, days: list[date]) -> bool:
    """If that bill closed before most of the purchases, the file's date was that of its download."""
    return card is not None and sum(day > card.closes_on(bill) for day in days) * 2 > len(days)


def _commonest_bill(card: Card, days: list[date]) -> Month:
    """Closing days drift, so a few lines may seem to be on a neighbouring bill. Half of them may not."""
    ((bill, count),) = Counter(map(card.bill_for, days)).most_common(1)
    if count * 2 <= len(days):
        raise WhichBill
    return bill
