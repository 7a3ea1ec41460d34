"""Importing a bank's file: one file is one transaction, one entry in the history, and one `undo`."""

from pathlib import Path

from attrs import evolve

from ....contexts.importing import Reconciliation
from ....shared import printable
from ....shared.names import MAX_TEXT
from ...files import content_of
from ...ports.statements import MAX_BYTES, MAX_ROWS, Hints, Reading, StatementFormats
from ...tenant import Tenant
from ..operation import Once
from . import preview, pt_br
from .errors import FileTooLarge, TooManyInstallments
from .intake import file_intake
from .options import ImportOptions
from .recorded import RecordedIn, store
from .report import ImportReport, report_of

GOVERNING_TOOL = "recordExpense"
"""Importing is no tool, but a policy that denies this one denies importing on the page and in Telegram."""
_MAX_CHARGES = 2 * MAX_ROWS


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
    given = options.name or (preview.UNNAMED if isinstance(file, bytes | bytearray) else str(file))
    name = " ".join(printable(Path(given).name).split())[-MAX_TEXT:] or preview.UNNAMED
    reading = formats.read(content, _hints(tenant, name, options))
    _refuse_too_many_installments(reading)
    if options.progress and not dry_run:
        options.progress(0, sum(len(statement.lines) for statement in reading.statements))
    with tenant.reading(options.member) if dry_run else tenant.writing(options.member) as uow:
        key = once(uow) if once else None
        recorded = RecordedIn(uow)
        lessons = recorded.lessons
        for question, yes in options.answers.items():
            lessons = lessons.answered(question, yes)
        for header in {each.header for each in reading.statements if each.header and options.columns}:
            lessons = lessons.mapped(header, dict(options.columns))
        earlier = uow.statements.sources()
        intakes = [
            file_intake(uow, statement, f"{uow.new_id}-{place}", name, options, earlier)
            for place, statement in enumerate(reading.statements, 1)
        ]
        work = Reconciliation(recorded, intakes, lessons)
        report = report_of(uow, given, intakes, work, reading.skipped, reading.warnings)
        if dry_run or not report.has_news:
            return report
        store(uow, work.draft, options.progress)
        return evolve(report, change=uow.log("import", preview.imported(name, report.totals), request_key=key))


def _hints(tenant: Tenant, name: str, options: ImportOptions) -> Hints:
    with tenant.reading(options.member) as uow:
        return Hints(
            name=name,
            currency=uow.currency,
            on_card=options.on_card,
            bill=options.bill_month,
            spending=options.spending,
            year=options.year,
            password=options.password,
            columns=options.columns,
            remembered={each.header: each.columns for each in RecordedIn(uow).lessons.mappings},
        )


def _refuse_too_many_installments(reading: Reading) -> None:
    plans = (line.installment for statement in reading.statements for line in statement.lines if line.installment)
    if sum(count for _, count in plans) > _MAX_CHARGES:
        raise TooManyInstallments(limit=pt_br.whole(_MAX_CHARGES))
