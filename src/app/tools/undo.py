"""Reversing any one change, or saying which later change is in the way."""

from pydantic import Field

from ...contexts.agent.wire import Arguments, Name
from ...contexts.goal import ensure_distinct_goals
from ...shared import CofrinhoError, OutsideError
from ..books import Books
from ..errors import AlreadyUndone, Irreversible, LaterChangeInTheWay, NoLongerAsItWas, NothingToUndo, UnknownChange
from ..phrases import changes
from ..ports.changes import Blocked, Change
from .operation import Done, write


class UndoArguments(Arguments):
    change: Name | None = Field(None, description="An id from the history; default: the speaker's latest change")


def undo(books: Books, args: UndoArguments) -> Done:
    change = _chosen(books, args.change)
    try:
        books.records.changes.reverse(change)
        _still_valid(books, change)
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


def _still_valid(books: Books, change: Change) -> None:
    """Loading the aggregates runs their invariants: undoing a deposit must not overdraw its goal."""
    try:
        books.records.aggregates.household()
        books.records.aggregates.budget()
        ensure_distinct_goals(books.goals)
    except OutsideError:
        raise
    except CofrinhoError:
        raise Blocked(books.records.changes.last_to_touch_the_same_kinds(change)) from None


OPERATIONS = (write("undo", "Desfazer", "Reverse one earlier change (desfazer).", undo),)
