"""One message in a stored chat: read a yes or a no, or else let the agent answer; then store the turn."""

import secrets

from attrs import asdict, evolve, frozen

from ...contexts.agent import Answer, ChatMessage, consent_in
from ...contexts.agent.pt_br.replies import paragraphs
from ...shared import printable
from ..blocking import off_the_loop
from ..channel import Incoming
from ..errors import AlreadyDone, BadChatId, BadMessage, StaleConfirmation
from ..home import Home
from ..phrases import consent
from ..phrases.memory import BLANK_TURN
from ..ports.chats import StoredTurn
from .approving import approve
from .events import event
from .kit import Kit
from .learning import learn
from .memory_tools import FORGET
from .opening import Opening, open_turn
from .queue import TurnQueue
from .redelivery import already_wrote, skipping_repeats

MAX_MESSAGE = 4000
_MAX_ID = 100
_QUEUE = TurnQueue()


@frozen
class Conversation:
    home: Home
    kit: Kit

    async def ask(self, incoming: Incoming) -> Answer:
        """A turn that fails, as when the model is unreachable, stores nothing."""
        message = _checked(incoming)
        async with _QUEUE.turn((self.home.household_id, incoming.chat_id)):
            with event("turn") as logged:
                answer = await self._turn(message, incoming)
                logged |= asdict(answer.usage) | {"tools": len(answer.tool_calls), "pending": len(answer.pending)}
                logged["grounding"] = answer.grounding.outcome
        return evolve(answer, chat_id=incoming.chat_id)

    async def _turn(self, message: ChatMessage, incoming: Incoming) -> Answer:
        opening = await off_the_loop(self._open, incoming)
        if opening.answered:
            return Answer(messages=opening.answered.messages[1:], pending=opening.situation.waiting)
        held = {call.id for call in (*opening.situation.waiting, *opening.expired)}
        if incoming.shown is not None and set(incoming.shown) != held and not opening.interrupted:
            raise StaleConfirmation
        answer = _with_notice(await self._answer(message, opening, incoming), consent.expired(opening.expired))
        answer = await off_the_loop(self._store, message, answer, opening, incoming)
        if self.kit.learn and not consent_in(message.content):
            usage = await learn(self.home, self.kit, incoming, (message, *answer.messages), opening.situation)
            return evolve(answer, usage=answer.usage + usage)
        return answer

    def _open(self, incoming: Incoming) -> Opening:
        with self.home.reading(incoming.member) as books:
            opening = open_turn(books, incoming.chat_id, incoming.message_id)
            memory = self.kit.memories.of_speaker(books).for_prompt(incoming.text, incoming.chat_id)
            situation = evolve(opening.situation, memory=memory)
            return evolve(opening, situation=situation, interrupted=already_wrote(books, incoming))

    async def _answer(self, message: ChatMessage, opening: Opening, incoming: Incoming) -> Answer:
        situation, said = opening.situation, consent_in(message.content)
        if said == "yes" and situation.waiting:
            return await approve(self.home, self.kit, situation, incoming)
        if said == "no" and situation.waiting:
            return _ours(consent.dropped(situation.waiting))
        if said and opening.interrupted:
            return _ours(AlreadyDone().message)
        asked_something = bool(opening.history) and "?" in opening.history[-1].content.rpartition("\n")[2]
        if said and (opening.expired or (said == "yes" and not asked_something)):
            return _ours("" if opening.expired else consent.NOTHING_WAITING)
        chat = self.kit.agent(self.home, skipping_repeats(incoming))
        return await chat.ask([*opening.history, message], situation=situation)

    def _store(self, message: ChatMessage, answer: Answer, opening: Opening, incoming: Incoming) -> Answer:
        """Only the differences in what waits are stored, so a call that another process just ran stays gone."""
        with self.home.store.writing(self.home.household_id) as records:
            chats = records.chats
            for call in (*opening.expired, *opening.situation.waiting):
                if call not in answer.pending:
                    chats.release(call)
            for place, call in enumerate(answer.pending):
                if call.id is None:
                    chats.hold(opening.thread, evolve(call, id=secrets.token_hex(8)), place)
            chats.append(opening.thread, StoredTurn(self.home.clock(), _kept(message, answer), incoming.message_id))
            return evolve(answer, pending=chats.waiting(opening.thread))


def _checked(incoming: Incoming) -> ChatMessage:
    ids = [incoming.chat_id] if incoming.message_id is None else [incoming.chat_id, incoming.message_id]
    if not all(0 < len(id) <= _MAX_ID and id.isprintable() for id in ids):
        raise BadChatId(limit=_MAX_ID)
    text = printable(incoming.text).strip()
    if not 0 < len(text) <= MAX_MESSAGE:
        raise BadMessage(limit=MAX_MESSAGE, length=len(text))
    return ChatMessage.user(text)


def _kept(message: ChatMessage, answer: Answer) -> tuple[ChatMessage, ...]:
    """A turn in which a model forgot something may have quoted it, and is stored after the erasing."""
    forgot = any(run.name == FORGET.name and not run.failed for run in answer.tool_calls)
    return BLANK_TURN if forgot and not consent_in(message.content) else (message, *answer.messages)


def _ours(text: str) -> Answer:
    return Answer(messages=(ChatMessage.assistant(text),))


def _with_notice(answer: Answer, notice: str) -> Answer:
    reply = evolve(answer.reply, content=printable(paragraphs(notice, answer.reply.content)))
    return evolve(answer, messages=(*answer.messages[:-1], reply))
