"""Reversing any one change, or saying which later change is in the way."""

from contextlib import suppress

from pydantic import Field

from ....contexts.agent.wire import Arguments, Name
from ...errors import (
    AlreadyUndone,
    Irreversible,
    LaterChangeInTheWay,
    NoLongerAsItWas,
    NothingToUndo,
    NotYours,
    UnknownChange,
    Unreadable,
)
from ...invariants import Clash, clashes
from ...repositories.history import Blocked, Change
from ...unit_of_work import UnitOfWork
from ..operation import Done, write
from . import pt_br


class UndoArguments(Arguments):
    change: Name | None = Field(None, description="An id from the history; default: the speaker's latest change")
    batch: bool | None = Field(None, description="With all that the same yes saved; the default when there is no id")


def undo(uow: UnitOfWork, args: UndoArguments) -> Done:
    chosen = _chosen(uow, args.change)
    whole_batch = not args.change if args.batch is None else args.batch
    *later, first = uow.history.standing_with(chosen) if whole_batch else [chosen]
    uow.batch = uow.batch or (uow.new_id if later else None)
    for change in later:
        _undo(uow, change)
        uow.log("undo", pt_br.undone(change.summary), undoes=change.id, private_to=change.private_to)
    _undo(uow, first)
    return Done(
        args.completed(change=chosen.id, batch=bool(later) or None),
        pt_br.undone(first.summary),
        besides=[pt_br.undone(change.summary) for change in reversed(later)],
        undoes=first.id,
        private_to=first.private_to,
    )


def _chosen(uow: UnitOfWork, id: str | None) -> Change:
    log = uow.history
    change = log.get(id) if id else log.last_standing(uow.speaker_id)
    if change is None:
        raise UnknownChange(id=id) if id else NothingToUndo
    if change.undone_by:
        raise AlreadyUndone(id=change.id, by=change.undone_by)
    if not change.reversible:
        raise Irreversible(id=change.id)
    return change


def _reverse(uow: UnitOfWork, change: Change) -> None:
    """The records may go back and still make no sense: undoing a deposit must not overdraw its goal."""
    already = clashes(uow)
    uow.history.reverse(change)
    found = _clashes_if_it_loads(uow)
    if found is None:
        raise Blocked(_what_depends_on(uow, change))
    if clash := next(iter(found - already), None):
        raise Blocked(uow.history.last_to_mention(clash.texts, after=change))


def _what_depends_on(uow: UnitOfWork, change: Change) -> Change | None:
    """Takes later changes back too, newest first, until the aggregates load. The refusal rolls all of it back."""
    for later in uow.history.later_of_the_same_kinds(change):
        with suppress(Blocked):
            uow.history.reverse(later)
        if _clashes_if_it_loads(uow) is not None:
            return later
    return None


def _clashes_if_it_loads(uow: UnitOfWork) -> set[Clash] | None:
    uow.reload()
    try:
        return clashes(uow)
    except Unreadable:
        return None


OPERATIONS = (write("undo", "Desfazer", "Reverse one earlier change (desfazer).", undo, cues="desfaz volta cancela"),)


def _undo(uow: UnitOfWork, change: Change) -> None:
    if not uow.privacy.sees(change.private_to):
        raise NotYours
    try:
        _reverse(uow, change)
    except Blocked as blocked:
        if blocked.by is None:
            raise NoLongerAsItWas(id=change.id) from None
        raise LaterChangeInTheWay(id=blocked.by.id, summary=blocked.by.summary.rstrip(".")) from None
