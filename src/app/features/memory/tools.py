"""`remember`, `recall` and `forget`. Their audit entries say that they happened, and nothing of the words."""

from functools import partial

from attrs import evolve

from ....contexts.agent import Declaration
from ....contexts.agent.memory import Note
from ...repositories.requests import drop_answers
from ...unit_of_work import UnitOfWork
from ..operation import Done, Operation, Read, Write, omitted, write_declaration
from . import pt_br
from .memories import Memories
from .schemas import ForgetArguments, RecallArguments, Recalled, Recollection, RememberArguments

_RECALLED = 20


REMEMBER = evolve(
    write_declaration(
        "remember",
        "Lembrar",
        "Keep a private note about the speaker (lembra que…).",
        RememberArguments,
        cues="lembra memoriza",
    ),
    only_adds=True,
    evidence=lambda _: None,
)
FORGET = write_declaration(
    "forget", "Esquecer", "Erase one of the speaker's memories for good.", ForgetArguments, cues="esquece"
)
RECALL = Declaration(
    name="recall",
    title="O que sei de você",
    description="Search what is remembered about the speaker. No amount in it is a figure of the household.",
    arguments=RecallArguments,
    result=Recollection,
    phrase=pt_br.recalled,
    evidence=lambda _: None,
    cues="sabe lembra esquece memória",
)


def memory_operations(memories: Memories) -> tuple[Operation, ...]:
    return (
        Write(REMEMBER, partial(_remember, memories)),
        Read(RECALL, partial(_recall, memories)),
        Write(FORGET, partial(_forget, memories)),
    )


def _remember(memories: Memories, uow: UnitOfWork, args: RememberArguments) -> Done:
    save = partial(memories.of_speaker(uow).save, args.text, args.kind)
    note = Note(text=args.text, at=uow.now)
    return Done(args, pt_br.REMEMBERED, id=note.id, warning=pt_br.quoted(args.text), reversible=False, effect=save)


def _recall(memories: Memories, uow: UnitOfWork, args: RecallArguments) -> Recollection:
    found = memories.of_speaker(uow).recall(args.query)
    listed = [Recalled(id=record.id, text=record.wording) for record in found[:_RECALLED]]
    return Recollection(memories=listed, omitted=omitted(len(found), _RECALLED))


def _forget(memories: Memories, uow: UnitOfWork, args: ForgetArguments) -> Done:
    memory = memories.of_speaker(uow)
    gone = memory.find(args.id)

    def erase() -> None:
        memory.forget(args.id)
        uow.chats.blank_out(uow.speaker_id, gone.substance, pt_br.BLANK_TURN, (REMEMBER.name, FORGET.name))
        drop_answers(uow.rows, uow.speaker_id)

    return Done(args, pt_br.FORGOTTEN, id=args.id, warning=pt_br.quoted(gone.wording), reversible=False, effect=erase)
