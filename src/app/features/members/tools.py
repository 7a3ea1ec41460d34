"""The use cases, and their declarations as tools."""

from attrs import evolve

from ....contexts.household import pix_key
from ...errors import NothingToChange
from ...unit_of_work import UnitOfWork
from ..operation import Done, write
from . import pt_br
from .schemas import AddMemberArguments, UpdateMemberArguments


def add_member(uow: UnitOfWork, args: AddMemberArguments) -> Done:
    since = args.since or uow.this_month
    uow.save(uow.household.add_member(args.name, since=since, id=uow.new_id))
    return Done(args.completed(since=since), pt_br.member_added(args.name, since))


def update_member(uow: UnitOfWork, args: UpdateMemberArguments) -> Done:
    old, given = uow.household.member(args.member), args.given("name", "full_name", "daily_notices")
    if args.pix_key is not None:
        given["pix_key"] = pix_key(args.pix_key) if args.pix_key else None
    if args.left_in is not None:
        given["left_in"] = args.left_in or None
    if not given:
        raise NothingToChange
    uow.save(uow.household.with_member(new := evolve(old, **given)))
    return Done(args.completed(member=old.name), pt_br.member_updated(old, new, given), id=old.id)


OPERATIONS = (
    write(
        "addMember",
        "Incluir uma pessoa",
        "Add a person to the household.",
        add_member,
        cues="pessoa morar adiciona inclui",
        only_adds=True,
    ),
    write(
        "updateMember",
        "Alterar uma pessoa",
        "Rename a member, set their Pix key, full name or daily notices, or say that they left.",
        update_member,
        cues="chave pix nome chama saiu mudou avisos",
    ),
)
