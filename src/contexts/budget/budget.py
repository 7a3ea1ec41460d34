"""The budget: the plan, the cards and the filing rules. Expenses are an aggregate of their own."""

from contextlib import suppress
from datetime import date
from itertools import product
from operator import attrgetter

from attrs import evolve, field, frozen

from ...shared import (
    MONTH_NAMES,
    Currency,
    Money,
    Month,
    NotFound,
    UnknownId,
    change,
    clean_text,
    day_of_month,
    ensure_distinct,
    find,
    find_active,
    fold,
    holding,
    in_force,
    reschedule,
    total,
    words,
)
from .card import Card
from .errors import (
    BILL,
    CARD,
    LINE,
    ArchivedCard,
    BillAlreadyPaid,
    BillIsNoExpense,
    NoSuchLine,
    NotEnoughToMove,
    NothingToEnd,
    SameCategory,
)
from .merchants import BILL_PAYMENT_WORDS
from .plan import BillMark, Move, PlannedLine, merged_lines

_PAYING = {"pagamento", "pagto", "paguei"}
_BY_MEANS_OF = {"com", "no", "pelo"}  # "paguei no cartão" is a purchase
_MONTH_WORDS = {word for name in map(fold, MONTH_NAMES) for word in (name, name[:3])}


@frozen
class Rule:
    """An expense whose description has `contains` is filed under `category`."""

    contains: str = field(converter=clean_text)
    category: str = field(converter=clean_text)


