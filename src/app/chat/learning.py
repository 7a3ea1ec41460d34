"""Opt-in: after a reply, one more model call picks what to remember. Whatever goes wrong, the turn stands."""

from contextlib import suppress

from ...contexts.agent import ChatMessage, Situation, Usage
from ...contexts.agent.memory import Extraction, extract
from ..blocking import off_the_loop
from ..channel import Incoming
from ..features.memory.tools import FORGET, RECALL, REMEMBER
from ..tenant import Tenant
from .assistant import Assistant
from .events import event

_MEMORY_TOOLS = frozenset(declaration.name for declaration in (REMEMBER, RECALL, FORGET))


async def learn(
    tenant: Tenant, assistant: Assistant, incoming: Incoming, turn: tuple[ChatMessage, ...], known: Situation
) -> Usage:
    """A turn about memory itself is left alone: a copy made of a note would outlive its being forgotten."""
    usage = Usage()
    if any(message.tool_name in _MEMORY_TOOLS for message in turn):
        return usage

    def so_far() -> tuple[list[str], str]:
        with tenant.reading(incoming.member) as uow:
            memory = assistant.memories.of_speaker(uow)
            summary = memory.latest_summary(incoming.chat_id)
            return [entity.name for entity in reversed(memory.entities())], summary.text if summary else ""

    def keep(learnt: Extraction) -> None:
        with tenant.writing(incoming.member) as uow:
            assistant.memories.of_speaker(uow).absorb(learnt, incoming.chat_id)

    with suppress(Exception), event("extraction") as logged:
        entities, summary = await off_the_loop(so_far)
        names = [*known.members, *(goal.name for goal in known.goals), *entities]
        learnt, usage = await extract(assistant.model, turn, speaker=known.member, known_names=names, summary=summary)
        if learnt is None:
            logged["outcome"] = "invalid"
        else:
            await off_the_loop(keep, learnt)
    return usage
