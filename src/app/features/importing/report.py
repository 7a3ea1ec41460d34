"""What an import did, or would do, as the member who asked may read it."""

from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

from ....contexts.agent import Json
from ....contexts.importing import Draft, Entry, Intake, Outcome, Reconciliation, Totals
from ....shared import Money, Month
from ....shared.money import json_number, money_json
from ...ports.statements import Skipped
from ...unit_of_work import UnitOfWork
from .schemas import OpenQuestion
from .showing import as_seen, open_questions, stands_for
from .warnings import warnings_of


@frozen(kw_only=True)
class Heading:
    """How one of the file's statements was taken."""

    on_card: bool
    name: str | None
    bill: Month | None
    payer: str | None
    names_payers: bool
    balance: Money | None
    """The one that it states for its account."""


@frozen(kw_only=True)
class ImportReport:
    file: str
    headings: Sequence[Heading]
    outcomes: Sequence[Outcome]
    stands_for: dict[str, str]
    """By an entry's id, what it was taken for, where its kind alone does not say."""
    revised: Sequence[Entry]
    """Lines of earlier imports that these show to be of another kind."""
    skipped: Sequence[Skipped]
    warnings: Sequence[str]
    questions: Sequence[OpenQuestion]
    totals: Totals
    has_news: bool
    change: str | None = None
    """What `undo` takes. None for a rehearsal, and when there was nothing to store."""

    def to_json(self) -> Json:
        return {
            "file": self.file,
            "entries": [self._entry(outcome) for outcome in self.outcomes],
            "skipped": [{"line": each.line, "reason": each.reason} for each in self.skipped],
            "warnings": list(self.warnings),
            "questions": [each.model_dump(mode="json", by_alias=True) for each in self.questions],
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
        } | ({"standsFor": self.stands_for[entry.id]} if entry.id in self.stands_for else {})


def report_of(
    uow: UnitOfWork,
    file: str,
    intakes: Sequence[Intake],
    work: Reconciliation,
    skipped: Sequence[Skipped] = (),
    warnings: Iterable[str] = (),
) -> ImportReport:
    draft, totals = work.draft, Totals.of(work, uow.rates, uow.currency)
    seen = as_seen(uow, [outcome.entry for outcome in work.outcomes], draft.expenses)
    now = draft.entries.now
    revised = [now[old.id] for old in draft.entries.replaced() if old.id in now and now[old.id].kind != old.kind]
    return ImportReport(
        file=file,
        headings=[_heading(uow, draft, each) for each in intakes if each.statement.lines or each.source.closing],
        outcomes=[
            each if each.entry is entry else evolve(each, entry=entry)
            for each, entry in zip(work.outcomes, seen, strict=True)
        ],
        stands_for=stands_for(uow, draft, seen),
        revised=as_seen(uow, revised, draft.expenses),
        skipped=skipped,
        warnings=[*warnings, *warnings_of(uow, intakes, work, totals)],
        questions=open_questions(uow, draft, work.questions),
        totals=totals,
        has_news=draft.has_changes,
    )


def _heading(uow: UnitOfWork, draft: Draft, intake: Intake) -> Heading:
    source, card = intake.source, intake.billing.card
    account = uow.account_name(source.account_id) or source.account
    stated = draft.balances.now.get(source.balance_id)
    return Heading(
        on_card=source.on_card,
        name=card.name if card else account,
        bill=intake.billing.bill,
        payer=uow.member_name(source.payer_id),
        names_payers=any(line.payer for line in intake.statement.lines),
        balance=stated.amount if stated else None,
    )


def _totals(totals: Totals) -> Json:
    counts = {name: getattr(totals, name) for name in ("rows", "new", "duplicate", "matched", "lookalikes")}
    sums = ("net", "spent", "income", "transfers", "added", "committed")
    return counts | {name: money_json(getattr(totals, name)) for name in sums}
