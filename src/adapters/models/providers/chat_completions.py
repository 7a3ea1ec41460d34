"""Chat Completions, the dialect of every provider but Anthropic, with the ways in which each departs from it."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, cast

from attrs import evolve, field, frozen

from ....contexts.agent import ChatMessage, FinishReason, Json, ModelRequest, ModelResponse, ToolCall, Usage
from .chunks import gathered, without_thoughts
from .dialect import arguments_of, name_of, raise_for, read_call, read_sources
from .sdk import Clients
from .target import Target

if TYPE_CHECKING:
    from openai.types.chat import ChatCompletion, ChatCompletionMessageParam, ChatCompletionToolUnionParam
    from openai.types.chat.chat_completion import Choice

# Google's stand-in for the signature of a call that another model, or the application, made.
_UNSIGNED = {"extra_content": {"google": {"thought_signature": "skip_thought_signature_validator"}}}
# Kimi reads the tool's name from such an id. Other providers refuse it, so the chat keeps a plain one beside it.
_TELLING_ID = re.compile(r"functions\.[\w-]{1,64}:\d{1,6}")


@frozen
class ChatCompletions:
    target: Target
    limit: int = 4096
    """Tokens that an answer may take, thinking included, unless the target says."""
    limit_field: str = "max_tokens"
    second_limit: int | None = None
    """For one more try after an empty answer, where thinking can use up the first limit."""
    tool_choice: bool = True
    """Whether the server obeys `tool_choice`. If not, the only way to forbid calls is to offer no tool."""
    signed_calls: bool = False
    """Whether the server refuses a round of calls that carries no thought signature."""
    opaque: tuple[str, ...] = ("reasoning_details", "reasoning_content", "extra_content")
    """The fields of a message or a call that go back as they came."""
    search_tool: Json | None = None
    always: Json = field(factory=dict)
    """Sent with every request."""

    async def complete(self, request: ModelRequest, clients: Clients) -> ModelResponse:
        first = await self._ask(request, clients, self.target.max_tokens or self.limit)
        settled = first.content or first.tool_calls or first.finish_reason in ("filtered", "refused")
        if settled or self.second_limit is None or self.target.max_tokens:
            return first
        second = await self._ask(request, clients, self.second_limit)
        return evolve(second, usage=first.usage + second.usage)

    async def _ask(self, request: ModelRequest, clients: Clients, limit: int) -> ModelResponse:
        create, messages = clients.openai.chat.completions.create, self._messages(request)
        options: Json = {self.limit_field: limit, "extra_body": self.always}
        options |= self.target.sampling | self._tools(request)
        if request.on_text is None:
            completion = await create(model=self.target.model, messages=messages, stream=False, **options)
        else:
            stream = await create(
                model=self.target.model,
                messages=messages,
                stream=True,
                stream_options={"include_usage": True},
                **options,
            )
            completion = await gathered(stream, request.on_text)
        return self._read(completion, request.web_search)

    def _tools(self, request: ModelRequest) -> Json:
        tools: list[ChatCompletionToolUnionParam] = [
            {
                "type": "function",
                "function": {"name": tool.name, "description": tool.description, "parameters": tool.parameters},
            }
            for tool in request.tools
        ]
        if request.web_search and self.search_tool:
            tools.append(cast("ChatCompletionToolUnionParam", self.search_tool))
        if tools and request.may_call_tools:
            return {"tools": tools}
        return {"tools": tools, "tool_choice": "none"} if tools and self.tool_choice else {}

    def _messages(self, request: ModelRequest) -> "list[ChatCompletionMessageParam]":
        system = [{"role": "system", "content": request.system}] if request.system else []
        id_of = self._ids(request.messages)
        messages = [self._message(each, id_of) for each in request.messages if each.content or each.tool_calls]
        return cast("list[ChatCompletionMessageParam]", system + messages)  # with fields that only others have

    def _ids(self, messages: Sequence[ChatMessage]) -> Callable[[Any], str]:
        """From a call's id in the chat to the one that this model gave it, if it gave that to no later call."""
        calls = [call for message in messages for call in message.tool_calls]
        ours = {self.target.unseal(call.provider_data).get("id", call.id): call.id for call in calls}
        theirs = {kept: given for given, kept in ours.items()}
        return lambda id: theirs.get(id, id)

    def _message(self, message: ChatMessage, id_of: Callable[[Any], str]) -> Json:
        sent: Json = {"role": message.role, "content": message.content} | self.target.unseal(message.provider_data)
        if message.role == "tool":
            return sent | {"tool_call_id": id_of(message.tool_call_id)}
        if not message.tool_calls:
            return sent
        calls = [self._call(call) | {"id": id_of(call.id)} for call in message.tool_calls]
        if self.signed_calls and not any("extra_content" in call for call in calls):
            calls[0] |= _UNSIGNED
        return sent | {"content": message.content or None, "tool_calls": calls}

    def _call(self, call: ToolCall) -> Json:
        function = {"name": name_of(call), "arguments": arguments_of(call)}
        return {"type": "function", "function": function} | self.target.unseal(call.provider_data)

    def _read(self, completion: "ChatCompletion", searching: bool) -> ModelResponse:
        raise_for(getattr(completion, "error", None))
        choice, used = completion.choices[0], completion.usage
        raise_for(getattr(choice, "error", None) or str(choice.finish_reason) == "error")  # beside partial text
        # Gemini counts its thinking in the total alone.
        given = (used and used.prompt_tokens) or 0
        usage = Usage(given, max(used.completion_tokens or 0, (used.total_tokens or 0) - given) if used else 0)
        model, stopped, message = completion.model or self.target.model, _stopped(choice), choice.message
        if stopped and not message:
            return ModelResponse(finish_reason=stopped, usage=usage, model=model)
        calls = [self._read_call(call) for call in message.tool_calls or ()]
        cited = [each.url_citation for each in message.annotations or () if searching and each.type == "url_citation"]
        return ModelResponse(
            without_thoughts(message.content).strip(),
            calls,
            finish_reason=stopped or ("tool_calls" if calls else "stop"),
            usage=usage,
            model=model,
            provider_data=self.target.seal(self._opaque(message)),
            sources=read_sources((page.url, page.title) for page in cited),
        )

    def _read_call(self, call: Any) -> ToolCall:
        kept = self._opaque(call) | ({"id": call.id} if _TELLING_ID.fullmatch(str(call.id)) else {})
        return read_call(call.function.name, call.function.arguments, call.id, self.target.seal(kept))

    def _opaque(self, part: object) -> Json:
        return {name: value for name in self.opaque if (value := getattr(part, name, None)) is not None}


def _stopped(choice: "Choice") -> FinishReason | None:
    if choice.message and choice.message.refusal:
        return "refused"
    if (choice.finish_reason or "").startswith("content_filter"):  # Gemini appends the filter's name
        return "filtered"
    return "length" if choice.finish_reason == "length" else None
