"""Importing a bank's file: one file is one transaction, one entry in the history, and one `undo`."""

from collections.abc import Callable
from pathlib import Path

from attrs import evolve

from ....contexts.budget import payer_of
from ....contexts.importing import Billing, Reconciliation, Source, Statement, Totals, card_of
from ....shared import printable
from ....shared.names import MAX_TEXT
from ...files import content_of
from ...ports.statements import MAX_BYTES, MAX_ROWS, Hints, Reading, StatementFormats
from ...tenant import Tenant
from ...unit_of_work import UnitOfWork
from ..operation import Once
from . import pt_br
from .errors import FileTooLarge, TooManyInstallments
from .options import ImportOptions
from .report import Heading, ImportReport

GOVERNING_TOOL = "recordExpense"
"""Importing is no tool, but a policy that denies this one denies importing on the page and in Telegram."""
_MAX_CHARGES = 2 * MAX_ROWS
_BATCH = 2000


def import_statement(
    tenant: Tenant,
    formats: StatementFormats,
    file: str | Path | bytes,
    options: ImportOptions,
    *,
    dry_run: bool = False,
    once: Once | None = None,
) -> ImportReport:
    """A file with nothing new in it makes no change. A file that is refused changes nothing either."""
    content = content_of(file, MAX_BYTES)
    if content is None:
        raise FileTooLarge(megabytes=MAX_BYTES // 2**20)
    given = options.name or (pt_br.UNNAMED if isinstance(file, bytes | bytearray) else str(file))
    name = " ".join(printable(Path(given).name).split())[-MAX_TEXT:] or pt_br.UNNAMED
    with tenant.reading(options.member) as uow:
        hints = Hints(
            name=name,
            currency=uow.currency,
            on_card=options.on_card,
            bill=options.bill_month,
            spending=options.spending,
            year=options.year,
        )
    reading = formats.read(content, hints)
    _refuse_too_many_installments(reading)
    if options.progress and not dry_run:
        options.progress(0, sum(len(statement.lines) for statement in reading.statements))
    with tenant.reading(options.member) if dry_run else tenant.writing(options.member) as uow:
        key = once(uow) if once else None
        work = Reconciliation(uow, reading.statements)
        headings = [
            _add(uow, work, statement, f"{uow.new_id}-{place}", name, options)
            for place, statement in enumerate(reading.statements, 1)
            if statement.lines
        ]
        totals = Totals.of(work, uow.rates, uow.currency)
        report = ImportReport(given, headings, work.outcomes, reading.skipped, totals)
        if dry_run or not report.has_news:
            return report
        _store(uow, work, options.progress)
        return evolve(report, change=uow.log("import", pt_br.imported(name, totals), request_key=key))


def _refuse_too_many_installments(reading: Reading) -> None:
    plans = (line.installment for statement in reading.statements for line in statement.lines if line.installment)
    if sum(count for _, count in plans) > _MAX_CHARGES:
        raise TooManyInstallments(limit=pt_br.whole(_MAX_CHARGES))


def _add(
    uow: UnitOfWork, work: Reconciliation, statement: Statement, id: str, name: str, options: ImportOptions
) -> Heading:
    card = uow.budget.card(options.card) if options.card else card_of(statement, name, uow.budget.cards)
    billing = Billing.of(statement, card, options.bill_month)
    named = uow.household.member(options.paid_by).id if options.paid_by else None
    source = Source(
        id=id,
        file=name,
        on_card=statement.on_card,
        number=statement.number,
        layout=statement.layout,
        account=options.account,
        card_id=card.id if card else None,
        member_id=uow.speaker_id,
        payer_id=payer_of(named, card, uow.speaker_id, joint=options.joint),
    )
    work.add(statement, source, billing)
    return Heading(
        on_card=statement.on_card,
        name=card.name if card else options.account,
        bill=billing.bill,
        payer=uow.member_name(source.payer_id),
        names_payers=any(line.payer for line in statement.lines),
    )


def _store(uow: UnitOfWork, work: Reconciliation, progress: Callable[[int, int], None] | None) -> None:
    book = uow.statements
    entries = [outcome.entry for outcome in work.outcomes if outcome.status != "duplicate"]
    for source in {entry.source.id: entry.source for entry in entries}.values():
        book.add_source(source)
    book.replace(work.forgotten, [])
    unwritten = dict(work.expenses)
    for start in range(0, len(entries), _BATCH):
        batch = entries[start : start + _BATCH]
        expenses = [unwritten.pop(entry.expense_id) for entry in batch if entry.expense_id in unwritten]
        uow.expenses.replace([work.stored[each.id] for each in expenses if each.id in work.stored], expenses)
        book.replace([], batch)
        if progress:
            progress(start + len(batch), len(entries))
