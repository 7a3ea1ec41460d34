"""The `LanguageModel` itself: a message becomes calls or a question, and results become a reply."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from ....contexts.agent import ChatMessage, Declaration, ModelRequest, ModelResponse, Situation, ToolCall
from ....contexts.agent.pt_br.replies import paragraphs
from ....shared import words
from . import phrases
from .classifier import classifier
from .dialogue import understand
from .dialogue.lookup import resolved, search_for, searching_otherwise
from .dialogue.thread import Thread, carried, carrying, exchanges
from .filling import WRITES
from .requests import Request
from .spotting import read

NAME = "offline"
MAX_WORDS = 200

_Tools: TypeAlias = Mapping[str, Declaration]


class OfflineModel:
    """It keeps no state: what one turn leaves for the next travels in `provider_data`."""

    async def complete(self, request: ModelRequest) -> ModelResponse:
        tools = {tool.name: tool for tool in request.tools}
        history, turn = request.messages[: request.turn_start], request.messages[request.turn_start :]
        if len(turn) == 1:
            return _answering(turn[0].content, history, request.situation, tools)
        if turn[-1].role == "tool":
            return _after_calls(turn, tools)
        return _saying(turn[-2].content)  # the grounding check asks for other words, and we have none


def _answering(text: str, history: Sequence[ChatMessage], situation: Situation, tools: _Tools) -> ModelResponse:
    if len(words(text)) > MAX_WORDS:
        return _saying(phrases.TOO_LONG.format(limit=MAX_WORDS))
    said = read(text, situation, classifier().lexicon)
    if said.needs_today and situation.today is None:
        return _saying(phrases.NO_TODAY)
    understood = understand(said, Thread.of(history, situation.waiting))
    return _saying(understood) if isinstance(understood, str) else _acting(understood, tools)


def _saying(text: str, draft: Request | None = None) -> ModelResponse:
    return ModelResponse(text, model=NAME, templated=True, provider_data=draft and carrying(draft))


def _acting(requests: Sequence[Request], tools: _Tools) -> ModelResponse:
    calls = []
    for request in requests:
        if request.tool in tools and (question := request.question):
            return _saying(question, request)
        if request.tool not in tools or (call := _call(request)).name not in tools:
            return _saying(phrases.unavailable(request.tool))
        calls.append(call)
    unfinished = len(requests) == 1 and (requests[0].detailed or "find" in requests[0].args)
    data = carrying(requests[0]) if unfinished else None
    return ModelResponse(tool_calls=calls, finish_reason="tool_calls", model=NAME, provider_data=data)


def _call(request: Request) -> ToolCall:
    if "find" in request.args:
        return search_for(request)
    return ToolCall(request.tool, request.args | ({"replaces": request.replaces} if request.intent in WRITES else {}))


def _after_calls(turn: Sequence[ChatMessage], tools: _Tools) -> ModelResponse:
    rounds = [at for at, message in enumerate(turn) if message.tool_calls]
    done, request = exchanges(turn[rounds[-1] :]), carried(turn[rounds[-1]])
    first, tool = done[0], tools[done[0].call.name]
    if request and "find" in request.args and "error" not in first.result:
        found, text = resolved(request, first.result, tool)
        return _acting([found], tools) if found and not text else _saying(text, found)
    if len(rounds) == len(done) == 1 and (again := searching_otherwise(first)):
        return _acting([again], tools)
    if request and request.detailed:
        from .workings import working

        if text := working(tool, first.result):
            return _saying(text)
    return _saying(paragraphs(*(tools[each.call.name].render(each.args, each.result) for each in done)))
