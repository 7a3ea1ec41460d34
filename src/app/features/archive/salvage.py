"""What a forced restore does about rows that no database would take, and about references that lead nowhere."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from ...errors import Unreadable
from ...ports.tables import Key, Row, Table, picker
from ...repositories.history import PARTS
from ...repositories.references import Dangling, References
from ...unit_of_work import UnitOfWork
from . import pt_br
from .rows import misfits


def salvage(uow: UnitOfWork, left_out: Collection[tuple[Table, Key]], references: References) -> Iterator[str]:
    """Such a row comes back as the history last had it. Failing that it stays out, and what points at it lets go."""
    recovered = _recover(uow, set(left_out), references)
    yield from (pt_br.salvaged(table.name, key, recovered=(table, key) in recovered) for table, key in left_out)
    while broken := next(references.dangling(), None):
        key = (broken.missing,)
        if _recover(uow, {(broken.parent, key)}, references):
            yield pt_br.salvaged(broken.parent.name, key, recovered=True)
        else:
            yield from _let_go(uow, broken, references)


def _recover(uow: UnitOfWork, wanted: set[tuple[Table, Key]], references: References) -> set[tuple[Table, Key]]:
    found: dict[tuple[Table, Key], Row] = {}
    for part in uow.rows.scan(PARTS) if wanted else ():
        with suppress(Unreadable):
            table, edits = uow.history.decode(part)
            key, values = picker(table.key), picker(table.names)
            for row in (new for _, new in edits if new and (table, key(new)) in wanted):
                if table.audited and not any(misfits(table.columns, [values(row)])):
                    found[table, key(row)] = row
    for (table, _), row in found.items():
        uow.rows.add(table, row)
        references.note(table, written=[row])
    return set(found)


def _let_go(uow: UnitOfWork, broken: Dangling, references: References) -> Iterator[str]:
    child = broken.child
    for column in (each for each in child.columns if each.references == broken.parent.name):
        rows = uow.rows.among(child, column.name, [broken.missing])
        uow.rows.replace(child, rows, [row | {column.name: None} for row in rows if column.optional])
        references.note(child, written=(), removed=() if column.optional else rows)
        for key in map(picker(child.key), rows):
            yield pt_br.let_go(child.name, key, broken.parent.name, kept=column.optional)
