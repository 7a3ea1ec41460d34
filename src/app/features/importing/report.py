"""What an import did, or would do."""

from collections.abc import Sequence

from attrs import frozen

from ....contexts.agent import Json
from ....contexts.importing import Outcome, Totals
from ....shared import Month
from ....shared.money import json_number, money_json
from ...ports.statements import Skipped


@frozen(kw_only=True)
class Heading:
    """How one of the file's statements was taken."""

    on_card: bool
    name: str | None
    bill: Month | None
    payer: str | None
    names_payers: bool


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
            "totals": _totals(self.totals),
            "change": self.change,
        }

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


def _totals(totals: Totals) -> Json:
    counts = {name: getattr(totals, name) for name in ("rows", "new", "duplicate", "matched", "lookalikes")}
    sums = ("net", "spent", "income", "transfers", "added", "committed")
    return counts | {name: money_json(getattr(totals, name)) for name in sums}
