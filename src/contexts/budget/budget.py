"""The budget: the plan, the cards and the filing rules. Expenses are an aggregate of their own."""

from attrs import evolve, field, frozen

from ...shared import (
    MONTH_NAMES,
    Currency,
    Money,
    Month,
    Scheduled,
    UnknownId,
    clean_text,
    day_of_month,
    ensure_distinct,
    find,
    fold,
    in_force,
    reschedule,
    total,
    words,
)
from .card import Card
from .errors import CARD, BillAlreadyPaid, BillIsNoExpense, NothingToEnd
from .merchants import BILL_PAYMENT_WORDS

_PAYING = {"pagamento", "pagto", "paguei"}
_BY_MEANS_OF = {"com", "no", "pelo"}  # "paguei no cartão" is a purchase
_MONTH_WORDS = {word for name in map(fold, MONTH_NAMES) for word in (name, name[:3])}


@frozen(kw_only=True)
class PlannedLine(Scheduled):
    category: str = field(converter=clean_text)
    due_day: int | None = None
    """A line with a due day is a bill."""

    @property
    def key(self) -> tuple[str, ...]:
        return (fold(self.category), fold(self.name or ""))

    @property
    def label(self) -> str:
        return self.name or self.category

    @property
    def full_label(self) -> str:
        return f"{self.name} ({self.category})" if self.name else self.category


@frozen
class Rule:
    """An expense whose description has `contains` is filed under `category`."""

    contains: str = field(converter=clean_text)
    category: str = field(converter=clean_text)


@frozen
class Budget:
    currency: Currency = field(converter=Currency)
    lines: tuple[PlannedLine, ...] = field(default=(), kw_only=True)
    cards: tuple[Card, ...] = field(default=(), kw_only=True)
    rules: tuple[Rule, ...] = field(default=(), kw_only=True)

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
    ) -> "Budget":
        """Change a line from `since` on, keeping its due day unless one is given. Zero ends it."""
        line = PlannedLine(
            category=next((known for known in self.categories if fold(known) == fold(category)), category),
            amount=amount.expect(self.currency),
            since=since,
            name=clean_text(name) if name else None,
            once=once,
            due_day=None if due_day is None else day_of_month(due_day),
        )
        current = self.lines_in(since)
        same = next((old for old in current if (old.key, old.once) == (line.key, once)), None)
        if not amount and same is None:
            labels = ", ".join(old.full_label for old in current) or "—"
            raise NothingToEnd(line=line.full_label, month=since, lines=labels)
        if same and due_day is None:
            line = evolve(line, due_day=same.due_day)
        return evolve(self, lines=reschedule(self.lines, line))

    def lines_in(self, month: Month) -> list[PlannedLine]:
        return in_force(self.lines, month)

    def expected(self, month: Month) -> Money:
        return total((line.amount for line in self.lines_in(month)), self.currency)

    def expected_by_category(self, month: Month) -> dict[str, Money]:
        planned: dict[str, Money] = {}
        for line in self.lines_in(month):
            planned[line.category] = planned.get(line.category, Money.zero(self.currency)) + line.amount
        return planned

    @property
    def categories(self) -> set[str]:
        return {line.category for line in self.lines} | {rule.category for rule in self.rules}

    def card(self, name: str | None) -> Card:
        return find(name, self.cards, lambda card: card.name, kind=CARD)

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
        for line in _merged(moved, [line for line in lines if line.category == new]):
            lines = reschedule(lines, line)
        rules = tuple(evolve(rule, category=new) if rule.category == old else rule for rule in self.rules)
        return evolve(self, lines=lines, rules=rules)


def _merged(moved: list[PlannedLine], staying: list[PlannedLine]) -> list[PlannedLine]:
    """At each month in which either side changes a line that both have, the sum of the two."""
    merged = [line for line in moved if line.once and line.amount]
    for change in (line for line in (*moved, *staying) if not line.once):
        holding = [
            line
            for side in (staying, moved)
            for line in in_force(side, change.since)
            if line.key == change.key and not line.once
        ]
        amount = total((line.amount for line in holding), change.amount.currency)
        due_day = next((line.due_day for line in holding if line.due_day), None)
        merged.append(evolve(change, amount=amount, due_day=due_day))
    return merged
