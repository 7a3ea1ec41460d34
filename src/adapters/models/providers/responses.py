"""OpenAI's Responses API, used with nothing stored on its side."""

from typing import Any

from attrs import frozen
from pydantic import Field

from ....contexts.agent import ChatMessage, FinishReason, Json, ModelRequest, ModelResponse, Usage
from ....contexts.agent.messages import last_user_message
from .dialect import Post, Received, Target, arguments_of, name_of, read_call

_LIMIT = 8192


class _Part(Received):
    type: str
    text: str = ""


class _Item(Received):
    type: str
    content: list[_Part] = Field(default_factory=list)
    call_id: Any = None
    name: str = ""
    arguments: Any = None


class _Incomplete(Received):
    reason: str = ""


class _Usage(Received):
    input_tokens: int = 0
    output_tokens: int = 0


class _Response(Received):
    output: list[_Item]
    incomplete_details: _Incomplete | None = None
    usage: _Usage = _Usage()
    model: str = ""


@frozen
class Responses:
    target: Target

    async def complete(self, request: ModelRequest, post: Post) -> ModelResponse:
        body = await post("/responses", self._body(request))
        response = _Response.model_validate(body)
        parts = [part for item in response.output if item.type == "message" for part in item.content]
        calls = [
            read_call(item.name, item.arguments, item.call_id)
            for item in response.output
            if item.type == "function_call"
        ]
        return ModelResponse(
            "".join(part.text for part in parts).strip(),
            calls,
            finish_reason=_stopped(response, parts) or ("tool_calls" if calls else "stop"),
            usage=Usage(response.usage.input_tokens, response.usage.output_tokens),
            model=response.model or self.target.model,
            provider_data=self.target.seal({"output": body["output"]}) if calls else None,
        )

    def _body(self, request: ModelRequest) -> Json:
        start = last_user_message(request.messages)
        body: Json = {
            "model": self.target.model,
            "input": [item for place, each in enumerate(request.messages) for item in self._items(each, place > start)],
            "max_output_tokens": _LIMIT,
            "store": False,
            "include": ["reasoning.encrypted_content"],
        }
        # Strict, the default here, would have the model fill in every optional argument.
        tools: list[Json] = [
            {"type": "function", "name": tool.name, "description": tool.description}
            | {"parameters": tool.parameters, "strict": False}
            for tool in request.tools
        ]
        if request.web_search:
            tools.append({"type": "web_search"})
        if request.system:
            body["instructions"] = request.system
        if tools:
            body |= {"tools": tools, "tool_choice": "auto" if request.may_call_tools else "none"}
        return body

    def _items(self, message: ChatMessage, in_this_turn: bool) -> list[Json]:
        """Within a turn, what the model gave goes back in its order, with its calls as the loop repaired them."""
        if message.role == "tool":
            return [{"type": "function_call_output", "call_id": message.tool_call_id, "output": message.content}]
        calls: list[Json] = [
            {"type": "function_call", "call_id": call.id, "name": name_of(call), "arguments": arguments_of(call)}
            for call in message.tool_calls
        ]
        if in_this_turn and (given := self.target.unseal(message.provider_data).get("output")):
            return [item | calls.pop(0) if item["type"] == "function_call" else item for item in given]
        words: list[Json] = [{"role": message.role, "content": message.content}] if message.content else []
        return words + calls


def _stopped(response: _Response, parts: list[_Part]) -> FinishReason | None:
    if any(part.type == "refusal" for part in parts):
        return "refused"
    if response.incomplete_details is None:
        return None
    return "filtered" if response.incomplete_details.reason == "content_filter" else "length"
