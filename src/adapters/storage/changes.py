"""The audit trail. It keeps rows as they were before and after, so one mechanism undoes any write."""

import secrets
from collections.abc import Callable, Collection, Iterator
from datetime import datetime
from itertools import islice
from string import ascii_lowercase

from attrs import asdict
from sqlalchemy import Boolean, Column, ColumnElement, Index, Integer, Table, exists, func, or_

from ...app.ports.changes import Blocked, Change, Edit
from .decoding import decoding
from .edits import Row, RowEdit, Values, as_json, unpack
from .references import dangling
from .rows import Rows, keyed
from .schema import household_table, metadata, reference, text

changes = household_table(
    "changes",
    text("id"),
    text("at"),
    text("member_id", optional=True),
    text("via"),
    text("tool"),
    text("summary"),
    Column("reversible", Boolean, nullable=False),
    text("undoes", optional=True),
    text("undone_by", optional=True),
    text("request_key", optional=True),
    Index("changes_by_request", "household_id", "request_key", unique=True),
    key=["id"],
)
change_parts = household_table(
    "change_parts",
    text("change_id"),
    Column("part", Integer, nullable=False),
    text("kind"),
    text("edits"),
    reference("change_id", "changes"),
    key=["change_id", "part"],
)
_c, _parts = changes.c, change_parts.c
_SERIAL_DIGITS = 6


