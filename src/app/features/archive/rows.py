"""What is asked of the stored rows: that they are well formed, hold together, and agree with the history."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from ....shared import CofrinhoError
from ...errors import Unreadable
from ...ports.tables import Column, Key, Row, Table, picker
from ...repositories.columns import decoding
from ...repositories.history import CHANGES, PARTS
from ...repositories.references import References
from ...repositories.schema import TABLES, current_format
from ...repositories.upgrades import UPGRADES
from ...unit_of_work import UnitOfWork
from . import pt_br

T = TypeVar("T")

_LARGEST_AMOUNT = 10**17
_LARGEST_COUNT = 2**31 - 1


def in_batches(table: Table, rows: Iterable[T]) -> Iterator[list[T]]:
    """A row of the history's parts holds up to a thousand others."""
    remaining, size = iter(rows), 20 if table is PARTS else 1000
    while batch := list(islice(remaining, size)):
        yield batch


def misfits(columns: Sequence[Column], rows: Sequence[Sequence[Any]]) -> Iterator[tuple[int, str]]:
    """The place and the column of each value that its column could not hold. Whole columns are tried first."""
    for column, values in zip(columns, zip(*rows, strict=True), strict=bool(rows)):
        if not _fit(column, values):
            yield from ((place, column.name) for place, value in enumerate(values) if not _fit(column, [value]))


def unsound_rows(uow: UnitOfWork, tables: Collection[Table]) -> Iterator[str]:
    try:
        recorded = _last_recorded(uow)
    except Unreadable:
        recorded = {}
        yield pt_br.UNREADABLE_TRAIL
    references = References(uow.rows, TABLES)
    for table in tables:
        left = recorded.pop(table, {})
        for batch in in_batches(table, uow.rows.scan(table)):
            yield from _unsound_among(table, batch, left)
            references.note(table, written=batch)
        yield from (pt_br.removed_outside(table.name, key) for key, kept in left.items() if kept is not None)
    for broken in references.dangling():
        yield pt_br.points_at_nothing(broken.child.name, broken.key, broken.parent.name)


def _fit(column: Column, values: Sequence[Any]) -> bool:
    kind = column.type
    if not set(map(type, values)) <= {kind.stored, type(None) if column.optional else kind.stored}:
        return False
    distinct = set(values) - {None}
    if kind.stored is not str:
        return max(map(abs, distinct), default=0) <= (_LARGEST_AMOUNT if kind.wide else _LARGEST_COUNT)
    try:
        # No store takes a NUL, nor a lone surrogate, which `encode` refuses.
        return b"\0" not in "".join(distinct).encode() and all(map(kind.valid, distinct))
    except (CofrinhoError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False


def _unsound_among(table: Table, rows: list[Row], recorded: dict[Key, int | None]) -> Iterator[str]:
    """A row that the history never saw, such as a first member, is checked for its values alone."""
    keys, values = list(map(picker(table.key), rows)), list(map(picker(table.names), rows))
    for place, column in misfits(table.columns, values):
        yield pt_br.UNREADABLE_TRAIL if table is CHANGES else pt_br.wrong_type(table.name, keys[place], column)
    for key, each in zip(keys, values, strict=True):
        if key in recorded and recorded.pop(key) != _fingerprint(each):
            yield pt_br.edited_outside(table.name, key)


@decoding(PARTS)
def _last_recorded(uow: UnitOfWork) -> dict[Table, dict[Key, int | None]]:
    """Replays the history: for each row that it has seen, its fingerprint, or None if it was removed."""
    recorded: dict[Table, dict[Key, int | None]] = {}
    upgraded = bool(uow.rows.first(UPGRADES))
    for part in uow.rows.scan(PARTS):
        table, names, edits = _sound_edits(part)
        if upgraded or names != table.names:
            values = picker(table.names)
            edits = [(old and values(old), new and values(new)) for old, new in uow.history.decode(part)[1]]
        places, known = [table.names.index(name) for name in table.key], recorded.setdefault(table, {})
        for before, after in edits:
            known[tuple(map((after or before).__getitem__, places))] = after and _fingerprint(tuple(after))
    return recorded


def _sound_edits(part: Row) -> tuple[Table, list[str], list[Any]]:
    """An undo writes these rows, so they are held to the same rules, and may name no other table or household."""
    try:
        table, packed = TABLES[part["kind"]], json.loads(part["edits"])
    except RecursionError:
        raise Unreadable(kind=PARTS.name) from None
    names, edits, columns = packed["columns"], packed["edits"], {each.name: each for each in table.columns}
    shapes = (sorted(table.names_in(format)) for format in range(table.since, current_format() + 1))
    rows = [row for edit in edits for row in edit if row is not None]
    if not table.audited or sorted(names) not in shapes or any(misfits([columns[name] for name in names], rows)):
        raise Unreadable(kind=PARTS.name)
    return table, names, edits


def _fingerprint(values: Key) -> int:
    """Far smaller than the row. Python gives -1 and -2 the same hash."""
    return hash(values) + (-1 in values)
