"""What `check` asks of the rows: that they are well formed, hold together, and are what the trail says they are."""

from collections.abc import Iterator

from sqlalchemy import Connection, Table, inspect

from ...app.ports.damage import Unreadable
from . import findings
from .changes import change_parts, changes, decode_change, decode_part
from .decoding import decoding
from .edits import Values, picker
from .references import dangling
from .rows import Rows
from .schema import columns_of, households, key_of, metadata


def missing_structure(connection: Connection) -> Iterator[str]:
    inspector = inspect(connection)
    stored = set(inspector.get_table_names())
    for table in metadata.tables.values():
        if table.name not in stored:
            yield findings.missing(table.name)
            continue
        present = {each["name"] for each in inspector.get_columns(table.name)}
        present_indexes = {each["name"] for each in inspector.get_indexes(table.name)}
        yield from (findings.missing(str(column)) for column in table.columns if column.name not in present)
        yield from (findings.missing(str(index.name)) for index in table.indexes if index.name not in present_indexes)


def unsound_rows(rows: Rows) -> Iterator[str]:
    try:
        recorded = _last_recorded(rows)
    except Unreadable:
        recorded = {}
        yield findings.UNREADABLE_TRAIL
    for table in metadata.tables.values():
        if table is not households:
            yield from _unsound_in(rows, table, recorded.get(table, {}))
    for broken in dangling(rows):
        yield findings.points_at_nothing(broken.child.name, broken.key, broken.parent.name)


def _unsound_in(rows: Rows, table: Table, recorded: dict[Values, int | None]) -> Iterator[str]:
    """A row that the trail never saw, such as a founding member, is checked for its types alone."""
    names, key_in = columns_of(table), picker(key_of(table))
    types = [table.c[name].type.python_type for name in names]
    for values in rows.run(rows.query(table)):
        key, fingerprint = key_in(dict(zip(names, values, strict=True))), _fingerprint(tuple(values))
        for name, value, expected in zip(names, values, types, strict=True):
            if value is not None and not isinstance(value, expected):
                yield findings.wrong_type(table.name, key, name)
        if recorded.pop(key, fingerprint) != fingerprint:
            yield findings.edited_outside(table.name, key)
    yield from (findings.removed_outside(table.name, key) for key, kept in recorded.items() if kept is not None)


@decoding(change_parts)
def _last_recorded(rows: Rows) -> dict[Table, dict[Values, int | None]]:
    """Replays the trail: for each row that it has seen, its fingerprint, or None if it was removed."""
    for entry in rows.run(rows.query(changes)).mappings():
        decode_change(dict(entry))
    recorded: dict[Table, dict[Values, int | None]] = {}
    parts = rows.query(change_parts, change_parts.c.kind, change_parts.c.edits).order_by(*change_parts.primary_key)
    for kind, packed in rows.run(parts):
        table, edits = decode_part(kind, packed)
        key, values, known = picker(key_of(table)), picker(columns_of(table)), recorded.setdefault(table, {})
        for before, after in edits:
            known[key(after or before or {})] = _fingerprint(values(after)) if after else None
    return recorded


def _fingerprint(values: Values) -> int:
    """Far smaller than the row. Of its text, since Python gives -1 and -2 the same hash."""
    return hash(repr(values))
