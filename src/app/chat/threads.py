"""A member's stored conversations: taking a turn in one, listing them, and clearing one."""

import secrets
from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from itertools import count, islice
from typing import TypeAlias

from attrs import evolve, frozen

from ...contexts.agent import Answer, ChatMessage, Json, PendingCall, Situation
from ...contexts.agent.pt_br.replies import paragraphs
from ...shared import fold, printable
from ..blocking import off_the_loop
from ..channel import Incoming
from ..errors import StaleConfirmation, UnknownChat
from ..features.memory.memories import Memories
from ..repositories.chats import StoredTurn, Thread
from ..repositories.requests import drop_answers
from ..tenant import Tenant
from ..unit_of_work import UnitOfWork
from . import pt_br
from .queue import TurnQueue

SILENCE = timedelta(hours=1)
_TURNS_LOADED = 30
_QUEUE = TurnQueue()


@frozen
class TurnContext:
    """What is loaded before a turn."""

    incoming: Incoming
    thread: Thread
    history: tuple[ChatMessage, ...]
    situation: Situation
    expired: tuple[PendingCall, ...]
    """Calls that waited through an hour's silence. They are not in `situation.waiting`."""
    answered: StoredTurn | None
    """The turn that this very message already had, if it is being delivered again."""
    interrupted: bool
    """This message wrote something before, but its turn was never stored."""


Responder: TypeAlias = Callable[[TurnContext], Awaitable[Answer]]


async def take_turn(
    tenant: Tenant,
    incoming: Incoming,
    respond: Responder,
    *,
    load: Callable[[UnitOfWork, Incoming], TurnContext] | None = None,
    kept: Callable[[Answer], tuple[ChatMessage, ...]] | None = None,
) -> Answer:
    """In order, and once for each message: load the thread, respond, and store the turn. A failure stores nothing."""

    def loaded() -> TurnContext:
        with tenant.reading(incoming.member) as uow:
            return (load or load_turn)(uow, incoming)

    async with _QUEUE.turn((tenant.household_id, incoming.chat_id, fold(incoming.member or ""))):
        context = await off_the_loop(loaded)
        if context.answered:
            return Answer(messages=context.answered.messages[1:], pending=context.situation.waiting)
        waiting = {call.id for call in context.situation.waiting}
        current = waiting, waiting | {call.id for call in context.expired}
        if incoming.shown is not None and set(incoming.shown) not in current and not context.interrupted:
            raise StaleConfirmation
        answer = await respond(context)
        reply = printable(paragraphs(pt_br.expired(context.expired), answer.reply.content))
        answer = evolve(answer, messages=(*answer.messages[:-1], evolve(answer.reply, content=reply)))
        messages = kept(answer) if kept else (ChatMessage.user(incoming.text), *answer.messages)
        return await off_the_loop(_store, tenant, context, answer, messages)


def load_turn(uow: UnitOfWork, incoming: Incoming) -> TurnContext:
    thread = Thread(incoming.chat_id, uow.speaker_id)
    turns, held = uow.chats.turns(thread, _TURNS_LOADED), uow.chats.waiting(thread)
    silent = bool(turns) and uow.now - turns[-1].at >= SILENCE
    return TurnContext(
        incoming=incoming,
        thread=thread,
        history=tuple(message for turn in turns for message in turn.messages),
        situation=Situation(
            today=uow.today, member=uow.speaker_name, after_silence=silent, waiting=() if silent else held
        ),
        expired=held if silent else (),
        answered=uow.chats.turn_for(thread, incoming.message_id) if incoming.message_id else None,
        interrupted=any(map(uow.history.answered, islice(request_keys(incoming), 1))),
    )


def request_keys(incoming: Incoming) -> Iterator[str]:
    """One for each write that a message may make; none if it has no id."""
    numbers = () if incoming.message_id is None else count()
    return (f"{incoming.chat_id}/{incoming.member}/{incoming.message_id}/{number}" for number in numbers)


def list_chats(tenant: Tenant, member: str | None) -> list[Json]:
    with tenant.reading(member) as uow:
        return [
            {
                "id": chat.id,
                "turns": chat.turns,
                "lastAt": chat.last_at.astimezone(uow.zone).isoformat(timespec="seconds"),
            }
            for chat in uow.chats.overview(uow.speaker_id)
        ]


def clear_chat(tenant: Tenant, memories: Memories, chat_id: str, member: str | None) -> None:
    with tenant.writing(member) as uow:
        if not uow.chats.clear(Thread(printable(chat_id), uow.speaker_id)):
            raise UnknownChat(id=chat_id)
        memories.of_speaker(uow).drop_summaries(chat_id)
        drop_answers(uow.rows, uow.speaker_id)


def _store(tenant: Tenant, context: TurnContext, answer: Answer, messages: tuple[ChatMessage, ...]) -> Answer:
    """Only the differences in what waits are stored, so a call that another process just ran stays gone."""
    before = (*context.expired, *context.situation.waiting)
    with tenant.writing() as uow:
        for call in before:
            if call not in answer.pending:
                uow.chats.release(call)
        for place, call in enumerate(answer.pending):
            if call not in before:
                uow.chats.hold(context.thread, evolve(call, id=call.id or secrets.token_hex(8)), place)
        uow.chats.append(context.thread, StoredTurn(uow.now, messages, context.incoming.message_id))
        return evolve(answer, pending=uow.chats.waiting(context.thread))
