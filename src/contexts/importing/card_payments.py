"""Knowing the payment of a card's bill, from whichever bank it is made, and which bill it paid."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from attrs import evolve

from ...shared import Money, Month, mentions, total
from ..budget import Billed, Card, CardBills, CardPayment, ExpenseQuery
from .banks import banks_in
from .classifier import is_card_payment, pays_a_bill
from .draft import Draft
from .entry import Entry, Source
from .matching import NEAR_PERCENT, is_within
from .parties import party_of
from .questions import Questions

POSTING_DAYS = 5
"""How long a payment may take to show on the card."""
_PAID_WITHIN = timedelta(days=45)
"""Of a bill's last line."""
_CHAIN = 3
"""How many bills back a part payment is followed."""


class _Due(NamedTuple):
    """A bill, or a payment on one, that has a line's amount and time."""

    card: Card | None
    banks: frozenset[str]
    on_the_bill: bool = False


class CardPayments:
    def __init__(self, draft: Draft, entries: Iterable[Entry], questions: Questions) -> None:
        self._draft, self._questions = draft, questions
        self._currency = draft.recorded.household.currency
        self._cards = {card.id: card for card in draft.recorded.budget.cards}
        self._sources = [source for source in draft.sources if source.on_card]
        self._received: dict[Money, list[Entry]] = defaultdict(list)
        for entry in filter(is_received_by_a_card, entries):
            self._received[entry.line.amount].append(entry)
        self._totals: dict[tuple[str, Month], Money] = {}
        self._changes: Counter[tuple[str | None, Month | None]] = Counter()
        for sign, expenses in ((-1, draft.expenses.replaced()), (1, draft.expenses.written())):
            for charge in (charge for expense in expenses if expense.card_id for charge in expense.charges):
                self._changes[charge.expense.card_id, charge.bill] += sign * charge.amount.minor

    def paid_by(self, entry: Entry) -> tuple[bool, Card | None]:
        """Whether an account's line pays a bill, and whose. By its words, or by the issuer and a bill's amount."""
        text, party = entry.line.description, party_of(entry.line.description)
        if entry.party_id:
            return entry.party_id in self._cards, self._cards.get(entry.party_id)
        by_words = entry.alone == "transfer" and (
            pays_a_bill(text, [card.name for card in self._cards.values()]) or is_card_payment(text)
        )
        if not by_words and not (party.means and (party.banks or not party.name)):
            return False, None
        banks = banks_in(text) if by_words else party.banks
        dues = [due for due in self._dues(entry) if not (banks and due.banks and banks.isdisjoint(due.banks))]
        if not (by_words or banks) and party.means == "sent":
            dues = [due for due in dues if due.on_the_bill]
        if dues:
            return True, min(dues, key=lambda due: (not due.card, not banks & due.banks)).card
        if by_words or (banks and not entry.decided and self._questions.ask("bill", party.name, entry)):
            return True, self._likeliest(entry, banks or frozenset(filter(None, [entry.source.bank])))
        return False, None

    def payment(self, entry: Entry, card: Card) -> CardPayment | None:
        """It pays no more than the bill is known to owe: the rest was for purchases that were never entered."""
        amount, day = abs(entry.line.amount), entry.line.day
        bills, closed = self._bills(card, day), card.last_closed(day)
        exact = (month for month in (closed, closed + 1, closed - 1) if bills[month].owed == amount)
        month = next(exact, closed + 1 if bills[closed].total and not bills[closed].owed else closed)
        paid = min(amount, bills[month].owed) if amount.currency == self._currency else None
        if not paid or paid.minor < 0:
            return None
        usual = self._draft.recorded.accounts.usual(card.owner_id)
        account_id = usual.id if usual and entry.source.on_card and paid == amount else entry.source.account_id
        return CardPayment(entry.id, card.id, month, paid, day, account_id)

    def corrected(self, typed: CardPayment, entry: Entry) -> CardPayment | None:
        """At the bank's amount, if it was typed near that, or as all that the bill was then known to hold."""
        amount = abs(entry.line.amount)
        if not (entry.record_id == typed.id or is_within(NEAR_PERCENT, typed.amount, amount) or self._was_all(typed)):
            return None
        left = self._bills(self._cards[typed.card_id], typed.on)[typed.bill].remaining
        paid = min(amount, max(typed.amount, typed.amount + left))
        return evolve(typed, amount=paid, account_id=entry.source.account_id or typed.account_id)

    def is_of_a_known_bill(self, entry: Entry) -> bool:
        return any(not due.on_the_bill for due in self._dues(entry))

    def _was_all(self, typed: CardPayment) -> bool:
        charges = self._draft.recorded.expenses.charges(ExpenseQuery(card_id=typed.card_id, bill=typed.bill))
        return typed.amount == total((each.amount for each in charges if each.expense.id < typed.id), self._currency)

    def _dues(self, entry: Entry) -> Iterator[_Due]:
        amount, day = -entry.line.amount, entry.line.day
        for other in self._received.get(amount, ()):
            if abs((other.line.day - day).days) <= POSTING_DAYS:
                yield self._of(other.source)._replace(on_the_bill=True)
        for source in self._sources:
            if source.charged == amount and source.last_day and timedelta() <= day - source.last_day <= _PAID_WITHIN:
                yield self._of(source)
        for card in self._cards.values():
            closed = card.last_closed(day)
            totals = (self._total(card, month) for month in (closed, closed + 1))
            if amount in totals or amount == self._bills(card, day)[closed].remaining:
                yield _Due(card, self._banks_of(card))

    def _of(self, source: Source) -> _Due:
        card = self._cards.get(source.card_id or "")
        return _Due(card, self._banks_of(card) if card else frozenset(filter(None, [source.bank])))

    def _banks_of(self, card: Card) -> frozenset[str]:
        return banks_in(card.name) | {each.bank for each in self._sources if each.card_id == card.id and each.bank}

    def _likeliest(self, entry: Entry, banks: frozenset[str]) -> Card | None:
        """The card that the line names, else that bank's, else the payer's only one that is of no other bank."""
        cards = [card for card in self._cards.values() if not card.archived]
        named = [card for card in cards if mentions(entry.line.description, card.name)]
        of_the_bank = [card for card in cards if banks & self._banks_of(card)]
        possible = named or of_the_bank or [card for card in cards if not (banks and self._banks_of(card))]
        if len(possible) > 1 or not (named or of_the_bank):
            possible = [card for card in possible if entry.payer_id in (None, card.owner_id) or not card.owner_id]
        return possible[0] if len(possible) == 1 else None

    def _bills(self, card: Card, day: date) -> CardBills:
        """As of that day, and with none taken as history: a payment says otherwise."""
        months = (card.last_closed(day) - _CHAIN).through(card.last_closed(day) + 1)
        billed = {month: Billed(self._total(card, month), (month - 1).first_day) for month in months}
        payments = (each for each in self._draft.records if isinstance(each, CardPayment) and each.card_id == card.id)
        return CardBills(card, billed, [each for each in payments if each.bill in billed], day, self._currency)

    def _total(self, card: Card, bill: Month) -> Money:
        if (card.id, bill) not in self._totals:
            stored = self._draft.recorded.expenses.totals(ExpenseQuery(card_id=card.id, bill=bill))
            change = Money(self._changes[card.id, bill], self._currency)
            self._totals[card.id, bill] = total((each.amount for each in stored), self._currency) + change
        return self._totals[card.id, bill]


def is_received_by_a_card(entry: Entry) -> bool:
    """A payment as its bill shows it."""
    received = entry.source.on_card and entry.kind == "transfer" and not entry.is_out
    return received and is_card_payment(entry.line.description)
