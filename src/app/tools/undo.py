"""Reversing any one change, or saying which later change is in the way."""

from contextlib import suppress

from pydantic import Field

from ...contexts.agent.wire import Arguments, Name
from ...shared import Conflict
from ..books import Books
from ..clashes import Clash, clashes
from ..errors import AlreadyUndone, Irreversible, LaterChangeInTheWay, NoLongerAsItWas, NothingToUndo, UnknownChange
from ..phrases import changes
from ..ports import Records
from ..ports.changes import Blocked, Change
from ..ports.damage import Unreadable
from .operation import Done, write


class UndoArguments(Arguments):
    change: Name | None = Field(None, description="An id from the history; default: the speaker's latest change")


def undo(books: Books, args: UndoArguments) -> Done:
    change = _chosen(books, args.change)
    try:
        _reverse(books.records, change)
    except Blocked as blocked:
        if blocked.by is None:
            raise NoLongerAsItWas(id=change.id) from None
        raise LaterChangeInTheWay(id=blocked.by.id, summary=blocked.by.summary.rstrip(".")) from None
    return Done(args.completed(change=change.id), changes.undone(change.summary), undoes=change.id)


def _chosen(books: Books, id: str | None) -> Change:
    log = books.records.changes
    change = log.get(id) if id else log.last_standing(books.speaker_id)
    if change is None:
        raise UnknownChange(id=id) if id else NothingToUndo
    if change.undone_by:
        raise AlreadyUndone(id=change.id, by=change.undone_by)
    if not change.reversible:
        raise Irreversible(id=change.id)
    return change


def _reverse(records: Records, change: Change) -> None:
    """The records may go back and still make no sense: undoing a deposit must not overdraw its goal."""
    already = clashes(records)
    records.changes.reverse(change)
    found = _clashes_if_it_loads(records)
    if found is None:
        raise Blocked(_what_depends_on(records, change))
    if clash := next(iter(found - already), None):
        raise Blocked(records.changes.last_to_mention(clash.texts, after=change))


def _what_depends_on(records: Records, change: Change) -> Change | None:
    """Takes later changes back too, newest first, until the books load. The refusal rolls all of it back."""
    for later in records.changes.later_of_the_same_kinds(change):
        with suppress(Blocked):
            records.changes.reverse(later)
        if _clashes_if_it_loads(records) is not None:
            return later
    return None


def _clashes_if_it_loads(records: Records) -> set[Clash] | None:
    try:
        return clashes(records)
    except (Unreadable, Conflict):
        return None


OPERATIONS = (write("undo", "Desfazer", "Reverse one earlier change (desfazer).", undo),)
