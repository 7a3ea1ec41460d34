"""An expense, and the charges through which it counts: one a month, for each of its instalments."""

import datetime
from typing import Literal

from attrs import evolve, field, frozen

from ...shared import Money, Month, Rates, Rounding, add_months, clean_text
from .card import Card
from .errors import BadInstallments, BillWithoutCard, EmptyExpense, NotPrivate

MAX_INSTALLMENTS = 420
PRIVATE_CATEGORY = "Particular"
PRIVATE_DESCRIPTION = "Gasto particular"
"""All that anybody but its author reads of a private expense, besides its day and amount."""

Method = Literal["pix", "debit", "credit", "cash", "boleto", "voucher"]
"""How an expense was paid."""


@frozen
class BillPayment:
    """Which planned bill of its category an expense pays."""

    month: Month
    name: str | None = None
    partial: bool = False


@frozen(kw_only=True)
class Expense:
    """Something that was bought, at once or in instalments."""

    id: str
    description: str = field(converter=clean_text)
    category: str = field(converter=clean_text)
    date: datetime.date
    """The day on which the first of `parts` counts."""
    amount: Money
    """The whole purchase, in the household's currency; negative for a refund."""
    parts: tuple[Money, ...]
    """The instalments that count. A purchase entered midway lacks the ones before."""
    first_installment: int = 1
    original: Money | None = None
    """The price, when it was in another currency."""
    payer_id: str | None = None
    """None when it came from common money."""
    personal: bool = False
    card_id: str | None = None
    bill: Month | None = None
    """The card bill that holds the first of `parts`."""
    method: Method | None = None
    account_id: str | None = None
    """The account that it lowers."""
    goal_id: str | None = None
    """The goal whose money paid for it."""
    private: bool = False
    """Only its payer may read it."""
    pays: BillPayment | None = None
    entered_on: datetime.date | None = field(default=None, eq=False)
    closes_any_bill: bool = False
    """It is from format 1, in which an expense of any amount closed the bill that it fitted."""

    def __attrs_post_init__(self) -> None:
        if not self.amount:
            raise EmptyExpense
        if (self.bill is None) != (self.card_id is None):
            raise BillWithoutCard
        _check_installments(self.first_installment, self.installments)
        if self.private and not (self.personal and self.payer_id and self.category == PRIVATE_CATEGORY):
            raise NotPrivate

    @property
    def closes_its_bill(self) -> bool:
        """Whether it closes the planned bill that it is for, whatever its amount."""
        return not self.pays.partial if self.pays else self.closes_any_bill

    @property
    def installments(self) -> int:
        return self.first_installment + len(self.parts) - 1

    @property
    def usual_part(self) -> Money:
        """What most instalments are: not the one with leftover cents, nor one that was paid early."""
        return min((part for part in self.parts if part), key=abs, default=self.parts[-1])

    def charge(self, number: int) -> "Charge":
        later = number - self.first_installment
        return Charge(self, number, self.parts[later], add_months(self.date, later), self.bill and self.bill + later)

    @property
    def charges(self) -> list["Charge"]:
        if len(self.parts) == 1:
            return [Charge(self, self.first_installment, self.parts[0], self.date, self.bill)]
        return [self.charge(number) for number in range(self.first_installment, self.installments + 1)]

    def moved(self, day: datetime.date, card: Card | None, bill: Month | None = None) -> "Expense":
        """Unless a `bill` is given, it stays on its own while neither the day nor the card changes."""
        card_id = card.id if card else None
        if bill is None and card:
            bill = self.bill if (day, card_id) == (self.date, self.card_id) else card.bill_for(day)
        return evolve(self, date=day, card_id=card_id, bill=bill)

    def filed(self, category: str, *, private: bool = False) -> "Expense":
        """In another category it no longer pays a bill of the old one."""
        return evolve(self, category=category, private=private, pays=self.pays if category == self.category else None)

    def repriced(self, price: Money | None, rates: Rates, *, count: int | None, current: int | None) -> "Expense":
        """None keeps what it had. An expense is converted and split once: only a new price or plan does that again."""
        amount, original = self.amount, self.original
        if price is not None and price not in (amount, original):
            amount = rates.convert(price, amount.currency, self.date)
            original = None if price == amount else price
        count = self.installments if count is None else count
        current = self.first_installment if current is None else current
        same_plan = (amount, count, current) == (self.amount, self.installments, self.first_installment)
        parts = self.parts if same_plan else installments_of(amount, count, current)
        return evolve(self, amount=amount, original=original, parts=parts, first_installment=current)


@frozen
class Charge:
    """The part of an expense that counts on one day: all of it, or one instalment."""

    expense: Expense
    number: int
    amount: Money
    on: datetime.date
    bill: Month | None

    @property
    def plan_month(self) -> Month:
        """The month against whose plan it counts: a bill's own, whenever that was paid."""
        pays = self.expense.pays
        return pays.month + (self.number - self.expense.first_installment) if pays else Month.of(self.on)


@frozen
class CategoryTotal:
    """The charges of one category in one month, with those of instalment purchases apart from the rest."""

    month: Month
    category: str
    amount: Money
    count: int = 1
    installments: bool = False


def installments_of(amount: Money, count: int = 1, current: int = 1) -> tuple[Money, ...]:
    """Instalments `current` to `count` of a purchase. The first takes the leftover cents, as cards do."""
    _check_installments(current, count)
    each = amount.divide(count, Rounding.DOWN if amount.minor > 0 else Rounding.UP)
    first = Money(amount.minor - each.minor * (count - 1), amount.currency)
    return (first, *[each] * (count - 1))[current - 1 :]


def whole_of(each: Money, count: int) -> Money:
    """The price of so many equal instalments, held to the limit on amounts that enter."""
    _check_installments(1, count)
    return Money.of((each * count).amount, each.currency)


def current_installment_day(day: datetime.date, current: int, today: datetime.date) -> datetime.date:
    """When instalment `current` counts: on `day`, unless that is plainly the day of the purchase.

    "Bought in May, now on the 4th" and "the 4th, charged in August" are then the same thing.
    """
    from_purchase = add_months(day, current - 1)
    return from_purchase if Month.of(from_purchase) == Month.of(today) else day


def payer_of(named: str | None, card: Card | None, speaker: str | None, *, joint: bool = False) -> str | None:
    """Who was named, else the card's owner, else the speaker. None is common money: nobody is owed."""
    return None if joint else named or (card.owner_id if card else None) or speaker


def _check_installments(current: int, count: int) -> None:
    if not 1 <= current <= count <= MAX_INSTALLMENTS:
        raise BadInstallments(current=current, count=count, limit=MAX_INSTALLMENTS)


def is_shared(payer_id: str | None, *, personal: bool) -> bool:
    """Whether the others owe the payer their share: not of a personal expense, nor of one paid from common money."""
    return payer_id is not None and not personal
