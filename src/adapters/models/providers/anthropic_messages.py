"""Anthropic's Messages API."""

import json
from itertools import groupby
from typing import TYPE_CHECKING, cast

from attrs import frozen

from ....contexts.agent import ChatMessage, FinishReason, Json, ModelRequest, ModelResponse, Usage
from ....contexts.agent.messages import last_user_message
from .dialect import as_sent, name_of, raise_for, read_call, read_sources, typed, unstreamed
from .sdk import Clients
from .target import Target

if TYPE_CHECKING:
    from anthropic.types import ContentBlock, Message, MessageParam, ToolUnionParam

_LIMIT = 8192
_MAX_PAUSES = 3
_STOPPED: dict[str | None, FinishReason] = {
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "pause_turn": "length",
    "refusal": "refused",
}


@frozen
class AnthropicMessages:
    target: Target

    async def complete(self, request: ModelRequest, clients: Clients) -> ModelResponse:
        """A long web search pauses, and goes on when what it has so far is sent back."""
        blocks: list[ContentBlock] = []
        usage = Usage()
        for _ in range(_MAX_PAUSES + 1):
            so_far = [{"role": "assistant", "content": [as_sent(block) for block in blocks]}] if blocks else []
            reply = await self._ask(cast("list[MessageParam]", self._messages(request) + so_far), request, clients)
            raise_for(getattr(reply, "error", None))
            blocks, usage = blocks + typed(reply.content), usage + _usage(reply)
            if reply.stop_reason != "pause_turn":
                break
        calls = [read_call(block.name, block.input, block.id) for block in blocks if block.type == "tool_use"]
        texts = [block for block in blocks if block.type == "text"]
        cited = [page for block in texts for page in block.citations or () if page.type == "web_search_result_location"]
        worth_keeping = calls and len(calls) + len(texts) < len(blocks)
        return ModelResponse(
            "".join(block.text for block in texts).strip(),
            calls,
            finish_reason=_STOPPED.get(reply.stop_reason, "tool_calls" if calls else "stop"),
            usage=usage,
            model=reply.model or self.target.model,
            provider_data=self.target.seal({"content": [as_sent(block) for block in blocks]})
            if worth_keeping
            else None,
            sources=read_sources((page.url, page.title) for page in cited),
        )

    async def _ask(self, messages: "list[MessageParam]", request: ModelRequest, clients: Clients) -> "Message":
        from anthropic import omit
        from anthropic.types import Message

        tools, api = _tools(request), clients.anthropic.messages
        options: Json = {
            "system": request.system or omit,
            "tools": tools or omit,
            "tool_choice": {"type": "none"} if tools and not request.may_call_tools else omit,
            "workspace_id": self.target.workspace or omit,
            "extra_body": self.target.sampling,
        }
        model, limit = self.target.model, self.target.max_tokens or _LIMIT
        if request.on_text is None:
            return await api.create(model=model, max_tokens=limit, messages=messages, stream=False, **options)
        async with api.stream(model=model, max_tokens=limit, messages=messages, **options) as stream:
            if (whole := await unstreamed(stream.response)) is not None:
                return Message.construct(**whole)
            async for text in stream.text_stream:
                request.on_text(text)
            reply = await stream.get_final_message()
        if reply.stop_reason is None:
            raise ConnectionError("the stream ended before the answer did")
        return cast("Message", reply)

    def _messages(self, request: ModelRequest) -> list[Json]:
        """Roles must alternate, so the results of a round, and any words after them, make one user message."""
        start = last_user_message(request.messages)
        blocks = [
            ("assistant" if message.role == "assistant" else "user", block)
            for place, message in enumerate(request.messages)
            for block in self._blocks(message, place > start)
        ]
        return [
            {"role": role, "content": [block for _, block in run]}
            for role, run in groupby(blocks, key=lambda pair: pair[0])
        ]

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


def _usage(reply: "Message") -> Usage:
    if not (used := reply.usage):
        return Usage()
    given = (used.input_tokens, used.cache_creation_input_tokens, used.cache_read_input_tokens)
    return Usage(sum(filter(None, given)), used.output_tokens or 0)


def _tools(request: ModelRequest) -> "list[ToolUnionParam]":
    """They are most of a request and the same in every turn, so they are what is marked for the cache."""
    tools: list[ToolUnionParam] = [
        {"name": tool.name, "description": tool.description, "input_schema": tool.parameters} for tool in request.tools
    ]
    if tools:
        tools[-1]["cache_control"] = {"type": "ephemeral"}
    if request.web_search:
        tools.append({"type": "web_search_20250305", "name": "web_search", "max_uses": 5})
    return tools


def _failed(message: ChatMessage) -> bool:
    try:
        result = json.loads(message.content)
    except ValueError:
        return False
    return isinstance(result, dict) and "error" in result
