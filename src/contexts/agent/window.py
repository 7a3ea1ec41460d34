"""The context window: a `LanguageModel` that fits each request into a budget before passing it on."""

import json
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from attrs import evolve, field, frozen

from .errors import DoesNotFit
from .messages import ChatMessage, ToolCall
from .model import LanguageModel, ModelRequest, ModelResponse
from .shortlist import MORE_TOOLS, asked_for, shortlist
from .tool import Declaration
from .usage import WindowUse

# Portuguese and JSON run at a little over three characters a token, so this errs toward fitting.
_CHARACTERS_PER_TOKEN = 3
_ENVELOPE = 300
_TOOLS_LIMIT = 18_000  # bytes; past some thirty tools a model chooses worse, whatever its context
_ITEMS_KEPT = (100, 30, 10, 3, 1)
_CHARACTERS_PER_ITEM = 300


@frozen
class ContextWindow:
    """Keeps the system prompt and the current turn, and drops whole old turns, oldest first.

    Tool schemas count. When they would take over 18 kB, or half of the budget, only the likely ones are offered, with
    a tool that fetches the rest. `tokens` is the model's context size; with None, nothing is trimmed or held back.
    """

    model: LanguageModel
    tokens: int | None = 32_000
    reply_tokens: int = field(default=1096, kw_only=True)
    """Left free for the reply, up to half of `tokens`."""
    timeout: float | None = field(default=None, kw_only=True)
    """Seconds that a chat on this model gives a whole turn, unless it has a limit of its own."""

    async def complete(self, request: ModelRequest) -> ModelResponse:
        if self.tokens is None:
            return await self.model.complete(request)
        budget = max(self.tokens - self.reply_tokens, self.tokens // 2)
        response = await self._fitted(request, budget, wanted=())
        if wanted := asked_for(response.tool_calls):
            again = await self._fitted(evolve(request, on_text=None), budget, wanted=wanted)
            return evolve(again, usage=response.usage + again.usage)
        return response

    async def _fitted(self, request: ModelRequest, budget: int, wanted: Sequence[str]) -> ModelResponse:
        whole = budget * _CHARACTERS_PER_TOKEN
        room = whole - _ENVELOPE - len(json.dumps(request.system))
        old, current = _turns(request)
        tools = request.tools
        if _tools_size(tools) > (most := min(whole // 2, _TOOLS_LIMIT)):
            share = min(most, room - _size(_shrunk(current, room - whole // 3)))
            tools = shortlist(request, wanted, lambda chosen: _tools_size(chosen) <= share)
        room -= _tools_size(tools)
        current = _shrunk(current, room)
        room -= _size(current)
        if room < 0:
            raise DoesNotFit(tokens=self.tokens)
        kept: list[ChatMessage] = []
        while old and _size(old[-1]) <= room:
            room -= _size(old[-1])
            kept[:0] = old.pop()
        fitted = evolve(request, messages=(*kept, *current), turn_start=len(kept), tools=tools)
        use = WindowUse(
            budget=budget,
            used=math.ceil((whole - room) / _CHARACTERS_PER_TOKEN),
            turns_dropped=len(old),
            tools_held_back=len(request.tools) - sum(tool.name != MORE_TOOLS for tool in tools),
        )
        return evolve(await self.model.complete(fitted), window=use)


def _turns(request: ModelRequest) -> tuple[list[Sequence[ChatMessage]], Sequence[ChatMessage]]:
    """The old turns, each starting at a user's message, and the current one."""
    messages, current = request.messages, request.turn_start
    starts = [index for index, message in enumerate(messages[:current]) if message.role == "user"]
    return [messages[start:end] for start, end in pairwise([*starts, current])], messages[current:]


def _shrunk(turn: Sequence[ChatMessage], room: int) -> Sequence[ChatMessage]:
    """A turn too big on its own keeps every message and every total; its results' lists and texts get shorter."""
    shorter = turn
    for items in _ITEMS_KEPT:
        if _size(shorter) <= room:
            break
        shorter = [
            evolve(each, content=json.dumps(_cut(each.result, items), ensure_ascii=False))
            if each.role == "tool"
            else each
            for each in turn
        ]
    return shorter


def _cut(node: Any, items: int) -> Any:
    if isinstance(node, dict):
        return {key: _cut(value, items) for key, value in node.items()}
    if isinstance(node, list):
        rest = [f"… {len(node) - items} more, left out to fit"] if len(node) > items else []
        return [_cut(item, items) for item in node[:items]] + rest
    if isinstance(node, str) and len(node) > items * _CHARACTERS_PER_ITEM:
        return node[: items * _CHARACTERS_PER_ITEM] + "… cut to fit"
    return node


def _size(messages: Sequence[ChatMessage]) -> int:
    """Characters of JSON on the wire, where a call's arguments are JSON inside a JSON string."""
    return sum(
        len(json.dumps([message.content, message.provider_data], default=str))
        + 80
        + sum(_call_size(call) for call in message.tool_calls)
        for message in messages
    )


def _call_size(call: ToolCall) -> int:
    return len(json.dumps([json.dumps(call.args, default=str), call.provider_data], default=str)) + 160


def _tools_size(tools: Sequence[Declaration]) -> int:
    return sum(tool.size + 80 for tool in tools)
