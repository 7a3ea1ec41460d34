"""The household's records other than expenses, as the lines that they would be in a statement."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import NamedTuple

from ...shared import Money
from ..account import AccountTransfer, LoanEntry
from ..budget import CardPayment
from ..goal import Contribution
from ..household import Receipt, Settlement
from .entry import Entry, differ
from .matching import MATCH_DAYS
from .recorded import Record


class Leg(NamedTuple):
    """One side of a record."""

    record: Record
    amount: Money
    account_id: str | None
    member_id: str | None = None
    on_card: bool = False


class Legs:
    """Each is the line of one bank's statement at most, and of one of the couple's own sheets."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._by_amount: dict[Money, list[Leg]] = defaultdict(list)
        self._taken: set[tuple[str, bool, bool]] = set()
        for record in records:
            self.add(record)
        every = (leg for legs in self._by_amount.values() for leg in legs)
        self._inexact = [leg for leg in every if isinstance(leg.record, CardPayment | Receipt)]

    def add(self, record: Record, paid: Money | None = None) -> None:
        """`paid` is what a card payment's lines say, where the bill as we know it took only a part."""
        for leg in _legs(record, paid):
            self._by_amount[leg.amount].append(leg)

    def has_any_like(self, entry: Entry) -> bool:
        return entry.line.amount in self._by_amount

    def take(self, entry: Entry, days: int = MATCH_DAYS, fits: Callable[[Record], bool] = lambda _: True) -> Leg | None:
        """The nearest that is free, of the same amount, account and person."""
        free = (
            leg
            for leg in self._by_amount.get(entry.line.amount, ())
            if _gap(leg.record.on, entry) <= days and _may_be(leg, entry) and fits(leg.record)
            if _claim(leg.record.id, entry) not in self._taken
        )
        nearest = min(free, key=lambda leg: (_gap(leg.record.on, entry), leg.record.on), default=None)
        if nearest:
            self.reserve(nearest.record.id, entry)
        return nearest

    def about(self, entry: Entry, days: int) -> list[Record]:
        """The incomes and card payments that no line has taken and that it could be, but for their amounts."""
        return [
            leg.record
            for leg in self._inexact
            if _gap(leg.record.on, entry) <= days and (leg.amount.minor < 0) == entry.is_out and _may_be(leg, entry)
            if leg.amount.currency == entry.line.amount.currency
            if all((leg.record.id, out, False) not in self._taken for out in (True, False))
        ]

    def drop(self, record: Record) -> None:
        for leg in _legs(record, None):
            self._by_amount[leg.amount].remove(leg)

    def reserve(self, record_id: str, entry: Entry) -> None:
        self._taken.add(_claim(record_id, entry))


def _claim(record_id: str, entry: Entry) -> tuple[str, bool, bool]:
    return record_id, entry.is_out, entry.source.own_sheet


def _gap(day: date, entry: Entry) -> int:
    return abs((day - entry.line.day).days)


def _may_be(leg: Leg, entry: Entry) -> bool:
    elsewhere = differ(leg.account_id, entry.source.account_id) or differ(leg.member_id, entry.payer_id)
    return leg.on_card == entry.source.on_card and not elsewhere


def _legs(record: Record, paid: Money | None) -> Iterator[Leg]:
    match record:
        case Settlement():
            yield Leg(record, -record.amount, record.from_account_id, record.payer_id)
            yield Leg(record, record.amount, record.to_account_id, record.payee_id)
        case AccountTransfer():
            yield Leg(record, -record.amount, record.from_id)
            yield Leg(record, record.amount, record.to_id)
        case CardPayment():
            yield Leg(record, -(paid or record.amount), record.account_id)
            yield Leg(record, paid or record.amount, None, on_card=True)
        case Receipt():
            yield Leg(record, record.amount, record.account_id, record.member_id)
        case LoanEntry() if record.kind != "forgiven":
            yield Leg(record, -record.amount, record.account_id, record.member_id)
        case Contribution() if record.kind == "deposit":
            cost = record.cost or record.amount
            yield Leg(record, -cost, record.account_id, record.member_id)
            if record.held_in:
                yield Leg(record, cost, record.held_in)
