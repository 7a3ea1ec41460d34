"""Who changed what, the latest first, each with its undo."""

from datetime import datetime
from itertools import groupby

from attrs import frozen
from fastapi import APIRouter, Request, Response

from ....app.ports.store import Where
from ....app.repositories.history import Change
from ....app.unit_of_work import UnitOfWork
from ....shared import printable
from ..guard import SignedIn
from ..rendering import address, page

router = APIRouter()

_SHOWN = 40
_OF_MANY_ROWS = frozenset({"import", "removeImport", "updateImport", "sync"})


@frozen
class Act:
    """The changes that one tap or one yes made, the latest first."""

    changes: list[Change]
    at: datetime
    member: str | None
    may_undo: bool
    reaches_far: bool
    """Undoing it takes more than one row."""


@router.get("/historico")
def history(request: Request, visitor: SignedIn, de: str = "", antes: str = "") -> Response:
    visitor.require("changes")
    with visitor.reading() as uow:
        where = [Where("member_id", "=", uow.household.member(de).id)] if de else []
        where += [Where("id", "<", printable(antes))] if antes else []
        found = uow.history.latest(_SHOWN + 1, *where)
        acts = [_act(uow, list(its)) for _, its in groupby(found[:_SHOWN], key=lambda each: each.batch or each.id)]
    older = address("historico", de=de, antes=found[_SHOWN - 1].id) if len(found) > _SHOWN else None
    here = address("historico", de=de, antes=antes)
    return page(request, visitor, "history.html", here=here, acts=acts, older=older, chosen=de)


def _act(uow: UnitOfWork, changes: list[Change]) -> Act:
    last = changes[0]
    return Act(
        changes,
        at=last.at.astimezone(uow.zone),
        member=uow.member_name(last.member_id),
        may_undo=last.reversible and not last.undone_by and uow.privacy.sees(last.private_to),
        reaches_far=bool(last.batch) or last.tool in _OF_MANY_ROWS,
    )