class SqlChangeLog:
    def __init__(self, rows: Rows, on_reverse: Callable[[], None]) -> None:
        self._rows = rows
        self._on_reverse = on_reverse
        self._next_id: str | None = None

    def next_id(self) -> str:
        """A serial number, and random letters so that a guessed id, or another household's, finds nothing."""
        if self._next_id is None:
            last = self._rows.run(self._rows.query(changes, func.max(_c.id))).scalar() or "0"
            with decoding(changes):
                serial = int(last[:_SERIAL_DIGITS], 16) + 1
            letters = "".join(secrets.choice(ascii_lowercase[6:]) for _ in range(4))
            self._next_id = f"{serial:0{_SERIAL_DIGITS}x}{letters}"
        return self._next_id

    def record(self, change: Change) -> None:
        self._rows.insert(changes, [asdict(change) | {"at": change.at.isoformat()}])
        parts = [
            {"change_id": change.id, "part": part, "kind": kind, "edits": edits}
            for part, (kind, edits) in enumerate(self._rows.edits)
        ]
        self._rows.insert(change_parts, parts)
        self._rows.edits.clear()
        self._next_id = None
        for earlier, undone_by in self._chain(change, stands=True):
            self._rows.update(changes, _c.id == earlier.id, undone_by=undone_by)

    def get(self, id: str) -> Change | None:
        return self._newest(_c.id == id)

    def latest(self, limit: int) -> list[Change]:
        return self._newest_first(limit=min(limit, 16**_SERIAL_DIGITS))

    def last_standing(self, member_id: str | None) -> Change | None:
        theirs = [] if member_id is None else [_c.member_id == member_id]
        return self._newest(_c.undone_by.is_(None), _c.undoes.is_(None), _c.reversible, *theirs)

    def answered(self, request_key: str) -> bool:
        return bool(self._rows.fetch(self._rows.query(changes, _c.id).where(_c.request_key == request_key)))

    def edits(self, id: str, limit: int) -> list[Edit]:
        every = (Edit(table.name, *edit) for table, edits in self._parts_of(id) for edit in edits)
        return list(islice(every, limit))

    def reverse(self, change: Change) -> None:
        touched = set()
        try:
            for table, edits in self._parts_of(change.id, backwards=True):
                touched.add(table.name)
                self._put_back(table, edits, change)
        finally:
            self._on_reverse()
        for earlier, undone_by in self._chain(change, stands=False):
            if undone_by and earlier.undone_by:  # it would be undone twice over
                raise Blocked(self.get(earlier.undone_by))
        for broken in dangling(self._rows, touched):
            raise Blocked(
                self._last_to_edit(broken.child, broken.key, after=change)
                or self._last_to_edit(broken.parent, broken.missing, after=change)
            )

    def later_of_the_same_kinds(self, change: Change) -> list[Change]:
        kinds = self._rows.run(self._rows.query(change_parts, _parts.kind).where(_parts.change_id == change.id))
        return self._newest_first(*self._later(change, _parts.kind.in_(set(kinds.scalars()))))

    def last_to_mention(self, texts: Collection[str], *, after: Change) -> Change | None:
        for later in self._newest_first(*self._later(after, or_(*map(_may_hold, texts)))):
            written = (new for _, edits in self._parts_of(later.id) for _, new in edits if new)
            if any(text in str(value) for row in written for value in row.values() for text in texts):
                return later
        return None

    def _put_back(self, table: Table, edits: list[RowEdit], change: Change) -> None:
        with decoding(change_parts):
            before, after = [old for old, _ in edits if old], [new for _, new in edits if new]
            expected = dict.fromkeys(keyed(table, before)) | keyed(table, after)
        current = keyed(table, self._rows.with_keys(table, list(expected)))
        for key, row in expected.items():
            if current.get(key) != row:
                raise Blocked(self._last_to_edit(table, key, after=change))
        self._rows.replace(table, after, before)

    def _chain(self, change: Change, *, stands: bool) -> Iterator[tuple[Change, str | None]]:
        """Undoing an undo brings back what that had undone, and so on: each with its `undone_by` to be."""
        while change.undoes and (earlier := self._newest(_c.id == change.undoes, _c.id < change.id)):
            yield earlier, change.id if stands else None
            change, stands = earlier, not stands

    def _last_to_edit(self, table: Table, key: Values, *, after: Change) -> Change | None:
        for later in self._newest_first(*self._later(after, _parts.kind == table.name, _may_hold(key[0]))):
            for edited, edits in self._parts_of(later.id):
                if edited is table and key in keyed(table, (each for edit in edits for each in edit if each)):
                    return later
        return None

    def _later(self, change: Change, *of_a_part: ColumnElement[bool]) -> list[ColumnElement[bool]]:
        """Later changes that still stand. One that was itself undone cancels out with its undo."""
        has_such_a_part = exists().where(self._rows.mine(change_parts), _parts.change_id == _c.id, *of_a_part)
        cancelled = _c.undoes.is_not(None) & (_c.undoes > change.id)
        return [_c.id > change.id, _c.undone_by.is_(None), ~cancelled, has_such_a_part]

    def _parts_of(self, id: str, *, backwards: bool = False) -> Iterator[tuple[Table, list[RowEdit]]]:
        """One at a time, since an import's may be many."""
        numbers = self._rows.run(self._rows.query(change_parts, _parts.part).where(_parts.change_id == id))
        for number in sorted(numbers.scalars(), reverse=backwards):
            (part,) = self._rows.select(change_parts, _parts.change_id == id, _parts.part == number)
            yield decode_part(part["kind"], part["edits"])

    def _newest(self, *where: ColumnElement[bool]) -> Change | None:
        return next(iter(self._newest_first(*where, limit=1)), None)

    def _newest_first(self, *where: ColumnElement[bool], limit: int | None = None) -> list[Change]:
        query = self._rows.query(changes).where(*where).order_by(_c.id.desc()).limit(limit)
        return [decode_change(row) for row in self._rows.fetch(query)]


@decoding(change_parts)
def decode_part(kind: str, packed: str) -> tuple[Table, list[RowEdit]]:
    return metadata.tables[kind], unpack(packed)


def _may_hold(value: object) -> ColumnElement[bool]:
    """Spares unpacking most parts. It lets too many through: SQLite's LIKE ignores case."""
    return _parts.edits.contains(as_json(value).strip('"'), autoescape=True)


@decoding(changes)
def decode_change(row: Row) -> Change:
    fields: Row = row | {"at": datetime.fromisoformat(row["at"])}
    return Change(**fields)
