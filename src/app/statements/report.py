"""What an import did, or would do."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from attrs import frozen

from ...contexts.agent import Json
from ...contexts.agent.wire import json_number, money_json
from ...contexts.budget import SPENDING
from ...shared import Money, Month
from ..books import Books
from ..ports.statements import Skipped
from . import phrases
from .reconciling import Outcome, Reconciliation


@frozen(kw_only=True)
class Heading:
    """How one of the file's statements was taken."""

    on_card: bool
    name: str | None
    bill: Month | None
    payer: str | None
    names_payers: bool


@frozen(kw_only=True)
class Totals:
    """Of the whole file, in the household's currency. Only `added` leaves out what the books already had."""

    new: int
    duplicate: int
    matched: int
    lookalikes: int
    net: Money
    spent: Money
    income: Money
    transfers: Money
    added: Money
    committed: Money
    """The instalments still to come of the purchases that are new."""
    categories: Sequence[tuple[str, Money]]
    """Of `added`, the largest first."""

    @classmethod
    def of(cls, work: Reconciliation, books: Books) -> Self:
        currency, rates = books.currency, books.rates
        statuses = Counter(outcome.status for outcome in work.outcomes)
        kinds: Counter[str] = Counter()
        added: Counter[str] = Counter()
        on_plans = 0
        for outcome in work.outcomes:
            entry = outcome.entry
            minor = rates.convert(entry.line.amount, currency, entry.line.day).minor
            kinds[entry.kind] += minor
            if outcome.status == "new" and outcome.category:
                added[outcome.category] -= minor
                on_plans -= minor if entry.expense_id not in work.stored else 0
        in_all = sum(part.minor for id, each in work.expenses.items() if id not in work.stored for part in each.parts)
        return cls(
            new=statuses["new"],
            duplicate=statuses["duplicate"],
            matched=statuses["matched"],
            lookalikes=work.lookalikes,
            net=Money(kinds.total(), currency),
            spent=Money(-sum(kinds[kind] for kind in SPENDING), currency),
            income=Money(kinds["income"], currency),
            transfers=Money(kinds["transfer"], currency),
            added=Money(added.total(), currency),
            committed=Money(in_all - on_plans, currency),
            categories=[(name, Money(minor, currency)) for name, minor in added.most_common()],
        )

    @property
    def rows(self) -> int:
        return self.new + self.duplicate + self.matched

    def to_json(self) -> Json:
        counts = {name: getattr(self, name) for name in ("rows", "new", "duplicate", "matched", "lookalikes")}
        sums = ("net", "spent", "income", "transfers", "added", "committed")
        return counts | {name: money_json(getattr(self, name)) for name in sums}


@frozen
class ImportReport:
    file: str
    headings: Sequence[Heading]
    outcomes: Sequence[Outcome]
    skipped: Sequence[Skipped]
    totals: Totals
    change: str | None = None
    """What `undo` takes. None for a rehearsal, and when there was nothing to store."""

    @property
    def has_news(self) -> bool:
        return bool(self.totals.new or self.totals.matched)

    def to_json(self) -> Json:
        return {
            "file": self.file,
            "entries": [self._entry(outcome) for outcome in self.outcomes],
            "skipped": [{"line": each.line, "reason": each.reason} for each in self.skipped],
            "totals": self.totals.to_json(),
            "change": self.change,
        }

    def summary(self) -> str:
        return phrases.preview(self)

    def _entry(self, outcome: Outcome) -> Json:
        entry, line = outcome.entry, outcome.entry.line
        return {
            "id": entry.id if self.change or outcome.status == "duplicate" else None,
            "date": line.day.isoformat(),
            "description": line.description,
            "amount": json_number(line.amount.amount),
            "currency": str(line.amount.currency),
            "kind": entry.kind,
            "status": outcome.status,
            "category": outcome.category,
            "installment": list(line.installment) if line.installment else None,
        }
