"""What the lines of some days are, seen all together: a transfer's two sides, a bill's payment, a salary.

It is worked out afresh whenever a line comes or goes near them, from all the lines and in an order of their own.
That is why the order of a couple's files makes no difference.
"""

from collections.abc import Callable, Collection
from datetime import date, timedelta
from functools import partial

from attrs import evolve

from ...shared import words
from ..account import AccountTransfer
from ..budget import Card, CardPayment
from ..household import Receipt, Settlement
from .card_payments import POSTING_DAYS, CardPayments, is_received_by_a_card
from .cash import may_count_twice, wallet_for
from .classifier import is_withdrawal
from .doubts import Doubt
from .draft import Draft
from .entry import Entry
from .income import PAYDAY_DAYS, may_be_typed_as, receipts
from .matching import MATCH_DAYS
from .moves import Move, Moves
from .parties import party_of
from .questions import Question, Questions
from .recorded import Record
from .records import Leg, Legs
from .spending import Spending
from .statement import SPENDING, Kind

_MARGIN = timedelta(days=2 * POSTING_DAYS)
_BILL_PAID_WITHIN = timedelta(days=100)
_EARLIER_BILLS = timedelta(days=150)


def relink(draft: Draft, spending: Spending, changed: Collection[Entry]) -> list[Question]:
    """Around entries that came, went or changed. A stored line that turns out to be spending gets its expense."""
    if not changed:
        return []
    since = min(entry.counts_on if entry.source.on_card else entry.line.day for entry in changed) - _MARGIN
    until = max(entry.counts_on + _BILL_PAID_WITHIN * entry.source.on_card for entry in changed) + _MARGIN
    return relink_days(draft, spending, since, until)


def relink_days(draft: Draft, spending: Spending, since: date, until: date) -> list[Question]:
    questions = Questions(draft.lessons)
    spending.count(
        each for each in _Linking(draft, since, until, questions).apply(spending) if each.id in draft.entries.stored
    )
    return list(questions)


