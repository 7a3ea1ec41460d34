"""The use cases, and their declarations as tools."""

from ...unit_of_work import UnitOfWork
from ..operation import Done, write
from . import pt_br
from .schemas import AddMemberArguments


def add_member(uow: UnitOfWork, args: AddMemberArguments) -> Done:
    since = args.since or uow.this_month
    uow.save(uow.household.add_member(args.name, since=since, id=uow.new_id))
    return Done(args.completed(since=since), pt_br.member_added(args.name, since))


OPERATIONS = (
    write(
        "addMember",
        "Incluir uma pessoa",
        "Add a person to the household.",
        add_member,
        cues="pessoa morar adiciona inclui",
    ),
)
