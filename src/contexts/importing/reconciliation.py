"""Working out what statements would change, without changing anything."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count
from typing import Literal, TypeAlias

from attrs import evolve, frozen

from ...shared import Money, add_months, fold
from ..budget import Charge
from .balances import state_closing
from .bill_checks import doubts_about, missing_from
from .billing import Billing
from .classifier import Classifier
from .doubts import Doubt
from .draft import Draft
from .entry import Entry, Source
from .filing import member_in_a_file
from .linking import relink
from .questions import Lessons, Question
from .recorded import Recorded
from .repeats import DRIFT_DAYS, Imported
from .spending import Spending
from .statement import JOINT, SPENDING, Kind, Line, Statement

Status: TypeAlias = Literal["new", "duplicate", "matched"]

_COMMON = frozenset((JOINT, "conjunto", "conta conjunta", "ambos", "os dois", "as duas", "nos", "casal", "comum"))
"""What a payer's column says for common money."""


@frozen
class Intake:
    """A statement, and how it is taken."""

    statement: Statement
    source: Source
    billing: Billing
    payer_was_said: bool = False


@frozen
class Outcome:
    """What becomes of one line."""

    entry: Entry
    status: Status
    category: str | None


class Reconciliation:
    def __init__(self, recorded: Recorded, intakes: Sequence[Intake], lessons: Lessons | None = None) -> None:
        self.draft = Draft(recorded)
        self.draft.lessons = lessons or recorded.lessons
        self.gaps: list[tuple[Source, Money]] = []
        """By how much a statement's balance differs from what its lines explain."""
        self.reworded = self.new_lookalikes = 0
        """Of the lines with an imported one's day and amount but not its words: those taken for it, and the rest."""
        self._recorded, self._entries, self._spending = recorded, self.draft.entries, Spending(self.draft)
        self._ids = (f"{recorded.new_id}-{number:06}" for number in count(1))
        self._taken: list[str] = []
        names = [each.name for each in recorded.household.members], [each.name for each in recorded.budget.cards]
        self._classifier = Classifier(*names, recorded.statements.taught())
        span = _span([line for each in intakes for line in each.statement.lines])
        for intake in intakes:
            self._withdraw(intake.source)
        self._imported = Imported(self.draft.between(*span) if span else ())
        self._repeated: set[str] = set()
        uncounted = [(intake.statement, self._take(intake)) for intake in intakes]
        self.questions: list[Question] = self._count(uncounted)
        self.vanished = self._vanished(intakes)
        """What a connected bank gave before and gives no more, though it still counts."""
        self.outcomes = self._outcomes()
        self.missing: list[Charge] = []
        """What earlier imports put on a bill that this one lacks, though it still counts."""
        self._check_bills(intakes)
        self.doubts = self._doubts()

    def _withdraw(self, source: Source) -> None:
        """Lines that this statement cancels or replaces."""
        if not source.withdrawn:
            return
        same = [each for each in self.draft.sources if each.number == source.number and not each.is_feed]
        self._spending.forget([each for each in self.draft.of_sources(same) if each.line.reference in source.withdrawn])
        if not source.withdrawn <= {reference for each in same for reference in each.withdrawn}:
            self.draft.sources.put(source)

    def _take(self, intake: Intake) -> list[Entry]:
        """Gives its new entries."""
        statement, source = intake.statement, intake.source
        for name in statement.people:
            member_in_a_file(name, self._recorded.household)
        if gone := {ref for each in self.draft.sources if each.number == source.number for ref in each.withdrawn}:
            statement = evolve(statement, lines=tuple(each for each in statement.lines if each.reference not in gone))
        known = self._imported.repeats(statement.lines, source)
        standing = {*self.draft.expenses_of(known.values()), *self._recorded.private_ids}  # a secret stays one
        new = []
        for place, (line, kind) in enumerate(zip(statement.lines, self._classifier.kinds_of(statement), strict=True)):
            entry = known.get(place)
            if entry and entry.typed and entry.expense_id and entry.expense_id not in standing:
                self._entries.remove(entry.id)  # it confirmed a typed expense that is gone since
            elif entry:
                self._repeat(entry, line, intake)
                continue
            new.append(self._entries.put(self._entry(line, kind, intake)))
            self._taken.append(new[-1].id)
        others = (each for each in self._imported.unrepeated() if not source.is_apart_from(each.source))
        left = Counter((each.line.day, each.line.amount) for each in others)
        self.new_lookalikes += (
            (Counter((each.line.day, each.line.amount) for each in new) & left).total() if left else 0
        )
        stated, gap = state_closing(self.draft, statement, source, has_news=bool(new))
        self.gaps += [(source, gap)] if gap else []
        if new or stated:
            self.draft.sources.put(source)
        return new

    def _repeat(self, entry: Entry, line: Line, intake: Intake) -> None:
        self._taken.append(entry.id)
        self._repeated.add(entry.id)
        self.reworded += line.identity != entry.line.identity and not intake.source.is_feed
        if intake.source.is_feed and entry.source.is_feed and not line.installment:
            self._spending.revise(entry, line.amount, intake.billing.bill or entry.bill)
        elif line.description != entry.line.description and _was_cut(entry, line):
            self._spending.uncount([entry])
            kind = self._classifier.kind_of(line, on_card=entry.source.on_card)
            whole = evolve(self._entries.now[entry.id], line=line, kind=kind, alone=kind)
            self._spending.count([self._entries.put(whole)] if kind in SPENDING else [])

    def _entry(self, line: Line, kind: Kind, intake: Intake) -> Entry:
        id, taught, day = next(self._ids), self._classifier.taught(line), intake.billing.counts_on(line)
        # Spending nearly always gets a new expense, which takes its id. Saying so now saves making each entry twice.
        expense_id = id if kind in SPENDING and not taught else None
        entry = Entry(id, intake.source, line, kind, day, intake.billing.bill_of(day), expense_id)
        if taught:
            entry = evolve(entry, kind=taught.kind, alone=taught.kind, decided=True, party_id=taught.party_id)
            entry = entry if taught.always else evolve(entry, expense_id=taught.expense_id)
        if line.payer:  # an unknown name is refused: falling back on the importer would change who owes whom
            household = self._recorded.household
            payer = JOINT if fold(line.payer) in _COMMON else member_in_a_file(line.payer, household).id
            payee = member_in_a_file(line.payee, household).id if line.payee and line.kind == "transfer" else None
            entry = evolve(entry, payer=payer, party_id=payee or entry.party_id)
        return entry

    def _count(self, uncounted: list[tuple[Statement, list[Entry]]]) -> list[Question]:
        """Bills first: their totals tell which of an account's lines pay them, and are therefore no spending."""

        def count_those(*, on_card: bool) -> None:
            for statement, entries in (each for each in uncounted if each[0].on_card == on_card):
                current = (self._entries.now[entry.id] for entry in entries)
                spent = [entry for entry in current if entry.kind in SPENDING]
                self._spending.count(spent, own_categories=statement.own_categories)

        count_those(on_card=True)
        near = [self._entries.now[id] for id in self._taken] + self._entries.replaced()
        questions = relink(self.draft, self._spending, near)
        count_those(on_card=False)
        taken = set(self._taken)
        return [each for each in questions if any(entry.id in taken for entry in each.entries)]

    def _vanished(self, intakes: Sequence[Intake]) -> list[Entry]:
        """A bank's history starts about a year back, so only what is later than its first line can be missed."""
        since: dict[str | None, date] = {}
        for intake in (each for each in intakes if each.source.is_feed and each.statement.lines):
            first = _span(intake.statement.lines, margin=False)
            since[intake.source.number] = min(
                since.get(intake.source.number, date.max), first[0] if first else date.max
            )
        fed = [each for each in self._imported.unrepeated() if each.source.is_feed]
        missed = [each for each in fed if each.line.day >= since.get(each.source.number, date.max)]
        counting = self.draft.expenses_of(missed)
        return [
            each for each in missed if each.expense_id in counting or (each.kind not in SPENDING and not each.decided)
        ]

    def _check_bills(self, intakes: Sequence[Intake]) -> None:
        """A connected bank gives all its bills each time."""
        bills = {(e.billing.card, e.billing.bill) for e in intakes if e.source.on_card and not e.source.is_feed}
        for card, bill in bills if len(self._repeated) < len(self._taken) else ():
            lines = [each.entry for each in self.outcomes if each.entry.source.on_card]
            lines = [each for each in lines if bill is None or each.bill == bill]
            self.draft.doubts += doubts_about(self.draft, card, bill, lines)
            self.missing += missing_from(self.draft, card, bill, lines) if card and bill and lines else []

    def _doubts(self) -> list[Doubt]:
        """About the lines that are new."""
        new = set(self._taken) - self._repeated if self.draft.doubts else set()
        return list({(each.reason, each.entry.id): each for each in self.draft.doubts if each.entry.id in new}.values())

    def _outcomes(self) -> list[Outcome]:
        entries = [self._entries.now[id] for id in self._taken]
        expenses = self.draft.expenses_of(entries)
        return [
            Outcome(
                entry,
                self._status(entry),
                expense.category if (expense := expenses.get(entry.expense_id or "")) else None,
            )
            for entry in entries
        ]

    def _status(self, entry: Entry) -> Status:
        if entry.id in self._repeated:
            return "duplicate"
        return "matched" if entry.id in self._spending.matched or (entry.record_id and entry.typed) else "new"


def _was_cut(entry: Entry, line: Line) -> bool:
    """A file that ended in the middle of its last description left the start of this one."""
    return line.description.startswith(entry.line.description) and entry.kind == "expense" and not entry.decided


def _span(lines: Sequence[Line], *, margin: bool = True) -> tuple[date, date] | None:
    """With `margin`, the days that these lines may bear in any format: an instalment's purchase, or its charge."""
    if not lines:
        return None
    days = [line.day for line in lines]
    if not margin:
        return min([line.day for line in lines if line.number == 1] or days), max(days)
    days += [add_months(line.day, way * line.number) for line in lines if line.number > 1 for way in (-1, 1)]
    return min(days) - timedelta(days=DRIFT_DAYS), max(days) + timedelta(days=DRIFT_DAYS)
