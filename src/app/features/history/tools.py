"""Reversing any one change, or saying which later change is in the way."""

from contextlib import suppress
from datetime import date
from itertools import islice, takewhile

from ....contexts.budget import is_found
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
from ...ports.store import Where
from ...repositories.history import Blocked, Change
from ...unit_of_work import UnitOfWork
from ..importing.late_typing import release_lines
from ..operation import LIST_LIMIT, Done, read, write
from . import pt_br
from .reimports import imported_again
from .schemas import Changes, ChangesArguments, ListedChange, UndoArguments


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
    if again := imported_again(uow, change):
        raise Blocked(again)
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
    uow.reload(only_written=True)
    try:
        return clashes(uow)
    except Unreadable:
        return None


def changes(uow: UnitOfWork, args: ChangesArguments) -> Changes:
    theirs = [Where("member_id", "=", uow.household.member(args.member).id)] if args.member else []
    since, names = args.since or date.min, {member.id: member.name for member in uow.household.members}
    recent = takewhile(lambda change: change.at.astimezone(uow.zone).date() >= since, uow.history.newest_first(*theirs))
    found = list(islice((x for x in recent if not args.search or is_found(x.summary, args.search)), LIST_LIMIT + 1))
    listed = [
        ListedChange(
            id=change.id,
            at=change.at.astimezone(uow.zone).isoformat(timespec="seconds"),
            member=names.get(change.member_id or ""),
            via=change.via,
            tool=change.tool,
            summary=change.summary,
            undone=change.undone_by is not None,
        )
        for change in found[:LIST_LIMIT]
    ]
    return Changes(changes=listed, more=len(found) > LIST_LIMIT)


OPERATIONS = (
    read(
        "changes",
        "Histórico",
        "Who changed what and when, the latest first.",
        changes,
        pt_br.change_list,
        cues="mudou alterou mexeu lançou registrou histórico apagou quem",
    ),
    write("undo", "Desfazer", "Reverse one earlier change (desfazer).", undo, cues="desfaz volta cancela"),
)


def _undo(uow: UnitOfWork, change: Change) -> None:
    if not uow.privacy.sees(change.private_to):
        raise NotYours
    try:
        _reverse(uow, change)
    except Blocked as blocked:
        if blocked.by is None:
            raise NoLongerAsItWas(id=change.id) from None
        raise LaterChangeInTheWay(id=blocked.by.id, summary=blocked.by.summary.rstrip(".")) from None
    release_lines(uow, change.tool, change.id)