@frozen
class Budget:
    """What a household plans to spend, month by month, with its cards and its filing rules."""

    currency: Currency = field(converter=Currency)
    lines: tuple[PlannedLine, ...] = field(default=(), kw_only=True)
    cards: tuple[Card, ...] = field(default=(), kw_only=True)
    rules: tuple[Rule, ...] = field(default=(), kw_only=True)
    marks: tuple[BillMark, ...] = field(default=(), kw_only=True)
    moves: tuple[Move, ...] = field(default=(), kw_only=True)
    history_until: date = field(default=date.min, kw_only=True, eq=False)
    """Stands for the day of entry of whatever has none, having come from format 1."""

    def __attrs_post_init__(self) -> None:
        ensure_distinct((card.name for card in self.cards), kind=CARD)

    def plan(
        self,
        category: str,
        amount: Money,
        *,
        since: Month,
        name: str | None = None,
        once: bool = False,
        due_day: int | None = None,
        until: Month | None = None,
        every: int | None = None,
        rollover: bool | None = None,
        card_id: str | None = None,
        today: date | None = None,
    ) -> "Budget":
        """Change a line from `since` on, keeping what is not given. Zero ends it, and an empty `card_id` is no card.

        After `until`, the amount that held before returns, and if that is no different, the line ends.
        """
        line = PlannedLine(
            category=next((known for known in self.categories if fold(known) == fold(category)), category),
            amount=amount.expect(self.currency),
            since=since,
            name=clean_text(name) if name else None,
            once=once,
        )
        same = self._same_as(line)
        if not amount and same is None:
            labels = ", ".join(old.full_label for old in self.lines_in(since)) or "—"
            raise NothingToEnd(line=line.full_label, month=since, lines=labels)
        old = same or line
        line = evolve(
            line,
            # A yearly bill keeps its month when only its amount changes.
            since=old.next_time(since) if every is None or not amount else since,
            due_day=old.due_day if due_day is None else day_of_month(due_day),
            every=old.every if every is None else every,
            rollover=old.rollover if rollover is None else rollover,
            card_id=old.card_id if card_id is None else card_id or None,
            entered_on=old.entered_on if old.due_day else today,
        )
        return evolve(self, lines=change(self.lines, line, until, ends_if_same=True))

    def line(self, category: str, name: str | None, month: Month) -> PlannedLine:
        """The recurring line that a change with no amount is about. With no name: the unnamed one, or the only one."""
        keys = dict.fromkeys(line.key for line in self.lines if fold(line.category) == fold(category))
        lines = [line for key in keys if (line := self.current(key, month))]
        if not lines:
            raise NoSuchLine(line=name or category, month=month)
        unnamed = [] if name else [line for line in lines if not line.name]
        return find(name, unnamed or lines, lambda line: line.label, kind=LINE)

    def bill(self, name: str, month: Month) -> PlannedLine:
        """By its name, else its category. Those that have not ended by that month come first."""
        bills = [line for line in sorted(self.lines, key=lambda line: line.since) if line.due_day and line.amount]
        every = list({line.key: line for line in bills}.values())
        going = [line for line in every if self.current(line.key, month) or (line.once and line.since >= month)]
        for among, label in product((going, every), ("label", "category", "full_label")):
            with suppress(NotFound):
                return find(name, among, attrgetter(label), kind=BILL)
        return find(name, every, attrgetter("label"), kind=BILL)

    def bill_name(self, line: PlannedLine) -> str:
        """What `bill` finds that one by."""
        namesakes = {each.key for each in self.lines if each.due_day and fold(each.label) == fold(line.label)}
        return line.full_label if len(namesakes) > 1 else line.label

    def card_meant_by(self, name: str) -> Card | None:
        """The card whose bill a name stands for, as "fatura do Nubank" does, unless a planned bill has that name."""
        if any(line.due_day and fold(line.label) == fold(name) for line in self.lines):
            return None
        said = set(words(name)) - BILL_PAYMENT_WORDS
        return next((card for card in self.cards if said and said == set(words(card.name)) - BILL_PAYMENT_WORDS), None)

    def mark(self, line: PlannedLine, month: Month, *, skipped: bool) -> "Budget":
        """Skip a month of a bill, or follow one that would be taken for history."""
        others = (mark for mark in self.marks if not mark.is_for(line, month))
        return evolve(self, marks=(*others, BillMark(line.category, line.name, month, skipped)))

    def follows(self, line: PlannedLine, month: Month) -> bool:
        """Whether that month of a bill was marked as still owed."""
        return any(mark.is_for(line, month) and not mark.skipped for mark in self.marks)

    def skips(self, line: PlannedLine, month: Month) -> bool:
        """Whether that month of a bill is not owed."""
        return any(mark.is_for(line, month) and mark.skipped for mark in self.marks)

    def move(self, move: Move) -> "Budget":
        """Give some of one category's plan to another, for one month."""
        planned = self.expected_by_category(move.month).get(move.source, Money.zero(self.currency))
        if move.source == move.target:
            raise SameCategory(category=move.source)
        if move.amount > planned:
            raise NotEnoughToMove(category=move.source, month=move.month, planned=planned, amount=move.amount)
        return evolve(self, moves=(*self.moves, move))

    def lines_in(self, month: Month) -> list[PlannedLine]:
        """The lines in force in a month, without the bills that it skips."""
        skips = [mark for mark in self.marks if mark.skipped and mark.month == month]
        return [line for line in in_force(self.lines, month) if not any(skip.is_for(line, month) for skip in skips)]

    def bills_and_lines(self, month: Month) -> list[PlannedLine]:
        """`lines_in`, where an extra on a bill is part of that month's bill."""
        lines = self.lines_in(month)
        bills = {line.key: line for line in lines if line.due_day and not line.once}
        extras = {x.key: x for x in lines if x.once and x.key in bills and x.due_day in (None, bills[x.key].due_day)}
        return [
            evolve(line, amount=line.amount + extras[line.key].amount) if line.key in extras else line
            for line in lines
            if extras.get(line.key) is not line
        ]

    def rolling_over(self, month: Month) -> dict[str, Month]:
        """For each category that rolls over in a month, the month since which it has."""
        found: dict[str, Month] = {}
        for category, key in {(line.category, line.key) for line in self.lines if line.rollover}:
            before = month
            while (line := holding(self.lines, key, before)) and line.rollover and line.amount:
                found[category], before = min(line.since, found.get(category, month)), line.since - 1
        return found

    def first_owed(self, today: date) -> Month:
        """The earliest month that may have a bill which is not history."""
        lines = (line for line in self.lines if line.due_day)
        known = ((line, min(line.entered_on or self.history_until, today)) for line in lines)
        months = [
            line.since if day <= line.since.first_day else max(line.since, Month.of(day) - 1) for line, day in known
        ]
        return min([*months, *(mark.month for mark in self.marks if not mark.skipped), Month.of(today)])

    @property
    def exceptions(self) -> set[Month]:
        """The months whose plan differs from their lines."""
        return {move.month for move in self.moves} | {mark.month for mark in self.marks}

    def expected(self, month: Month) -> Money:
        return total((line.amount for line in self.lines_in(month)), self.currency)

    def expected_by_category(self, month: Month) -> dict[str, Money]:
        planned: dict[str, Money] = {}
        for line in self.lines_in(month):
            planned[line.category] = planned.get(line.category, Money.zero(self.currency)) + line.amount
        for move in (each for each in self.moves if each.month == month):
            for category, step in ((move.source, -move.amount), (move.target, move.amount)):
                planned[category] = planned.get(category, Money.zero(self.currency)) + step
        return planned

    @property
    def categories(self) -> set[str]:
        return (
            {line.category for line in self.lines}
            | {rule.category for rule in self.rules}
            | {move.target for move in self.moves}
        )

    def card(self, name: str | None) -> Card:
        return find_active(name, self.cards, kind=CARD)

    def usable_card(self, name: str) -> Card:
        """For something new, which an archived card does not take."""
        if (card := self.card(name)).archived:
            raise ArchivedCard(card=card.name)
        return card

    def card_with_id(self, card_id: str) -> Card:
        for card in self.cards:
            if card.id == card_id:
                return card
        raise UnknownId(kind=CARD, id=card_id)

    def with_card(self, card: Card) -> "Budget":
        """Add a card, or replace the one with its id."""
        return evolve(self, cards=tuple(({old.id: old for old in self.cards} | {card.id: card}).values()))

    def pay_bill(self, card: Card, bill: Month) -> "Budget":
        """A mark and no more: the purchases on the bill were the expenses."""
        if bill in card.paid_bills:
            raise BillAlreadyPaid(card=card.name, due_on=card.due_on(bill))
        return self.with_card(evolve(card, paid_bills=card.paid_bills | {bill}))

    def refuse_bill_payment(self, description: str) -> None:
        """Refuses a description that only says that a card's bill was paid; "juros da fatura" says more."""
        said = {word for word in words(description) if not word.isdigit()} - _MONTH_WORDS
        card_words = {word for card in self.cards for word in words(card.name)}
        about_a_bill = "fatura" in said or ("cartao" in said and said & _PAYING and not said & _BY_MEANS_OF)
        if about_a_bill and said <= BILL_PAYMENT_WORDS | card_words:
            raise BillIsNoExpense

    def add_rule(self, rule: Rule) -> "Budget":
        others = (old for old in self.rules if fold(old.contains) != fold(rule.contains))
        return evolve(self, rules=(*others, rule))

    def rename_category(self, old: str, new: str) -> "Budget":
        """Renaming to a planned category merges the two, and every month's total stays as it was."""
        moved = [evolve(line, category=new) for line in self.lines if line.category == old]
        lines = tuple(line for line in self.lines if line.category != old)
        for line in merged_lines(moved, [line for line in lines if line.category == new]):
            lines = reschedule(lines, line)
        rules = tuple(evolve(rule, category=new) if rule.category == old else rule for rule in self.rules)
        marks = tuple(evolve(mark, category=new) if mark.category == old else mark for mark in self.marks)
        named = {old: new}
        moves = (
            evolve(m, source=named.get(m.source, m.source), target=named.get(m.target, m.target)) for m in self.moves
        )
        return evolve(self, lines=lines, rules=rules, marks=marks, moves=tuple(moves))

    def _same_as(self, new: PlannedLine) -> PlannedLine | None:
        if new.once:
            return next((old for old in in_force(self.lines, new.since) if old.once and old.key == new.key), None)
        return self.current(new.key, new.since)

    def current(self, key: tuple[str, ...], month: Month) -> PlannedLine | None:
        """The line that holds in a month, or one that recurs less often and is still to come."""
        coming = (x for x in self.lines if x.key == key and not x.once and x.every > 1 and x.since > month)
        line = holding(self.lines, key, month) or min(coming, key=lambda line: line.since, default=None)
        return line if line and line.amount else None
