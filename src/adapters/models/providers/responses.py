"""OpenAI's Responses API, used with nothing stored on its side."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from attrs import frozen

from ....contexts.agent import ChatMessage, FinishReason, Json, ModelRequest, ModelResponse, Usage
from ....contexts.agent.messages import last_user_message
from .dialect import arguments_of, as_sent, name_of, raise_for, read_call, read_sources, typed, unstreamed
from .sdk import Clients
from .target import Target

if TYPE_CHECKING:
    from openai import AsyncStream
    from openai.types.responses import Response, ResponseStreamEvent, ToolParam
    from openai.types.responses.response_create_params import ResponseCreateParamsBase

_LIMIT = 8192


@frozen
class Responses:
    target: Target

    async def complete(self, request: ModelRequest, clients: Clients) -> ModelResponse:
        create, options = clients.openai.responses.create, self._options(request)
        if request.on_text is None:
            return self._read(await create(**options))
        return self._read(await _gathered(await create(**options, stream=True), request.on_text))

    def _read(self, response: "Response") -> ModelResponse:
        """Commentary is what the model says on its way, and no part of the answer."""
        raise_for(response.error and as_sent(response.error))
        output, used = typed(response.output), response.usage
        parts = [
            part for item in output if item.type == "message" and item.phase != "commentary" for part in item.content
        ]
        texts = [part for part in parts if part.type == "output_text"]
        calls = [read_call(item.name, item.arguments, item.call_id) for item in output if item.type == "function_call"]
        cited = [note for part in texts for note in part.annotations or () if note.type == "url_citation"]
        return ModelResponse(
            "".join(part.text for part in texts).strip(),
            calls,
            finish_reason=_stopped(response, len(texts) < len(parts)) or ("tool_calls" if calls else "stop"),
            usage=Usage(used.input_tokens or 0, used.output_tokens or 0) if used else Usage(),
            model=response.model or self.target.model,
            provider_data=self.target.seal({"output": [as_sent(item) for item in output]}) if calls else None,
            sources=read_sources((page.url, page.title) for page in cited),
        )

    def _options(self, request: ModelRequest) -> "ResponseCreateParamsBase":
        start = last_user_message(request.messages)
        items = [item for place, each in enumerate(request.messages) for item in self._items(each, place > start)]
        options: ResponseCreateParamsBase = {
            "model": self.target.model,
            "input": cast(Any, items),
            "max_output_tokens": self.target.max_tokens or _LIMIT,
            "store": False,
            "include": ["reasoning.encrypted_content"],
        }
        # Strict, the default here, would have the model fill in every optional argument.
        tools: list[ToolParam] = [
            {
                "type": "function",
                "name": tool.name,
                "description": tool.description,
                "parameters": tool.parameters,
                "strict": False,
            }
            for tool in request.tools
        ]
        if request.web_search:
            tools.append({"type": "web_search"})
        if request.system:
            options["instructions"] = request.system
        if self.target.temperature is not None:
            options["temperature"] = self.target.temperature
        if tools:
            options["tools"], options["tool_choice"] = tools, "auto" if request.may_call_tools else "none"
        return options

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
        phase = {"phase": "commentary" if calls else "final_answer"} if message.role == "assistant" else {}
        words: list[Json] = [{"role": message.role, "content": message.content} | phase] if message.content else []
        return words + calls


async def _gathered(stream: "AsyncStream[ResponseStreamEvent]", on_text: Callable[[str], None]) -> "Response":
    from openai.types.responses import Response

    async with stream:
        if (whole := await unstreamed(stream.response)) is not None:
            return Response.construct(**whole)
        answering = False
        async for event in stream:
            if event.type == "response.output_item.added":
                answering = event.item.type == "message" and event.item.phase != "commentary"
            elif event.type == "response.output_text.delta" and answering:
                on_text(event.delta)
            elif event.type == "error":
                raise_for(as_sent(event))
            elif event.type in ("response.completed", "response.incomplete", "response.failed"):
                return event.response
    raise ConnectionError("the stream ended before the answer did")


def _stopped(response: "Response", refused: bool) -> FinishReason | None:
    if refused:
        return "refused"
    if response.incomplete_details is None:
        return None
    return "filtered" if response.incomplete_details.reason == "content_filter" else "length"
