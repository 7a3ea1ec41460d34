"""One message in a stored chat: settle a yes or a no, or else let the agent answer."""

from functools import partial

from attrs import evolve, frozen

from ...contexts.agent import Answer, ChatMessage, Json, consent_in
from ...contexts.agent.chat import ask_telling
from ...contexts.agent.streaming import Tell
from ...shared import printable
from ..channel import Incoming
from ..errors import AlreadyDone, BadChatId, BadMessage
from ..features.memory.pt_br import BLANK_TURN
from ..features.memory.tools import FORGET
from ..tenant import Tenant
from ..unit_of_work import UnitOfWork
from . import pt_br
from .approval import settle, skipping_repeats
from .assistant import Assistant
from .events import event, request
from .learning import learn
from .situation import situation_of
from .threads import TurnContext, load_turn, take_turn

MAX_MESSAGE = 4000
_MAX_ID = 100


@frozen
class Conversation:
    tenant: Tenant
    assistant: Assistant

    async def ask(self, incoming: Incoming, tell: Tell | None = None) -> Answer:
        incoming = _checked(incoming)
        message, responded = ChatMessage.user(incoming.text), []

        async def respond(context: TurnContext) -> Answer:
            responded.append(context.situation)
            return await self._respond(context, tell)

        with request(self.tenant.household_id, incoming.chat_id) as tokens, event("turn") as logged:
            try:
                answer = await take_turn(self.tenant, incoming, respond, load=self._load, kept=partial(_kept, message))
                if self.assistant.learn and responded and not consent_in(incoming.text):
                    turn = (message, *answer.messages)
                    usage = await learn(self.tenant, self.assistant, incoming, turn, responded[0])
                    answer = evolve(answer, usage=answer.usage + usage)
            finally:
                logged |= tokens
            logged |= {"tools": len(answer.tool_calls), "pending": len(answer.pending)}
            logged["grounding"] = answer.grounding.outcome
        return evolve(answer, chat_id=incoming.chat_id)

    def _load(self, uow: UnitOfWork, incoming: Incoming) -> TurnContext:
        context = load_turn(uow, incoming)
        memory = self.assistant.memories.of_speaker(uow).for_prompt(incoming.text, incoming.chat_id)
        known = situation_of(uow, context.situation)
        caller: Json = {
            "household": self.tenant.household_id,
            "chat_id": incoming.chat_id,
            "metadata": incoming.metadata,
        }
        return evolve(context, situation=evolve(known, memory=memory, **caller))

    async def _respond(self, context: TurnContext, tell: Tell | None) -> Answer:
        situation, said = context.situation, consent_in(context.incoming.text)
        if said and situation.waiting:
            return await settle(self.tenant, self.assistant, context, situation.waiting, yes=said == "yes")
        if said and context.interrupted:
            return _ours(AlreadyDone().message)
        asked_something = bool(context.history) and "?" in context.history[-1].content.rpartition("\n")[2]
        if said and (context.expired or (said == "yes" and not asked_something)):
            return _ours("" if context.expired else pt_br.NOTHING_WAITING)
        chat = self.assistant.agent(self.tenant, skipping_repeats(context.incoming))
        return await ask_telling(chat, [*context.history, ChatMessage.user(context.incoming.text)], situation, tell)


def _checked(incoming: Incoming) -> Incoming:
    ids = [incoming.chat_id] if incoming.message_id is None else [incoming.chat_id, incoming.message_id]
    if not all(0 < len(id) <= _MAX_ID and id.isprintable() for id in ids):
        raise BadChatId(limit=_MAX_ID)
    text = printable(incoming.text).strip()
    if not 0 < len(text) <= MAX_MESSAGE:
        raise BadMessage(limit=MAX_MESSAGE, length=len(text))
    return evolve(incoming, text=text)


def _kept(message: ChatMessage, answer: Answer) -> tuple[ChatMessage, ...]:
    """A turn in which a model forgot something may have quoted it, and is stored after the erasing."""
    forgot = any(run.name == FORGET.name and not run.failed for run in answer.tool_calls)
    return BLANK_TURN if forgot and not consent_in(message.content) else (message, *answer.messages)


def _ours(text: str) -> Answer:
    return Answer(messages=(ChatMessage.assistant(text),))
