"""Everything out, and the JSON back in."""

from collections.abc import Iterator
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import IO

from ...contexts.agent.pt_br import style
from .. import wiring
from ..books import Books
from ..checking import broken_invariants
from ..home import Home, new_household, new_household_id, system_clock
from ..phrases import findings
from ..ports import Records
from ..ports.archive import Archive
from ..ports.damage import Unreadable
from ..ports.expenses import Selection
from ..ports.statements import NamedCharge
from .errors import BadExport, ExportTooLarge, NotEmpty, UnknownExportFormat
from .files import content_of

EXPORT_FORMATS = ("json", "csv", "hledger")
_MAX_EXPORT_BYTES = 1024 * 1024 * 1024


def export(home: Home, out: IO[bytes], format: str = "json") -> None:
    """One consistent view. Only `json` is complete; the others hold the spending, an instalment at a time."""
    if format not in EXPORT_FORMATS:
        raise UnknownExportFormat(format=format, known=style.listed(EXPORT_FORMATS))
    formats = wiring.statement_formats()
    with home.reading() as books:
        if format == "json":
            household, tables = books.household, books.records.archivist.dump()
            formats.write_archive(Archive(household.name, household.currency, household.timezone, tables), out)
        else:
            (formats.write_csv if format == "csv" else formats.write_journal)(_charges(books), out)


def _charges(books: Books) -> Iterator[NamedCharge]:
    """Oldest first, with one month in memory at a time."""
    for month in sorted({each.month for each in books.expenses.totals(Selection())}):
        charges = books.expenses.charges(Selection().in_month(month))
        for charge in sorted(charges, key=lambda charge: (charge.on, charge.expense.id)):
            yield NamedCharge(charge, books.member_name(charge.expense.payer_id), books.card_name(charge.expense))


def restore(database: wiring.Database, export: str | Path | bytes, *, alone: bool = False) -> str:
    """Add the exported household to a database, all or nothing, and give its id. The file is not trusted.

    With `alone`, a database that holds any other household is refused.
    """
    content = content_of(export, _MAX_EXPORT_BYTES)
    if content is None:
        raise ExportTooLarge(megabytes=_MAX_EXPORT_BYTES // 2**20)
    archive = wiring.statement_formats().read_archive(content)
    household, household_id = new_household(archive.name, archive.currency, (), archive.timezone), new_household_id()
    with closing(wiring.open_store(database, create=True)) as store:
        if alone and store.households():
            raise NotEmpty(database=store)
        with store.founding(household_id, household) as records:
            records.archivist.load(archive.tables)
            records.aggregates.forget()
            _verify(records)
    return household_id


def _verify(records: Records) -> None:
    """Rows of the right shape may still be nonsense, so they are all read as the product would read them."""
    now = system_clock()
    problem = next(broken_invariants(Books(records, now.date(), now, None, "restore")), None)
    try:
        records.statements.between(date.min, date.max)
        records.changes.next_id()
    except Unreadable as error:
        problem = findings.against_the_rules(error.kind)
    if problem:
        raise BadExport(cause=problem.rstrip("."))
