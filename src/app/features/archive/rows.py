"""What `check` and `restore` ask of the rows: that they are well formed, hold together, and agree with the history."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from ....shared import CofrinhoError
from ...errors import Unreadable
from ...ports.statements import Archive
from ...ports.tables import ColumnType, Key, Row, Table, picker
from ...repositories.columns import decoding
from ...repositories.history import CHANGES, PARTS
from ...repositories.references import References
from ...repositories.rows import batches, unpack
from ...repositories.schema import TABLES, current_format
from ...repositories.upgrades import UPGRADES, date_upgrades, upgrade_from
from ...unit_of_work import UnitOfWork
from . import pt_br
from .errors import BadExport

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_LARGEST_AMOUNT = 10**17
_LARGEST_COUNT = 2**31 - 1
_AT_A_TIME = 1000


def exported_tables() -> dict[str, Table]:
    return {name: table for name, table in sorted(TABLES.items()) if table.exported}


def load(uow: UnitOfWork, archive: Archive) -> None:
    """Into a household with no rows yet. Raises `BadExport` for any row that its format could not have held."""
    known = {name: table for name, table in exported_tables().items() if table.since <= archive.format}
    if odd := sorted(set(archive.tables) ^ set(known)):
        raise BadExport(cause=pt_br.odd_table(odd[0], expected=odd[0] in known))
    for name, table in known.items():
        given = list(archive.tables[name])
        _check_rows(table, given, [archive.format])
        upgraded = list(table.upgrade(given))
        _check_unique(table, upgraded)
        for batch in batches(upgraded):
            uow.rows.transaction.insert(table, batch)
    for part in archive.tables[PARTS.name]:
        _check_edits(part, known, archive.format)
    if archive.format < current_format():
        uow.rows.add(UPGRADES, upgrade_from(archive.format))
    date_upgrades(uow.rows, uow.today)
    uow.reload()
    if problem := next(unsound_rows(uow), None):
        raise BadExport(cause=problem.rstrip("."))


def unsound_rows(uow: UnitOfWork) -> Iterator[str]:
    try:
        recorded = _last_recorded(uow)
    except Unreadable:
        recorded = {}
        yield pt_br.UNREADABLE_TRAIL
    references = References(uow.rows, TABLES)
    for table in TABLES.values():
        left, rows = recorded.get(table, {}), iter(uow.rows.scan(table))
        while batch := list(islice(rows, _AT_A_TIME)):
            yield from _unsound_among(table, batch, left)
            references.note(table, written=batch)
        yield from (pt_br.removed_outside(table.name, key) for key, kept in left.items() if kept is not None)
    for broken in references.dangling():
        yield pt_br.points_at_nothing(broken.child.name, broken.key, broken.parent.name)


def _unsound_among(table: Table, rows: list[Row], recorded: dict[Key, int | None]) -> Iterator[str]:
    """A row that the history never saw, such as a first member, is checked for its types alone."""
    key_of, values_of = picker(table.key), picker(table.names)
    for row in rows:
        key, values = key_of(row), values_of(row)
        for column, value in zip(table.columns, values, strict=True):
            if value is not None and not isinstance(value, column.type.stored):
                yield pt_br.wrong_type(table.name, key, column.name)
        if key in recorded and recorded.pop(key) != _fingerprint(values):
            yield pt_br.edited_outside(table.name, key)


@decoding(PARTS)
def _last_recorded(uow: UnitOfWork) -> dict[Table, dict[Key, int | None]]:
    """Replays the history: for each row that it has seen, its fingerprint, or None if it was removed."""
    for change in uow.rows.scan(CHANGES):
        CHANGES.load(change, uow.currency)
    recorded: dict[Table, dict[Key, int | None]] = {}
    for part in uow.rows.scan(PARTS):
        table, edits = uow.history.decode(part)
        key, values, known = picker(table.key), picker(table.names), recorded.setdefault(table, {})
        for before, after in edits:
            known[key(after or before or {})] = _fingerprint(values(after)) if after else None
    return recorded


def _fingerprint(values: Key) -> int:
    """Far smaller than the row. Of its text, since Python gives -1 and -2 the same hash."""
    return hash(repr(values))


def _check_rows(table: Table, given: Iterable[Row], formats: Iterable[int]) -> None:
    shapes = [set(table.names_in(format)) for format in formats]
    tests = {column.name: (column.optional, _test_for(column.type)) for column in table.columns}
    for number, row in enumerate(given, 1):
        if row.keys() not in shapes:
            raise BadExport(cause=pt_br.wrong_columns(table.name, number))
        for name, value in row.items():
            optional, test = tests[name]
            try:
                fits = optional if value is None else test(value)
            except (CofrinhoError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
                fits = False
            if not fits:
                raise BadExport(cause=pt_br.wrong_value(table.name, number, name))


def _test_for(kind: ColumnType) -> Callable[[Any], object]:
    if kind.stored is str:
        return lambda value: type(value) is str and not _UNSTORABLE.search(value) and kind.valid(value)
    largest = _LARGEST_AMOUNT if kind.wide else _LARGEST_COUNT
    return lambda value: type(value) is kind.stored and abs(int(value)) <= largest


def _check_unique(table: Table, given: list[Row]) -> None:
    for names in (table.key, *(index.columns for index in table.indexes if index.unique)):
        keys = [key for key in map(picker(names), given) if None not in key]
        if len(set(keys)) < len(keys):
            raise BadExport(cause=pt_br.repeated_rows(table.name))


def _check_edits(part: Row, known: dict[str, Table], format: int) -> None:
    """An undo writes these rows, so they are held to the same rules, and may name no other table or household."""
    try:
        table, edits = known[part["kind"]], unpack(part["edits"])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BadExport(cause=pt_br.broken_edits(part["change_id"])) from None
    _check_rows(table, (row for edit in edits for row in edit if row is not None), range(table.since, format + 1))
