"""The `LanguageModel` itself: a message becomes calls or a question, and results become a reply."""

from collections.abc import Mapping, Sequence

from ....contexts.agent import ChatMessage, Declaration, ModelRequest, ModelResponse, ToolCall
from ....contexts.agent.phrases.replies import paragraphs
from . import phrases
from .classifier import classifier
from .dialogue import understand
from .dialogue.lookup import resolved, search_for
from .dialogue.thread import Thread, carried, carrying, exchanges
from .filling import WRITES
from .requests import Request
from .spotting import read

NAME = "offline"


class OfflineModel:
    """It keeps no state: what one turn leaves for the next travels in `provider_data`."""

    async def complete(self, request: ModelRequest) -> ModelResponse:
        tools = {tool.name: tool for tool in request.tools}
        *history, message = request.messages
        if message.role == "tool":
            return _after_calls(request.messages, tools)
        said = read(message.content, request.situation, classifier().lexicon)
        understood = understand(said, Thread.of(history, request.situation.waiting))
        return _saying(understood) if isinstance(understood, str) else _acting(understood, tools)


def _saying(text: str, *drafts: Request) -> ModelResponse:
    return ModelResponse(text, model=NAME, provider_data=carrying(*drafts) if drafts else None)


def _acting(requests: Sequence[Request], tools: Mapping[str, Declaration]) -> ModelResponse:
    for request in requests:
        if request.tool not in tools:
            return _saying(phrases.unavailable(request.tool))
        if question := request.question:
            return _saying(question, request)
    calls = [_call(request) for request in requests]
    if absent := [call.name for call in calls if call.name not in tools]:
        return _saying(phrases.unavailable(absent[0]))
    unfinished = [request for request in requests if request.detailed or "find" in request.args]
    data = carrying(*unfinished) if unfinished else None
    return ModelResponse(tool_calls=calls, finish_reason="tool_calls", model=NAME, provider_data=data)


def _call(request: Request) -> ToolCall:
    if "find" in request.args:
        return search_for(request)
    return ToolCall(request.tool, request.args | ({"replaces": request.replaces} if request.intent in WRITES else {}))


def _after_calls(messages: Sequence[ChatMessage], tools: Mapping[str, Declaration]) -> ModelResponse:
    asked = max(at for at, message in enumerate(messages) if message.tool_calls)
    done, request = exchanges(messages[asked:]), next(iter(carried(messages[asked])), None)
    if request and "find" in request.args and "error" not in done[0].result:
        found, text = resolved(request, done[0].result, tools[done[0].call.name])
        return _saying(text, *filter(None, [found])) if found is None or text else _acting([found], tools)
    return _saying(paragraphs(*(tools[each.call.name].render(each.args, each.result) for each in done)))
