"""Everything out."""

from collections.abc import Iterable, Iterator
from typing import IO

from attrs import evolve

from ....contexts.agent.pt_br import style
from ....contexts.budget import ExpenseQuery
from ...ports.statements import Archive, NamedCharge, StatementFormats
from ...ports.tables import Table
from ...repositories.schema import TABLES, current_format
from ...tenant import Tenant
from ...unit_of_work import UnitOfWork
from .checking import faults
from .errors import UnknownExportFormat

EXPORT_FORMATS = ("json", "csv", "hledger")


def export(tenant: Tenant, formats: StatementFormats, out: IO[bytes], format: str = "json") -> list[str]:
    """Gives the faults for which `restore` would refuse what it wrote.

    Only `json` is complete; the others hold the spending, an instalment at a time.
    """
    if format not in EXPORT_FORMATS:
        raise UnknownExportFormat(format=format, known=style.listed(EXPORT_FORMATS))
    with tenant.store.snapshot() as store, evolve(tenant, store=store, audience="owner").reading() as uow:
        if format == "json":
            formats.write_archive(archive_of(uow, exported_tables()), out)
            return faults(uow, exported_tables())
        (formats.write_csv if format == "csv" else formats.write_journal)(_charges(uow), out)
        return []


def exported_tables() -> list[Table]:
    """Those that others refer to come first: SQLite would otherwise search the others for each of their rows."""
    referred = {column.references for table in TABLES.values() for column in table.columns}
    tables = (table for table in TABLES.values() if table.exported)
    return sorted(tables, key=lambda table: (table.name not in referred, table.name))


def archive_of(uow: UnitOfWork, tables: Iterable[Table]) -> Archive:
    """It loads no aggregate, so that a household with a damaged record can still leave."""
    head = uow.rows.transaction.household() or {}
    rows = ((table.name, uow.rows.scan(table)) for table in tables)
    return Archive(current_format(), head["name"], head["currency"], head["timezone"], rows)


def _charges(uow: UnitOfWork) -> Iterator[NamedCharge]:
    """Oldest first, with one month in memory at a time."""
    for month in sorted({each.month for each in uow.expenses.totals(ExpenseQuery())}):
        charges = uow.expenses.charges(ExpenseQuery().in_month(month))
        for charge in sorted(charges, key=lambda charge: (charge.on, charge.expense.id)):
            yield NamedCharge(charge, uow.member_name(charge.expense.payer_id), uow.card_name(charge.expense))
