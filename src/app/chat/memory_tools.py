"""`remember`, `recall` and `forget`. Their audit entries say that they happened, and nothing of the words."""

from functools import partial

from attrs import evolve
from pydantic import Field

from ...contexts.agent import Declaration
from ...contexts.agent.memory import Note, NoteKind
from ...contexts.agent.memory.records import Prose
from ...contexts.agent.wire import Arguments, Name, Result
from ..books import Books
from ..phrases import memory as phrases
from ..remembering import Memories
from ..tools.operation import Done, Operation, Read, Write, omitted, write_declaration

_RECALLED = 20


class RememberArguments(Arguments):
    text: Prose = Field(description="In the person's own words")
    kind: NoteKind = "fact"


class RecallArguments(Arguments):
    query: str | None = Field(None, description="Leave out for the latest")


class ForgetArguments(Arguments):
    id: Name = Field(description="From recall")


class Recalled(Result):
    id: str
    text: str


class Recollection(Result):
    memories: list[Recalled]
    omitted: int


def _no_evidence(declaration: Declaration, cues: str) -> Declaration:
    return evolve(declaration, cues=cues, evidence=lambda _: None)


REMEMBER = _no_evidence(
    write_declaration("remember", "Lembrar", "Keep a private note about the speaker (lembra que…).", RememberArguments),
    "lembra memoriza",
)
FORGET = write_declaration("forget", "Esquecer", "Erase one of the speaker's memories for good.", ForgetArguments)
RECALL = _no_evidence(
    Declaration(
        name="recall",
        title="O que sei de você",
        description="Search what is remembered about the speaker. No amount in it is a figure of the household.",
        arguments=RecallArguments,
        result=Recollection,
        phrase=phrases.recalled,
    ),
    "sabe lembra esquece memória",
)


def memory_operations(memories: Memories) -> tuple[Operation, ...]:
    return (
        Write(REMEMBER, partial(_remember, memories)),
        Read(RECALL, partial(_recall, memories)),
        Write(FORGET, partial(_forget, memories)),
    )


def _remember(memories: Memories, books: Books, args: RememberArguments) -> Done:
    save = partial(memories.of_speaker(books).save, args.text, args.kind)
    note = Note(text=args.text, at=books.now)
    return Done(args, phrases.REMEMBERED, id=note.id, warning=phrases.quoted(args.text), reversible=False, effect=save)


def _recall(memories: Memories, books: Books, args: RecallArguments) -> Recollection:
    found = memories.of_speaker(books).recall(args.query)
    listed = [Recalled(id=record.id, text=record.wording) for record in found[:_RECALLED]]
    return Recollection(memories=listed, omitted=omitted(len(found), _RECALLED))


def _forget(memories: Memories, books: Books, args: ForgetArguments) -> Done:
    memory = memories.of_speaker(books)
    gone = memory.find(args.id)

    def erase() -> None:
        memory.forget(args.id)
        books.records.chats.blank_out(books.speaker_id, gone.substance, phrases.BLANK_TURN)

    return Done(
        args, phrases.FORGOTTEN, id=args.id, warning=phrases.quoted(gone.wording), reversible=False, effect=erase
    )
