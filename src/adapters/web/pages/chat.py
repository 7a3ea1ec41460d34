"""The chat: the member's own history, the figures behind each answer, and the writes that wait for a yes."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import date
from zoneinfo import ZoneInfo

from attrs import evolve, frozen
from fastapi import APIRouter, Request, Response

from ....app.features.bills.schemas import UpcomingBills
from ....app.features.goals.schemas import GoalList
from ....app.features.plan.schemas import BudgetStatus
from ....app.features.settling.schemas import Settlement
from ....app.repositories.chats import StoredTurn, Thread
from ....contexts.agent import Declaration, PendingCall
from ....contexts.agent.approval import carried_out
from ....contexts.agent.pt_br import replies
from .. import pt_br
from ..bodies import Fields
from ..errors import BadForm
from ..figures import Source, source
from ..guard import SignedIn
from ..rendering import page, redirect
from ..site import Visitor
from .plan import first_steps

router = APIRouter()

CHAT = "web"
_TURNS_SHOWN, _TURNS_SHOWN_ON_REQUEST = 20, 500


@frozen
class Exchange:
    day: date
    is_today: bool
    said: str
    reply: str
    sources: list[Source]


@router.get("/")
def chat(request: Request, visitor: SignedIn, antigas: str = "") -> Response:
    waiting = visitor.casa.pending(CHAT, member=visitor.member)
    limit = _TURNS_SHOWN_ON_REQUEST if antigas else _TURNS_SHOWN
    history = _history(visitor, limit + 1)
    steps = first_steps(visitor)
    taken = {"setIncome": steps.income, "planExpense": steps.plan, "recordExpense": steps.expense}
    return page(
        request,
        visitor,
        "chat.html",
        here="",
        history=_without_the_request_for_a_yes(history[-limit:], waiting),
        has_older=len(history) > limit and not antigas,
        waiting=waiting,
        nonce=secrets.token_hex(8),
        examples=[text for tool, text in pt_br.EXAMPLES.items() if visitor.may(tool) and not taken[tool]],
        questions=[text for tool, text in pt_br.QUESTIONS.items() if visitor.may(tool) and any(taken.values())],
        steps=steps,
        status=visitor.read("budgetStatus", BudgetStatus),
        bills=visitor.read("upcomingBills", UpcomingBills),
        goals=visitor.read("listGoals", GoalList),
        owing=visitor.read("settlement", Settlement),
    )


@router.post("/conversa")
async def say(request: Request, visitor: SignedIn, fields: Fields) -> Response:
    """The same words from the same showing of the page are one message, so sending again doubles nothing."""
    text, nonce = fields.get("text", ""), fields.get("nonce")
    message_id = nonce and hashlib.sha256(repr((nonce, text)).encode()).hexdigest()
    visitor.count_as_costly()
    await visitor.casa.ask(text, member=visitor.member, chat_id=CHAT, message_id=message_id)
    return redirect(request, "")


@router.post("/conversa/resposta")
async def decide(request: Request, visitor: SignedIn, fields: Fields) -> Response:
    """Confirmar or Cancelar, for exactly the calls that stood beside the button."""
    if (said := fields.get("answer")) not in (pt_br.YES, pt_br.NO):
        raise BadForm
    await visitor.casa.ask(said, member=visitor.member, chat_id=CHAT, shown=fields.get("shown", "").split())
    return redirect(request, "")


@router.post("/conversa/apagar")
def clear(request: Request, visitor: SignedIn) -> Response:
    visitor.casa.clear_chat(CHAT, member=visitor.member)
    return redirect(request, "")


def _history(visitor: Visitor, limit: int) -> list[Exchange]:
    with visitor.tenant.reading(visitor.member) as uow:
        turns = uow.chats.turns(Thread(CHAT, uow.speaker_id), limit)
        zone = ZoneInfo(uow.household.timezone)
    reads = {name: each for name, each in visitor.tools.items() if not each.writes}
    return [
        Exchange(
            day=turn.at.astimezone(zone).date(),
            is_today=turn.at.astimezone(zone).date() == uow.now.astimezone(zone).date(),
            said=turn.messages[0].content,
            reply=turn.messages[-1].content,
            sources=_sources(turn, reads),
        )
        for turn in turns
    ]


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