class _Linking:
    """Lines just outside the days are looked at, since they may be the other side of one inside, but never changed."""

    def __init__(self, draft: Draft, since: date, until: date, questions: Questions) -> None:
        self._draft, self._questions = draft, questions
        self._around = draft.between(since - _MARGIN, until + _MARGIN)
        outside = [entry for entry in self._around if not since <= entry.line.day <= until]
        private = draft.recorded.private_ids
        held = {entry.record_id for entry in outside if entry.record_id}
        self._inside = {
            entry.id: entry
            for entry in self._around
            if since <= entry.line.day <= until and entry.record_id not in held and entry.expense_id not in private
        }
        draft.load_records(since - _EARLIER_BILLS, until + _EARLIER_BILLS)
        for entry in self._inside.values():
            if entry.record_id and not entry.typed:
                draft.records.remove(entry.record_id)
        self._legs = Legs(draft.records)
        self._made: set[str] = set()
        for entry in (each for each in self._around if each.record_id in held):
            self._legs.reserve(entry.record_id or "", entry)
        self._found: dict[str, tuple[Kind, Leg | None]] = {}

    def apply(self, spending: Spending) -> list[Entry]:
        """Gives the entries that now need an expense."""
        plain = (each for each in self._around if not each.source.on_card)
        lines = sorted((each for each in plain if self._may_be_more(each)), key=_canonical)
        for move in Moves(self._draft.recorded.household.members, self._questions).among(lines):
            self._move(move)
        self._pay_bills([entry for entry in lines if entry.is_out and not entry.source.own_sheet])
        self._confirm_typed(lines)
        for entry in filter(self._is_open, filter(is_withdrawal, lines)):
            self._withdraw(entry)
        credits = [entry for entry in lines if entry.alone == "income" and self._is_open(entry)]
        self._correct_incomes(credits)
        for entry, receipt in receipts(filter(self._is_open, credits), self._draft, self._questions):
            self._link(entry, "income", self._make(entry, receipt))
        changed = [new for entry in self._inside.values() if (new := self._as_found(entry)) is not entry]
        was = self._inside
        gone = {each.id for each in changed if each.kind not in SPENDING and was[each.id].kind in SPENDING}
        spending.uncount([was[id] for id in gone])
        for entry in changed:
            self._draft.entries.put(evolve(entry, expense_id=None, rests_on=None) if entry.id in gone else entry)
        spending.offer(was[id] for id in sorted(gone))
        return [each for each in changed if each.kind in SPENDING and was[each.id].kind not in SPENDING]

    def _may_be_more(self, entry: Entry) -> bool:
        """Most lines are plain purchases."""
        return bool(
            entry.alone != "expense"
            or entry.party_id
            or party_of(entry.line.description).means
            or self._legs.has_any_like(entry)
            or is_withdrawal(entry)
        )

    def _move(self, move: Move) -> None:
        overruled = any(side.decided and side.alone != "transfer" for side in move.sides)
        legs: list[Leg | None] = []
        for side in (each for each in move.sides if self._is_open(each) and not overruled):
            leg = None
            if move.settles:
                leg = self._legs.take(side, MATCH_DAYS * (1 + len(legs)), partial(_is_settlement, move))
                leg = leg or self._make(side, self._settlement(move, side))
            legs.append(leg)
            self._link(side, "transfer", leg)

    def _settlement(self, move: Move, first: Entry) -> Settlement:
        recorded, day = self._draft.recorded, first.line.day

        def account(member_id: str | None, *, out: bool) -> str | None:
            sides = (side for side in move.sides if side.is_out == out and not side.source.own_sheet)
            usual = None if first.source.own_sheet else recorded.accounts.usual(member_id)
            return next((side.source.account_id for side in sides), usual.id if usual else None)

        amount = recorded.rates.convert(abs(first.line.amount), recorded.household.currency, day)
        accounts = account(move.giver_id, out=True), account(move.receiver_id, out=False)
        return Settlement(first.id, move.giver_id or "", move.receiver_id or "", amount, day, *accounts)

    def _pay_bills(self, paid: list[Entry]) -> None:
        """By day, since what a bill owes depends on the payments before. The account's side goes first."""
        received = [entry for entry in self._around if is_received_by_a_card(entry)]
        payments = CardPayments(self._draft, received, self._questions)
        cards = {card.id: card for card in self._draft.recorded.budget.cards}
        late = timedelta(days=POSTING_DAYS + 1)
        by_day = sorted(sorted(received, key=_canonical) + paid, key=lambda e: e.line.day + late * e.source.on_card)
        for entry in (each for each in by_day if self._is_open(each) and each.id not in self._found):
            if entry.decided and entry.alone != "transfer":
                continue
            pays, card = (
                (True, cards.get(entry.source.card_id or "")) if entry.source.on_card else payments.paid_by(entry)
            )
            if pays:
                leg = self._legs.take(entry, 2 * POSTING_DAYS, partial(_is_payment, card))
                if not leg and card:
                    leg = self._payment(entry, card, payments, by_day)
                self._link(entry, "transfer", leg)
                covered = leg and leg.record.amount == abs(entry.line.amount)
                if not (covered or entry.source.on_card or payments.is_of_a_known_bill(entry)):
                    self._draft.doubts.append(Doubt("unknown_bill", entry))

    def _payment(self, entry: Entry, card: Card, payments: CardPayments, others: list[Entry]) -> Leg | None:
        """One that was typed with an amount that no line has, else a new one."""
        for typed in self._legs.about(entry, POSTING_DAYS):
            if isinstance(typed, CardPayment) and typed.card_id == card.id:
                near = (each for each in others if abs((each.line.day - typed.on).days) <= POSTING_DAYS)
                has_its_line = any(abs(each.line.amount) == typed.amount and each.alone == "transfer" for each in near)
                if not has_its_line and (corrected := payments.corrected(typed, entry)):
                    return self._correct(entry, typed, corrected)
        payment = payments.payment(entry, card)
        return self._make(entry, payment) if payment else None

    def _withdraw(self, entry: Entry) -> None:
        recorded, account_id, amount = self._draft.recorded, entry.source.account_id, -entry.line.amount
        if entry.decided and entry.alone != "transfer":
            return
        if wallet := wallet_for(entry, recorded):
            known = account_id and amount.currency == recorded.household.currency
            moved = AccountTransfer(entry.id, account_id or "", wallet.id, amount, entry.line.day)
            self._link(entry, "transfer", self._make(entry, moved) if known else None)
        elif entry.alone == "expense" and may_count_twice(entry, recorded):
            self._draft.doubts.append(Doubt("cash", entry))

    def _correct_incomes(self, credits: list[Entry]) -> None:
        """Of the credits near a typed pay that none equals, the nearest is it, and the bank's amount wins."""
        pairs = [
            (entry, typed)
            for entry in credits
            for typed in self._legs.about(entry, POSTING_DAYS)
            if isinstance(typed, Receipt) and may_be_typed_as(entry, typed, self._draft, self._questions)
        ]
        for entry, typed in sorted(pairs, key=lambda pair: abs(pair[0].line.amount - pair[1].amount)):
            if self._is_open(entry) and self._draft.records.now[typed.id] is typed:
                self._link(entry, "income", self._correct(entry, typed, evolve(typed, amount=entry.line.amount)))

    def _confirm_typed(self, lines: list[Entry]) -> None:
        """The lines that sound like a transfer choose first, and the nearest days before the others."""

        def is_typed(record: Record) -> bool:
            """Or a settlement of which only one side, or the couple's own sheet, named the other."""
            return record.id not in self._made or isinstance(record, Settlement)

        alike = [
            each for each in lines if self._legs.has_any_like(each) and "compra" not in words(each.line.description)
        ]
        sent = [each for each in alike if each.alone == "transfer" or party_of(each.line.description).means]
        passes: list[tuple[list[Entry], int, Callable[[Record], bool]]] = [
            *((entries, days, is_typed) for entries in (sent, alike) for days in (0, MATCH_DAYS)),
            (alike, PAYDAY_DAYS, lambda record: isinstance(record, Receipt)),
        ]
        for entries, days, fits in passes:
            for entry in entries:
                kind, leg = self._found.get(entry.id, (entry.alone, None))
                if entry.id not in self._inside or leg or (entry.decided and kind in SPENDING):
                    continue
                if leg := self._legs.take(entry, days, partial(_fits_kind, kind, entry.decided, fits)):
                    self._link(entry, "income" if isinstance(leg.record, Receipt) else "transfer", leg)

    def _is_open(self, entry: Entry) -> bool:
        return entry.id in self._inside and entry.id not in self._found

    def _make(self, entry: Entry, record: Record) -> Leg:
        self._made.add(record.id)
        return self._put(entry, record)

    def _correct(self, entry: Entry, typed: Record, corrected: Record) -> Leg:
        self._legs.drop(typed)
        return self._put(entry, corrected)

    def _put(self, entry: Entry, record: Record) -> Leg:
        self._draft.records.put(record)
        self._legs.add(record, abs(entry.line.amount) if isinstance(record, CardPayment) else None)
        taken = self._legs.take(entry, POSTING_DAYS, lambda each: each is record)
        return taken or Leg(record, entry.line.amount, None)  # a line in another currency

    def _link(self, entry: Entry, kind: Kind, leg: Leg | None) -> None:
        self._found[entry.id] = kind, leg

    def _as_found(self, entry: Entry) -> Entry:
        kind, leg = self._found.get(entry.id, (entry.alone, None))
        if kind in SPENDING:
            same = entry.kind == kind and not (entry.record_id or entry.moves)
            return entry if same else evolve(entry, kind=kind, record_id=None, typed=False, moves=False)
        at_home = entry.line.amount.currency == self._draft.recorded.household.currency
        whole = leg and leg.account_id and not _is_a_part(leg)
        new = evolve(
            entry,
            kind=kind,
            record_id=leg and leg.record.id,
            typed=bool(leg and leg.record.id not in self._made),
            moves=bool(entry.source.account_id) and at_home and not whole,
        )
        return entry if new == entry else new


def _canonical(entry: Entry) -> tuple[object, ...]:
    line = entry.line
    return line.day, line.amount.minor, line.description, entry.payer_id or "", entry.source.account_id or ""


def _is_settlement(move: Move, record: Record) -> bool:
    return isinstance(record, Settlement) and (record.payer_id, record.payee_id) == (move.giver_id, move.receiver_id)


def _is_a_part(leg: Leg) -> bool:
    """The bill as we know it took less than the line paid."""
    return isinstance(leg.record, CardPayment) and leg.record.amount != abs(leg.amount)


def _is_payment(card: Card | None, record: Record) -> bool:
    return isinstance(record, CardPayment) and (card is None or record.card_id == card.id)


def _fits_kind(kind: Kind, decided: bool, fits: Callable[[Record], bool], record: Record) -> bool:
    """Only a credit from outside is income, and what the couple said stands."""
    is_income = isinstance(record, Receipt)
    return fits(record) and (kind == "income" if is_income else not (decided and kind == "income"))
