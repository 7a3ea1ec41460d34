"""Working out what a file would change, without changing anything."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from itertools import count
from typing import Literal, TypeAlias

from attrs import define, evolve

from ..budget import Expense, ExpenseQuery
from .billing import Billing
from .classifier import Classifier
from .commitments import COMMITMENT_DAYS, Commitments
from .filing import Filing
from .matching import MATCH_DAYS, Imported, match_typed, on_the_bill, with_its_installments
from .recorded import Recorded
from .statement import SPENDING, Entry, Kind, Line, Source, Statement

Status: TypeAlias = Literal["new", "duplicate", "matched"]


@define
class Outcome:
    """What becomes of one line."""

    entry: Entry
    status: Status = "new"
    category: str | None = None


_Bought: TypeAlias = tuple[Outcome, Expense]


class Reconciliation:
    def __init__(self, recorded: Recorded, statements: Sequence[Statement]) -> None:
        self.outcomes: list[Outcome] = []
        self.expenses: dict[str, Expense] = {}
        """Those to add or change, as they will be."""
        self.stored: dict[str, Expense] = {}
        """Those that a line may change, as they are."""
        self.forgotten: list[Entry] = []
        """Entries that confirmed a typed expense which is gone since. Their lines are new again."""
        self._recorded, self._entries = recorded, recorded.statements
        self._ids = (f"{recorded.new_id}-{number:06}" for number in count(1))
        members, cards = recorded.household.members, recorded.budget.cards
        self._classifier = Classifier(
            (each.name for each in members), (each.name for each in cards), self._entries.taught()
        )
        days = [line.day for statement in statements for line in statement.lines]
        known = self._entries.between(min(days), max(days)) if days else []
        self._imported = Imported(known)
        self._categories = recorded.expenses.categories_of({entry.expense_id for entry in known if entry.expense_id})

    def add(self, statement: Statement, source: Source, billing: Billing) -> None:
        known = self._imported.repeats(statement.lines, source)
        classify = partial(self._classifier.kind_of, on_card=statement.on_card, of_spending=statement.of_spending)
        outcomes = [
            self._repeated(known.get(place)) or self._new(line, classify(line), source, billing)
            for place, line in enumerate(statement.lines)
        ]
        self.outcomes += outcomes
        spent = [each for each in outcomes if each.status == "new" and each.entry.kind in SPENDING]
        filing = Filing(self._recorded, (each.entry.line for each in spent), own_categories=statement.own_categories)
        bought = [(each, filing.expense(each.entry)) for each in spent]
        if whole := [each for each in bought if each[1].installments == 1]:
            self._match(whole, source)
        if in_parts := [each for each in bought if each[1].installments > 1]:
            self._meet(in_parts, source)

    @property
    def lookalikes(self) -> int:
        """Many of these suggest the same statement in a format that words it differently."""
        return self._imported.lookalikes(each.entry.line for each in self.outcomes if each.status == "new")

    def _repeated(self, known: Entry | None) -> Outcome | None:
        if known is None:
            return None
        category = self._categories.get(known.expense_id or "")
        if known.typed and not category:
            self.forgotten.append(known)
            return None
        return Outcome(known, "duplicate", category)

    def _new(self, line: Line, kind: Kind, source: Source, billing: Billing) -> Outcome:
        id, day = next(self._ids), billing.counts_on(line)
        return Outcome(Entry(id, source, line, kind, day, billing.bill_of(day), id if kind in SPENDING else None))

    def _match(self, bought: list[_Bought], source: Source) -> None:
        matches = self._typed([expense for _, expense in bought], source)
        for outcome, expense in bought:
            if old := matches.get(expense.id):
                self._confirm(outcome, old, on_the_bill(old, expense.card_id, expense.bill))
            else:
                self._keep(outcome, expense)

    def _typed(self, bought: list[Expense], source: Source) -> dict[str, Expense]:
        """The plain typed expenses that these are, among those that no line has confirmed."""
        days, window = [expense.date for expense in bought], timedelta(days=MATCH_DAYS)
        amounts = {expense.parts[0].minor for expense in bought}
        charges = self._recorded.expenses.charges(ExpenseQuery(since=min(days) - window, until=max(days) + window))
        alike = {c.expense.id: c.expense for c in charges if c.expense.installments == 1 and c.amount.minor in amounts}
        confirmed = {entry.expense_id for entry in self._entries.counting_through(alike)}
        typed = [alike[id] for id in sorted(alike) if id not in confirmed and id not in self.expenses]
        return match_typed(bought, typed, on_card=source.on_card)

    def _meet(self, bought: list[_Bought], source: Source) -> None:
        since = min(expense.date for _, expense in bought) - timedelta(days=2 * COMMITMENT_DAYS)
        charges = self._recorded.expenses.charges(ExpenseQuery(since=since, installments_only=True))
        stored = {charge.expense.id: charge.expense for charge in charges}
        self.stored |= stored
        plans = stored | {id: expense for id, expense in self.expenses.items() if expense.installments > 1}
        just_read = [each.entry for each in self.outcomes if each.status != "duplicate" and each.category]
        commitments = Commitments(
            (plans[id] for id in sorted(plans)), [*self._entries.counting_through(stored), *just_read]
        )
        matches = self._typed([expense for _, expense in bought], source)
        for outcome, expense in sorted(bought, key=lambda each: each[1].first_installment):
            if met := commitments.meet(expense, outcome.entry):
                plan, counted = met
                rests_on = plan.source.id if plan.source else None
                outcome.entry = evolve(outcome.entry, expense_id=plan.expense.id, typed=not rests_on, rests_on=rests_on)
                outcome.status = "matched" if counted and plan.expense.id in stored else "new"
                self._keep(outcome, plan.expense)
                continue
            if old := matches.get(expense.id):
                self._confirm(outcome, old, expense := with_its_installments(old, expense))
            else:
                self._keep(outcome, expense)
            commitments.commit(expense, [outcome.entry])

    def _confirm(self, outcome: Outcome, typed: Expense, confirmed: Expense) -> None:
        self.stored[typed.id] = typed
        outcome.entry, outcome.status = evolve(outcome.entry, expense_id=typed.id, typed=True), "matched"
        self._keep(outcome, confirmed)

    def _keep(self, outcome: Outcome, expense: Expense) -> None:
        self.expenses[expense.id] = expense
        outcome.category = expense.category
