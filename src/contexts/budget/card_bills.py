"""A card's bills one after another: what each asks for, what a part payment carries to the next, and the whole debt."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property

from attrs import evolve, frozen

from ...shared import Money, Month, pay_by, positive, total
from .bills import was_history
from .card import Card
from .errors import BillAlreadyPaid, MoreThanTheDebt


@frozen
class CardPayment:
    id: str
    card_id: str
    bill: Month
    amount: Money
    on: date
    account_id: str | None = None


@frozen
class Billed:
    """What is on one bill, and when the first of it was entered."""

    total: Money
    entered_on: date = date.min


@frozen(kw_only=True)
class CardBill:
    card: Card
    month: Month
    total: Money
    carried: Money
    """What the bill before left to this one; negative for a credit."""
    paid_amount: Money
    has_payment: bool
    presumed: bool
    """It was past due before we knew of it, so it is taken as settled until a payment says otherwise."""
    today: date

    @property
    def due_on(self) -> date:
        return self.card.due_on(self.month)

    @property
    def pay_by(self) -> date:
        return pay_by(self.due_on)

    @property
    def closed(self) -> bool:
        return self.card.closes_on(self.month) <= self.today

    @property
    def remaining(self) -> Money:
        return self.total + self.carried - self.paid_amount

    @property
    def passed_on(self) -> bool:
        """Whether what remains is the next bill's: a credit, or after its last day, the rest of a part payment."""
        return self.remaining.minor < 0 or (bool(self.remaining and self.paid_amount) and self.today > self.pay_by)

    @property
    def owed(self) -> Money:
        return Money.zero(self.total.currency) if self.passed_on else self.remaining

    @property
    def paid(self) -> bool:
        return self.remaining.minor <= 0 and (self.has_payment or bool(self.paid_amount))

    @property
    def overdue(self) -> bool:
        return bool(self.owed) and self.today > self.pay_by


@frozen
class CardBills:
    """From the first month of `billed` or `payments`. Any bill before that is history."""

    card: Card
    billed: Mapping[Month, Billed]
    payments: Sequence[CardPayment]
    today: date
    currency: str

    @cached_property
    def all(self) -> list[CardBill]:
        known = [*self.billed, *(payment.bill for payment in self.payments), self.card.next_due(self.today)]
        bills: list[CardBill] = []
        for month in min(known).through(max(known) + 1):
            bills.append(self._bill(month, bills[-1] if bills else None))
        return bills

    def __getitem__(self, month: Month) -> CardBill:
        return next((bill for bill in self.all if bill.month == month), None) or self._bill(month, None)

    @property
    def debt(self) -> Money:
        """All that is unpaid, future instalments too; negative when the card is in credit."""
        *earlier, last = self.all
        return total((bill.owed for bill in earlier), self.currency) + last.remaining

    @property
    def available(self) -> Money | None:
        return None if self.card.limit is None else self.card.limit - self.debt

    @property
    def oldest_overdue(self) -> Month | None:
        return next((bill.month for bill in self.all if bill.overdue), None)

    @property
    def oldest_unpaid(self) -> Month | None:
        """Of the bills that have closed."""
        return next((bill.month for bill in self.all if bill.closed and bill.owed), None)

    def payment(self, id: str, month: Month | None, amount: Money | None, on: date) -> CardPayment:
        """By default all that remains of the bill that closed last. What was passed on is paid where it went."""
        # As of the day of the payment, so one entered late still goes to the bill that it paid.
        then = evolve(self, today=min(on, self.today))
        bill = then[month or then._being_paid(any_amount=amount is not None)]
        if bill.passed_on and bill.remaining.minor > 0:
            bill = then[bill.month + 1]
        unrecorded = bill.total + bill.carried if bill.presumed else bill.owed
        if bill.paid and not bill.presumed:
            raise BillAlreadyPaid(card=self.card.name, due_on=bill.due_on)
        most = max(unrecorded, self.debt + (unrecorded if bill.presumed else Money.zero(self.currency)))
        if amount is not None and positive(amount) > most:
            raise MoreThanTheDebt(card=self.card.name, amount=amount, debt=most)
        return CardPayment(id, self.card.id, bill.month, unrecorded if amount is None else amount, on)

    def _being_paid(self, *, any_amount: bool) -> Month:
        month = self.card.bill_being_paid(self.today, lambda month: self[month].total + self[month].carried)
        if self[month].owed or self[month].presumed:
            return month
        return self.oldest_overdue or month + (any_amount and self[month].paid)

    def _bill(self, month: Month, before: CardBill | None) -> CardBill:
        zero = Money.zero(self.currency)
        billed = self.billed.get(month, Billed(zero))
        carried = before.remaining if before and before.passed_on else zero
        payments = [payment.amount for payment in self.payments if payment.bill == month]
        marked = month in self.card.paid_bills
        presumed = not (payments or marked) and was_history(self.card.due_on(month), billed.entered_on, self.today)
        return CardBill(
            card=self.card,
            month=month,
            total=billed.total,
            carried=carried,
            paid_amount=billed.total + carried if marked or presumed else total(payments, self.currency),
            has_payment=marked or bool(payments),
            presumed=presumed,
            today=self.today,
        )


def paid_latest(cards: Iterable[Card], today: date) -> Card | None:
    """The card on which a purchase made today is due the latest."""
    return max((c for c in cards if not c.archived), key=lambda card: card.due_on(card.bill_for(today)), default=None)
