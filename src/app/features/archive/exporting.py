"""Everything out, and the JSON back in."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import IO

from attrs import evolve

from ....contexts.agent.pt_br import style
from ....contexts.budget import ExpenseQuery
from ...errors import Unreadable
from ...files import content_of
from ...ports.statements import Archive, NamedCharge, StatementFormats
from ...ports.tables import Row, Table
from ...repositories.schema import current_format
from ...tenant import Tenant, new_household
from ...unit_of_work import UnitOfWork
from . import pt_br
from .checking import broken_invariants
from .errors import BadExport, ExportTooLarge, UnknownExportFormat
from .rows import exported_tables, load

EXPORT_FORMATS = ("json", "csv", "hledger")
_MAX_EXPORT_BYTES = 1024 * 1024 * 1024


def export(tenant: Tenant, formats: StatementFormats, out: IO[bytes], format: str = "json") -> None:
    """One consistent view. Only `json` is complete; the others hold the spending, an instalment at a time."""
    if format not in EXPORT_FORMATS:
        raise UnknownExportFormat(format=format, known=style.listed(EXPORT_FORMATS))
    with evolve(tenant, audience="owner").reading() as uow:
        if format == "json":
            household = uow.household
            tables = {name: _rows_of(uow, table) for name, table in exported_tables().items()}
            archive = Archive(current_format(), household.name, household.currency, household.timezone, tables)
            formats.write_archive(archive, out)
        else:
            (formats.write_csv if format == "csv" else formats.write_journal)(_charges(uow), out)


def _charges(uow: UnitOfWork) -> Iterator[NamedCharge]:
    """Oldest first, with one month in memory at a time."""
    for month in sorted({each.month for each in uow.expenses.totals(ExpenseQuery())}):
        charges = uow.expenses.charges(ExpenseQuery().in_month(month))
        for charge in sorted(charges, key=lambda charge: (charge.on, charge.expense.id)):
            yield NamedCharge(charge, uow.member_name(charge.expense.payer_id), uow.card_name(charge.expense))


def _rows_of(uow: UnitOfWork, table: Table) -> Iterator[Row]:
    """Asked for only when its turn comes."""
    yield from uow.rows.scan(table)


def read_export(formats: StatementFormats, export: str | Path | bytes) -> Archive:
    content = content_of(export, _MAX_EXPORT_BYTES)
    if content is None:
        raise ExportTooLarge(megabytes=_MAX_EXPORT_BYTES // 2**20)
    return formats.read_archive(content, current_format())


def restore(tenant: Tenant, archive: Archive) -> None:
    """Create the tenant's household from an export, all or nothing. The export is not trusted."""
    with tenant.creating(new_household(archive.name, archive.currency, (), archive.timezone)) as uow:
        load(uow, archive)
        # Rows of the right shape may still be nonsense, so they are read as the product would read them.
        problem = next(broken_invariants(uow), None)
        try:
            uow.statements.between(date.min, date.max)
            uow.history.next_id()
        except Unreadable as error:
            problem = pt_br.against_the_rules(error.kind)
        if problem:
            raise BadExport(cause=problem.rstrip("."))
