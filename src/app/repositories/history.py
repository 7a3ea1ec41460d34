"""The history. It keeps rows as they were before and after, so one mechanism undoes any write."""

import secrets
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import islice
from string import ascii_lowercase
from typing import Any

from attrs import evolve, frozen

from ...contexts.budget import PRIVATE_DESCRIPTION
from ..ports.store import Condition, Where
from ..ports.tables import Column, Index, Key, Row, Table, picker
from .columns import COUNT, FLAG, ID, INSTANT, TEXT, EntityTable, decoding
from .generic import Repository
from .references import References
from .rows import RowEdit, Rows, as_json, keyed, unpack

_SERIAL_DIGITS = 6
_NEWEST_FIRST = ("-id",)
_PAGE = 200
_BATCH_REACH = 100
"""How far back a yes's changes are looked for: it makes up to 20, and the partner may write between them."""


@frozen(kw_only=True)
class Change:
    id: str
    at: datetime
    member_id: str | None
    via: str
    tool: str
    summary: str
    reversible: bool = True
    undoes: str | None = None
    undone_by: str | None = None
    request_key: str | None = None
    """Set when the request may be delivered again, so that the second delivery writes nothing."""
    batch: str | None = None
    """The same for all the changes that one yes made."""
    private_to: str | None = None
    """The only member who may read or undo it, when it is about their private expense."""


@frozen
class Edit:
    kind: str
    before: Row | None
    after: Row | None


class Blocked(Exception):
    """A change cannot be reversed as things stand."""

    def __init__(self, by: Change | None) -> None:
        self.by = by


CHANGES = EntityTable(
    "changes",
    [
        Column("id", ID),
        Column("at", INSTANT),
        Column("member_id", TEXT, optional=True),
        Column("via", TEXT),
        Column("tool", TEXT),
        Column("summary", TEXT),
        Column("reversible", FLAG),
        Column("undoes", TEXT, optional=True),
        Column("undone_by", TEXT, optional=True),
        Column("request_key", TEXT, optional=True),
        Column("batch", TEXT, optional=True, since=2),
        Column("private_to", TEXT, optional=True, since=2),
    ],
    indexes=[Index("changes_by_request", ["request_key"], unique=True)],
    audited=False,
    entity=Change,
)
PARTS = Table(
    "change_parts",
    [
        Column("change_id", TEXT, references="changes"),
        Column("part", COUNT),
        Column("kind", TEXT),
        Column("edits", TEXT),
    ],
    key=["change_id", "part"],
    audited=False,
)


def masked(change: Change) -> Change:
    return evolve(change, summary=f"{PRIVATE_DESCRIPTION}.")


