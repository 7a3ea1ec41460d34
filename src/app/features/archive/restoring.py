"""An export or a backup back in, all or nothing. Neither is trusted, and neither is ever whole in memory."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path

from attrs import Factory, define, evolve

from ...files import seekable
from ...ports.statements import Archive, StatementFormats
from ...ports.store import Store
from ...ports.tables import Key, Row, Table, picker
from ...repositories.backups import BACKUPS
from ...repositories.references import References
from ...repositories.schema import TABLES, current_format
from ...repositories.upgrades import UPGRADES, date_upgrades, upgrade_from
from ...tenant import Tenant, new_household
from ...unit_of_work import UnitOfWork
from . import pt_br
from .checking import faults
from .errors import BadExport, ExportTooLarge, Faulty
from .exporting import archive_of, exported_tables
from .rows import in_batches, misfits
from .salvage import salvage

_MAX_EXPORT_BYTES = 1024 * 1024 * 1024


@contextmanager
def reading_export(formats: StatementFormats, export: str | Path | bytes) -> Iterator[Archive]:
    with seekable(export, _MAX_EXPORT_BYTES) as file:
        if file is None:
            raise ExportTooLarge(megabytes=_MAX_EXPORT_BYTES // 2**20)
        yield formats.read_archive(file, current_format())


def restore(tenant: Tenant, archive: Archive, *, force: bool = False) -> list[str]:
    """Create the tenant's household from an export. With `force` it takes one that has faults, and gives them."""
    return _restore(tenant, archive, exported_tables(), force)


def restore_backup(backup: Store, store: Store, *, today: date | None, force: bool = False) -> list[str]:
    """Every household, under its own id and with its tokens and pairings, so that nobody has to sign in again."""
    found, tables = backup.problems(), [table for table in TABLES.values() if table is not BACKUPS]
    if found and not force:
        raise Faulty(cause=found[0].rstrip("."))
    with ExitStack() as on_failure:
        for id in backup.households():
            source = Tenant(backup, id, today=today)
            with source.reading() as uow:
                found += _restore(evolve(source, store=store), archive_of(uow, tables), tables, force)
            on_failure.callback(store.delete, id)
        on_failure.pop_all()
    return found


def _restore(tenant: Tenant, archive: Archive, tables: Collection[Table], force: bool) -> list[str]:
    if archive.garbled and not force:
        raise Faulty(cause=pt_br.GARBLED.rstrip("."))
    with tenant.creating(new_household(archive.name, archive.currency, (), archive.timezone)) as uow:
        loader = _Loader(uow, archive.format, force, References(uow.rows, TABLES))
        loader.load(archive, tables)
        found = [pt_br.GARBLED] * archive.garbled
        if force:
            found += salvage(uow, loader.left_out, loader.references)
        if archive.format < current_format():
            uow.rows.replace(UPGRADES, uow.rows.select(UPGRADES, format=archive.format), [upgrade_from(archive.format)])
        date_upgrades(uow.rows, uow.today)
        uow.reload()
        found += faults(uow, tables)
        if found and not force:
            raise Faulty(cause=found[0].rstrip("."))
        return found


@define
class _Loader:
    """Fills a household that has no rows yet. A row that its format could not hold is refused, or else left out."""

    _uow: UnitOfWork
    _format: int
    _force: bool
    references: References
    left_out: list[tuple[Table, Key]] = Factory(list)

    def load(self, archive: Archive, tables: Iterable[Table]) -> None:
        awaited = {table.name: table for table in tables if table.since <= self._format}
        for name, rows in archive.tables:
            if name not in awaited:
                raise BadExport(cause=pt_br.odd_table(name, expected=False))
            self._fill(awaited.pop(name), rows)
        if awaited:
            raise BadExport(cause=pt_br.odd_table(min(awaited), expected=True))

    def _fill(self, table: Table, rows: Iterable[Row]) -> None:
        unique = [table.key, *(index.columns for index in table.indexes if index.unique)]
        seen: list[set[Key]] = [set() for _ in unique]
        for given in in_batches(table, rows):
            batch = self._storable(table, given)
            if self._force or self._format < current_format():
                batch = list(table.upgrade(batch))
            for names, earlier in zip(unique, seen, strict=True):
                keys, before = [key for key in map(picker(names), batch) if None not in key], len(earlier)
                earlier.update(keys)
                if len(earlier) < before + len(keys):
                    raise BadExport(cause=pt_br.repeated_rows(table.name))
            self._uow.rows.transaction.insert(table, batch)
            self.references.note(table, written=batch)

    def _storable(self, table: Table, rows: list[Row]) -> list[Row]:
        names = table.names_in(self._format)
        shape, key = set(names), picker(table.key)
        if any(row.keys() != shape for row in rows):
            raise BadExport(cause=pt_br.wrong_columns(table.name))
        wrong = dict(misfits([each for each in table.columns if each.name in shape], list(map(picker(names), rows))))
        for place, column in wrong.items():
            if not self._force:
                raise Faulty(cause=pt_br.wrong_type(table.name, key(rows[place]), column).rstrip("."))
            self.left_out.append((table, key(rows[place])))
        return [row for place, row in enumerate(rows) if place not in wrong]
