"""One message in a stored chat: read a yes or a no, or else let the agent answer; then store the turn."""

import asyncio
import secrets
from itertools import count

from attrs import evolve, frozen

from ...contexts.agent import AgentChat, Answer, ChatMessage, LanguageModel, consent_in
from ...contexts.agent.phrases.replies import paragraphs
from ...shared import printable
from ..books import Books
from ..channel import Incoming
from ..errors import AlreadyDone, BadChatId, BadMessage
from ..home import Home
from ..phrases import consent
from ..ports.chats import StoredTurn
from ..tools.operation import Once
from .approving import approve
from .kit import Kit
from .opening import Opening, open_turn
from .queue import TurnQueue

MAX_MESSAGE = 4000
_MAX_CHAT_ID = 100
_QUEUE = TurnQueue()


@frozen
class Conversation:
    home: Home
    model: LanguageModel
    kit: Kit

    async def ask(self, incoming: Incoming) -> Answer:
        """A turn that fails, as when the model is unreachable, stores nothing."""
        message = _checked(incoming)
        async with _QUEUE.turn((self.home.household_id, incoming.chat_id)):
            opening = await asyncio.to_thread(self._open, incoming)
            if opening.answered:
                answer = Answer(messages=opening.answered.messages[1:], pending=opening.situation.waiting)
            else:
                answer = _with_notice(await self._answer(message, opening, incoming), consent.expired(opening.expired))
                answer = await asyncio.to_thread(self._store, message, answer, opening, incoming)
        return evolve(answer, chat_id=incoming.chat_id)

    def _open(self, incoming: Incoming) -> Opening:
        with self.home.reading(incoming.member) as books:
            return open_turn(books, incoming.chat_id, incoming.message_id)

    async def _answer(self, message: ChatMessage, opening: Opening, incoming: Incoming) -> Answer:
        situation, said = opening.situation, consent_in(message.content)
        if said == "yes" and situation.waiting:
            return await approve(self.home, self.kit, situation)
        if said == "no" and situation.waiting:
            return _ours(consent.dropped(situation.waiting))
        asked_something = bool(opening.history) and opening.history[-1].content.endswith("?")
        if said and (opening.expired or (said == "yes" and not asked_something)):
            return _ours("" if opening.expired else consent.NOTHING_WAITING)
        tools = self.kit.tools(self.home, _once_for(incoming))
        chat = AgentChat(self.model, tools, permissions=self.kit.permissions)
        return await chat.ask([*opening.history, message], situation=situation)

    def _store(self, message: ChatMessage, answer: Answer, opening: Opening, incoming: Incoming) -> Answer:
        """Only the differences in what waits are stored, so a call that another process just ran stays gone."""
        with self.home.writing() as books:
            chats = books.records.chats
            for call in (*opening.expired, *opening.situation.waiting):
                if call not in answer.pending:
                    chats.release(call)
            for place, call in enumerate(answer.pending):
                if call.id is None:
                    chats.hold(opening.thread, evolve(call, id=secrets.token_hex(8)), place)
            chats.append(opening.thread, StoredTurn(books.now, (message, *answer.messages), incoming.message_id))
            return evolve(answer, pending=chats.waiting(opening.thread))


def _checked(incoming: Incoming) -> ChatMessage:
    if not (0 < len(incoming.chat_id) <= _MAX_CHAT_ID and incoming.chat_id.isprintable()):
        raise BadChatId(limit=_MAX_CHAT_ID)
    text = printable(incoming.text).strip()
    if not 0 < len(text) <= MAX_MESSAGE:
        raise BadMessage(limit=MAX_MESSAGE, length=len(text))
    return ChatMessage.user(text)


def _ours(text: str) -> Answer:
    return Answer(messages=(ChatMessage.assistant(text),))


def _with_notice(answer: Answer, notice: str) -> Answer:
    reply = evolve(answer.reply, content=printable(paragraphs(notice, answer.reply.content)))
    return evolve(answer, messages=(*answer.messages[:-1], reply))


def _once_for(incoming: Incoming) -> Once | None:
    """A write under `allow` may be stored just before a crash; the message's second delivery must skip it."""
    if incoming.message_id is None:
        return None
    writes = count()

    def once(books: Books) -> str:
        key = f"{incoming.chat_id}/{incoming.message_id}/{next(writes)}"
        if books.records.changes.answered(key):
            raise AlreadyDone
        return key

    return once