class History:
    """Every change that it gives is masked unless `sees` its `private_to`."""

    def __init__(self, rows: Rows, tables: Mapping[str, Table], sees: Callable[[str | None], bool]) -> None:
        self._sees = sees
        self._rows = rows
        self._tables = tables
        self._changes = Repository(rows, CHANGES)
        self._next_id: str | None = None
        self.recorded: list[Change] = []

    def last_id(self) -> str | None:
        last = self._rows.first(CHANGES, order=_NEWEST_FIRST, columns=("id",))
        return last["id"] if last else None

    @decoding(CHANGES)
    def next_id(self) -> str:
        """The id of the change being made: a serial number, and random letters so that a guessed id finds nothing."""
        if self._next_id is None:
            serial = int((self.last_id() or "0")[:_SERIAL_DIGITS], 16) + 1
            letters = "".join(secrets.choice(ascii_lowercase[6:]) for _ in range(4))
            self._next_id = f"{serial:0{_SERIAL_DIGITS}x}{letters}"
        return self._next_id

    def record(self, change: Change) -> None:
        """Store the entry with all that this transaction has saved."""
        self._changes.add(change)
        self.recorded.append(change)
        parts = enumerate(self._rows.edits)
        self._rows.add(
            PARTS, *({"change_id": change.id, "part": n, "kind": kind, "edits": e} for n, (kind, e) in parts)
        )
        self._rows.edits.clear()
        self._next_id = None
        for earlier, undone_by in self._chain(change, stands=True):
            self._rows.update(CHANGES, {"undone_by": undone_by}, id=earlier.id)

    def get(self, id: str) -> Change | None:
        return next(iter(self.latest(1, id=id)), None)

    def latest(self, limit: int, *where: Condition, **equal: Any) -> list[Change]:
        """Newest first."""
        found = self._changes.all(*where, order=_NEWEST_FIRST, limit=min(limit, 16**_SERIAL_DIGITS), **equal)
        return list(map(self._shown, found))

    def newest_first(self, *where: Condition) -> Iterator[Change]:
        """A page at a time, for as long as it is read."""
        page = self.latest(_PAGE, *where)
        while page:
            yield from page
            page = self.latest(_PAGE, *where, Where("id", "<", page[-1].id))

    def standing_with(self, change: Change) -> list[Change]:
        """The change, and those before it that the same yes made and that still stand, newest first."""
        before = self.latest(_BATCH_REACH, Where("id", "<=", change.id)) if change.batch else [change]
        return [each for each in before if each.batch == change.batch and each.reversible and not each.undone_by]

    def hide_past_of(self, expense_id: str, member_id: str) -> None:
        """Make private the earlier changes about that expense alone. In the others, only its rows are hidden."""
        parts = self._rows.select(PARTS, _may_hold(expense_id), columns=("change_id",))
        for id in {part["change_id"] for part in parts}:
            rows = (row for _, edits in self._parts_of(id) for edit in edits for row in edit if row)
            if {row.get("expense_id") or row["id"] for row in rows if "description" in row} == {expense_id}:
                self._rows.update(CHANGES, {"private_to": member_id}, id=id)

    def last_standing(self, member_id: str | None) -> Change | None:
        """The member's (with None, anybody's) latest reversible change that is neither undone nor an undo."""
        theirs = [] if member_id is None else [Where("member_id", "=", member_id)]
        return next(iter(self.latest(1, *theirs, undone_by=None, undoes=None, reversible=True)), None)

    def answered(self, request_key: str) -> bool:
        return bool(self._rows.select(CHANGES, request_key=request_key, order=(), columns=("id",)))

    def edits(self, id: str, limit: int) -> list[Edit]:
        every = (Edit(table.name, *edit) for table, edits in self._parts_of(id) for edit in edits)
        return list(islice(every, limit))

    def net_edits(self, change: Change, table: Table) -> list[RowEdit]:
        """Each row of the table that the change touched, as it found it and as it left it."""
        net: dict[Key, RowEdit] = {}
        key_of = picker(table.key)
        for _, edits in self._parts_of(change.id, kind=table.name):
            for old, new in edits:
                key = key_of(old or new or {})
                net[key] = (net[key][0] if key in net else old, new)
        return list(net.values())

    @decoding(PARTS)
    def decode(self, part: Row) -> tuple[Table, list[RowEdit]]:
        """A part's table, and its rows as today's format has them."""
        table, edits = self._tables[part["kind"]], unpack(part["edits"])
        upgraded = table.upgrade(row for edit in edits for row in edit if row)
        return table, [(old and next(upgraded), new and next(upgraded)) for old, new in edits]

    def reverse(self, change: Change) -> None:
        """Put the rows back as they were before the change, or raise `Blocked`, which must end the transaction."""
        references = References(self._rows, self._tables)
        for table, edits in self._parts_of(change.id, backwards=True):
            before, after = [old for old, _ in edits if old], [new for _, new in edits if new]
            self._put_back(table, before, after, change)
            references.note(table, written=before, removed=(new for old, new in edits if new and not old))
        for earlier, undone_by in self._chain(change, stands=False):
            if undone_by and earlier.undone_by:  # it would be undone twice over
                raise Blocked(self.get(earlier.undone_by))
        for broken in references.dangling():
            raise Blocked(
                self._last_to_edit(broken.child, broken.key, after=change)
                or self._last_to_edit(broken.parent, (broken.missing,), after=change)
            )

    def later_of_the_same_kinds(self, change: Change) -> list[Change]:
        """The later changes that still stand and edited the same tables, newest first."""
        kinds = {part["kind"] for part in self._rows.select(PARTS, change_id=change.id, columns=("kind",))}
        return self._later(change, [Where("kind", "in", sorted(kinds))])

    def last_to_mention(self, texts: Collection[str], *, after: Change) -> Change | None:
        """The latest later change that still stands and wrote a row with one of these texts."""
        for later in self._later(after, *([_may_hold(text)] for text in texts)):
            written = (new for _, edits in self._parts_of(later.id) for _, new in edits if new)
            if any(text in str(value) for row in written for value in row.values() for text in texts):
                return later
        return None

    def _shown(self, change: Change) -> Change:
        return change if self._sees(change.private_to) else masked(change)

    def _put_back(self, table: Table, before: list[Row], after: list[Row], change: Change) -> None:
        with decoding(PARTS):
            expected = dict.fromkeys(keyed(table, before)) | keyed(table, after)
        current = keyed(table, self._rows.among(table, table.key[0], (key[0] for key in expected)))
        for key, row in expected.items():
            if current.get(key) != row:
                raise Blocked(self._last_to_edit(table, key, after=change))
        self._rows.replace(table, after, before)

    def _chain(self, change: Change, *, stands: bool) -> Iterator[tuple[Change, str | None]]:
        """Undoing an undo brings back what that had undone, and so on: each with its `undone_by` to be."""
        while change.undoes and change.undoes < change.id and (earlier := self.get(change.undoes)):
            yield earlier, change.id if stands else None
            change, stands = earlier, not stands

    def _last_to_edit(self, table: Table, key: Key, *, after: Change) -> Change | None:
        for later in self._later(after, [Where("kind", "=", table.name), _may_hold(key[0])]):
            for edited, edits in self._parts_of(later.id):
                if edited is table and key in keyed(table, (each for edit in edits for each in edit if each)):
                    return later
        return None

    def _later(self, change: Change, *kinds_of_part: Sequence[Where]) -> list[Change]:
        """Later changes that have such a part and still stand. One that was undone cancels out with its undo."""
        after = Where("change_id", ">", change.id)
        parts = (self._rows.select(PARTS, after, *where, columns=("change_id",)) for where in kinds_of_part)
        found = self._rows.among(CHANGES, "id", (part["change_id"] for each in parts for part in each), undone_by=None)
        with decoding(CHANGES):
            return [self._shown(CHANGES.load(row, "")) for row in reversed(found) if (row["undoes"] or "") <= change.id]

    def _parts_of(self, id: str, *, backwards: bool = False, **equal: Any) -> Iterator[tuple[Table, list[RowEdit]]]:
        """One at a time, since an import's may be many."""
        for each in self._rows.select(PARTS, change_id=id, columns=("part",), **equal)[:: -1 if backwards else 1]:
            (part,) = self._rows.select(PARTS, change_id=id, part=each["part"])
            yield self.decode(part)


def _may_hold(value: object) -> Where:
    """Spares unpacking most parts, though it lets too many through."""
    return Where("edits", "contains", as_json(value).strip('"'))
