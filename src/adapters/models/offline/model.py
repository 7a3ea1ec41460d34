"""The `LanguageModel` itself: a message becomes calls or a question, and results become a reply."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from attrs import evolve

from ....contexts.agent import ChatMessage, Declaration, LanguageModel, ModelRequest, ModelResponse, Situation, ToolCall
from ....contexts.agent.pt_br.replies import paragraphs
from ....shared import words
from . import phrases
from .classifier import classifier
from .dialogue import understand
from .dialogue.lookup import resolved, search_for
from .dialogue.thread import Exchange, Thread, carried, carrying, exchanges, is_ours
from .requests import Reply, Request
from .spotting import read

NAME = "offline"
MAX_WORDS = 200

_Tools: TypeAlias = Mapping[str, Declaration]


class OfflineModel:
    """It keeps no state: what one turn leaves for the next travels in `provider_data`.

    With a `fallback`, that model gets the turns whose message was not understood, and no others.
    """

    def __init__(self, fallback: LanguageModel | None = None) -> None:
        self._fallback = fallback

    async def complete(self, request: ModelRequest) -> ModelResponse:
        tools = {tool.name: tool for tool in request.tools}
        history, turn = request.messages[: request.turn_start], request.messages[request.turn_start :]
        if len(turn) == 1:
            outcome = _answering(turn[0].content, history, request.situation, tools)
        else:
            outcome = _after_calls(turn, request.situation, tools) if is_ours(turn[1]) else Reply("", understood=False)
        if isinstance(outcome, ModelResponse):
            return outcome
        if self._fallback and not outcome.understood:
            messages = tuple(evolve(each, provider_data=None) if is_ours(each) else each for each in request.messages)
            return await self._fallback.complete(evolve(request, messages=messages))
        data = carrying(outcome.draft, understood=outcome.understood)
        return ModelResponse(outcome.text, model=NAME, templated=True, provider_data=data, withdraws=outcome.withdraws)


def _answering(text: str, history: Sequence[ChatMessage], situation: Situation, tools: _Tools) -> ModelResponse | Reply:
    if len(words(text)) > MAX_WORDS:
        return Reply(phrases.TOO_LONG.format(limit=MAX_WORDS), understood=False)
    said = read(text, situation, classifier().lexicon)
    if said.needs_today and situation.today is None:
        return Reply(phrases.NO_TODAY)
    understood = understand(said, Thread.of(history, situation))
    return understood if isinstance(understood, Reply) else _acting(understood, tools)


def _acting(requests: Sequence[Request], tools: _Tools) -> ModelResponse | Reply:
    for request in requests:
        if request.tool not in tools or ("find" in request.args and request.form.finds not in tools):
            return Reply(phrases.unavailable(request.tool), understood=False)
        if request.unsure:
            return Reply(phrases.is_it(tools[request.tool].title), understood=False, draft=request)
        if question := request.question:
            unread = request.leftover
            return Reply(question, understood=not unread or unread.denied, draft=None if unread else request)
    unfinished = len(requests) == 1 and (requests[0].detailed or requests[0].about or "find" in requests[0].args)
    data = carrying(requests[0] if unfinished else None)
    return ModelResponse(
        tool_calls=tuple(map(_call, requests)), finish_reason="tool_calls", model=NAME, provider_data=data
    )


def _call(request: Request) -> ToolCall:
    if "find" in request.args:
        return search_for(request)
    return ToolCall(request.tool, request.args | ({"replaces": request.replaces} if request.form.writes else {}))


def _after_calls(turn: Sequence[ChatMessage], situation: Situation, tools: _Tools) -> ModelResponse | Reply:
    start = max(at for at, message in enumerate(turn) if message.tool_calls)
    done, request = exchanges(turn[start:]), carried(turn[start])
    first, tool = done[0], tools[done[0].call.name]
    if request and "find" in request.args and "error" not in first.result:
        found, text = resolved(request, first.result, tool)
        return _acting([found], tools) if found and not text else Reply(text, draft=found)
    if request and request.detailed:
        from .workings import working

        if text := working(tool, first.result):
            return Reply(text)
    text = paragraphs(*(tools[each.call.name].render(each.args, each.result) for each in done))
    if request and request.about and "error" not in first.result:
        from .singling import singled_out

        text = paragraphs(singled_out(request.about, tool, first.result, situation), text)
    return Reply(text, draft=_rate_wanted(first))


def _rate_wanted(done: Exchange) -> Request | None:
    """After "falta a cotação", a bare "6,35" is that rate."""
    currency = done.args.get("currency") or done.args.get("from")
    missing = isinstance(error := done.result.get("error"), dict) and error.get("code") == "missing_rate"
    return Request("setRate", {"from": currency}) if missing and currency else None
