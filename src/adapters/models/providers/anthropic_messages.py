"""Anthropic's Messages API."""

import json
from itertools import groupby
from typing import Any

from attrs import frozen

from ....contexts.agent import ChatMessage, FinishReason, Json, ModelRequest, ModelResponse, Usage
from ....contexts.agent.messages import last_user_message
from .dialect import Post, Received, Target, name_of, read_call

_LIMIT = 8192
_MAX_PAUSES = 3
_SEARCH = {"type": "web_search_20250305", "name": "web_search", "max_uses": 5}
_STOPPED: dict[str, FinishReason] = {
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "pause_turn": "length",
    "refusal": "refused",
}


class _Block(Received):
    type: str
    text: str = ""
    id: Any = None
    name: str = ""
    input: Any = None


class _Usage(Received):
    input_tokens: int = 0
    cache_creation_input_tokens: int = 0
    cache_read_input_tokens: int = 0
    output_tokens: int = 0

    @property
    def whole(self) -> Usage:
        cached = self.cache_creation_input_tokens + self.cache_read_input_tokens
        return Usage(self.input_tokens + cached, self.output_tokens)


class _Reply(Received):
    content: list[_Block]
    stop_reason: str = ""
    usage: _Usage = _Usage()
    model: str = ""


@frozen
class AnthropicMessages:
    target: Target

    async def complete(self, request: ModelRequest, post: Post) -> ModelResponse:
        """A long web search pauses, and goes on when what it has so far is sent back."""
        body = self._body(request)
        given: list[Json] = []
        usage = Usage()
        for _ in range(_MAX_PAUSES + 1):
            so_far = [{"role": "assistant", "content": given}] if given else []
            received = await post("/v1/messages", body | {"messages": body["messages"] + so_far})
            reply = _Reply.model_validate(received)
            given, usage = given + received["content"], usage + reply.usage.whole
            if reply.stop_reason != "pause_turn":
                break
        blocks = list(map(_Block.model_validate, given))
        calls = [read_call(block.name, block.input, block.id) for block in blocks if block.type == "tool_use"]
        worth_keeping = calls and any(block.type not in ("text", "tool_use") for block in blocks)
        return ModelResponse(
            "".join(block.text for block in blocks if block.type == "text").strip(),
            calls,
            finish_reason=_STOPPED.get(reply.stop_reason, "tool_calls" if calls else "stop"),
            usage=usage,
            model=reply.model or self.target.model,
            provider_data=self.target.seal({"content": given}) if worth_keeping else None,
        )

    def _body(self, request: ModelRequest) -> Json:
        """Roles must alternate, so the results of a round, and any words after them, make one user message."""
        start = last_user_message(request.messages)
        blocks = [
            ("assistant" if message.role == "assistant" else "user", block)
            for place, message in enumerate(request.messages)
            for block in self._blocks(message, place > start)
        ]
        messages = [
            {"role": role, "content": [block for _, block in run]}
            for role, run in groupby(blocks, key=lambda pair: pair[0])
        ]
        body: Json = {"model": self.target.model, "max_tokens": _LIMIT, "messages": messages}
        if request.system:
            body["system"] = request.system
        if tools := _tools(request):
            body["tools"] = tools
        if tools and not request.may_call_tools:
            body["tool_choice"] = {"type": "none"}
        return body

    def _blocks(self, message: ChatMessage, in_this_turn: bool) -> list[Json]:
        """Thinking is tied to all that came before it, which changes between turns, so it goes back only in its own."""
        if message.role == "tool":
            result: Json = {"type": "tool_result", "tool_use_id": message.tool_call_id, "content": message.content}
            return [result | {"is_error": True} if _failed(message) else result]
        calls: list[Json] = [
            {"type": "tool_use", "id": call.id, "name": name_of(call), "input": call.args}
            for call in message.tool_calls
        ]
        if in_this_turn and (given := self.target.unseal(message.provider_data).get("content")):
            return [block | calls.pop(0) if block["type"] == "tool_use" else block for block in given]
        words: list[Json] = [{"type": "text", "text": message.content}] if message.content.strip() else []
        return words + calls


def _tools(request: ModelRequest) -> list[Json]:
    """They are most of a request and the same in every turn, so they are what is marked for the cache."""
    tools: list[Json] = [
        {"name": tool.name, "description": tool.description, "input_schema": tool.parameters} for tool in request.tools
    ]
    if tools:
        tools[-1]["cache_control"] = {"type": "ephemeral"}
    return [*tools, _SEARCH] if request.web_search else tools


def _failed(message: ChatMessage) -> bool:
    try:
        result = json.loads(message.content)
    except ValueError:
        return False
    return isinstance(result, dict) and "error" in result
