"""The chat: the member's own history, the figures behind each answer, and the writes that wait for a yes."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from datetime import date, tzinfo

from attrs import evolve, frozen
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from ....app.access import digest_of
from ....app.channel import Incoming
from ....app.chat.threads import load_turn
from ....app.errors import UnknownChat
from ....app.features.notices.schemas import Notices
from ....app.features.plan.schemas import BudgetStatus
from ....app.repositories.chats import StoredTurn, Thread
from ....contexts.agent import Answer, Declaration, Json, PendingCall, consent_in
from ....contexts.agent.approval import carried_out
from ....contexts.agent.pt_br import replies
from ....contexts.agent.streaming import Progress, Text
from ....shared import CofrinhoError
from .. import pt_br
from ..bodies import Posted
from ..errors import log_outside_failure, status_of
from ..figures import Source, source
from ..guard import SignedIn
from ..prose import markdown
from ..refusals import in_their_words
from ..rendering import page, redirect
from .actions import refuse_anothers_page
from .plan import first_steps

router = APIRouter()

CHAT = "web"
_TURNS_SHOWN, _TURNS_SHOWN_ON_REQUEST = 20, 500
_LINES = "application/x-ndjson"
_RUNNING: set[asyncio.Task[None]] = set()
"""The event loop holds its tasks only weakly."""


@frozen
class Exchange:
    key: str
    """With which the page sent it."""
    day: date
    said: str
    reply: str
    sources: list[Source]


@router.get("/conversa")
def chat(request: Request, visitor: SignedIn, antigas: str = "") -> Response:
    limit = _TURNS_SHOWN_ON_REQUEST if antigas else _TURNS_SHOWN
    reads = {name: each for name, each in visitor.tools.items() if not each.writes}
    with visitor.reading() as uow:
        turns = uow.chats.turns(Thread(CHAT, uow.speaker_id), limit + 1)
        situation = load_turn(uow, Incoming("", CHAT)).situation
    history = [_exchange(turn, uow.zone, reads) for turn in turns[-limit:]]
    steps = first_steps(visitor)
    taken = {"setIncome": steps.income, "planExpense": steps.plan, "recordExpense": steps.expense}
    return page(
        request,
        visitor,
        "chat.html",
        here="conversa",
        household_id=visitor.holder.household_id,
        history=_without_the_request_for_a_yes(history, situation.waiting),
        has_older=len(turns) > limit and not antigas,
        calendar_day=uow.now.astimezone(uow.zone).date(),
        waiting=situation.waiting,
        examples=[text for tool, text in pt_br.EXAMPLES.items() if visitor.may(tool) and not taken[tool]],
        questions=[text for tool, text in pt_br.QUESTIONS.items() if visitor.may(tool) and any(taken.values())],
        status=visitor.read("budgetStatus", BudgetStatus),
        notices=visitor.read("notices", Notices) if situation.after_silence or not turns else None,
    )


@router.post("/conversa")
async def say(request: Request, visitor: SignedIn, form: Posted) -> Response:
    """The same words with the same key are one message. A yes or a no decides only the calls that the page showed."""
    fields = form.fields
    refuse_anothers_page(visitor, fields)
    text, key = fields.get("text", ""), fields.get("_key")
    visitor.count_as_costly()
    turn = visitor.casa.stream(
        text,
        member=visitor.member,
        chat_id=CHAT,
        message_id=key and f"{key}/{digest_of(repr(text))[:16]}",
        shown=fields.get("shown", "").split() if consent_in(text) else None,
    )
    if request.headers.get("accept") == _LINES:
        return StreamingResponse(_told(turn), media_type=_LINES, headers={"X-Accel-Buffering": "no"})
    async for _ in turn:
        pass
    return redirect(request, "conversa")


@router.post("/conversa/apagar")
def clear(request: Request, visitor: SignedIn, form: Posted) -> Response:
    refuse_anothers_page(visitor, form.fields)
    with suppress(UnknownChat):
        visitor.casa.clear_chat(CHAT, member=visitor.member)
    return redirect(request, "conversa")


def _told(turn: AsyncIterator[Progress | Text | Answer]) -> AsyncIterator[str]:
    """A line of JSON for each event. The turn is a task of its own, so it goes on when the phone goes away."""
    events: asyncio.Queue[Json | None] = asyncio.Queue()

    async def run() -> None:
        said = ""
        try:
            async for event in turn:
                if isinstance(event, Text):
                    said = event.text if event.restart else said + event.text
                    events.put_nowait({"html": markdown(said)})
                else:
                    events.put_nowait({"doing": event.title} if isinstance(event, Progress) else {"done": True})
        except CofrinhoError as error:
            log_outside_failure(error)
            events.put_nowait({"problem": in_their_words(error), "status": status_of(error)})
        finally:
            events.put_nowait(None)

    async def lines() -> AsyncIterator[str]:
        while event := await events.get():
            yield json.dumps(event) + "\n"

    _RUNNING.add(task := asyncio.create_task(run()))
    task.add_done_callback(_RUNNING.discard)
    return lines()


def _exchange(turn: StoredTurn, zone: tzinfo, reads: dict[str, Declaration]) -> Exchange:
    return Exchange(
        key=(turn.message_id or "").partition("/")[0],
        day=turn.at.astimezone(zone).date(),
        said=turn.messages[0].content,
        reply=turn.messages[-1].content,
        sources=_sources(turn, reads),
    )


def _sources(turn: StoredTurn, reads: dict[str, Declaration]) -> list[Source]:
    results = [(reads[each.tool_name], each.result) for each in turn.messages if each.tool_name in reads]
    answered = [(tool, result) for tool, result in results if carried_out(result)]
    found = (source(tool.title or tool.name, result) for tool, result in answered)
    return [each for each in found if each.figures or each.tables]


def _without_the_request_for_a_yes(history: list[Exchange], waiting: Sequence[PendingCall]) -> list[Exchange]:
    """The card with the buttons says the same."""
    if not (history and waiting):
        return history
    summaries = [call.summary for call in waiting]
    reply = history[-1].reply.removesuffix(replies.proposal(summaries)).removesuffix(replies.reminder(summaries))
    return [*history[:-1], evolve(history[-1], reply=reply.strip())]
