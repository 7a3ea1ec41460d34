"""Chat Completions, the dialect of every provider but Anthropic, with the ways in which each departs from it."""

import re
from typing import Any

from attrs import evolve, field, frozen
from pydantic import Field

from ....contexts.agent import ChatMessage, FinishReason, Json, ModelRequest, ModelResponse, ToolCall, Usage
from .dialect import Post, Received, Target, arguments_of, name_of, read_call

# Google's stand-in for the signature of a call that another model, or the application, made.
_UNSIGNED = {"extra_content": {"google": {"thought_signature": "skip_thought_signature_validator"}}}
_OPAQUE = {"reasoning_details", "reasoning_content", "extra_content"}
_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)


class _Function(Received):
    name: str = ""
    arguments: Any = None


class _Call(Received):
    id: Any = None
    function: _Function
    extra_content: Any = None


class _Part(Received):
    text: str = ""


class _Message(Received):
    content: str | list[_Part] = ""
    refusal: str = ""
    tool_calls: list[_Call] = Field(default_factory=list)
    reasoning_details: Any = None
    reasoning_content: Any = None
    extra_content: Any = None


class _Choice(Received):
    message: _Message | None = None
    finish_reason: str = ""


class _Usage(Received):
    prompt_tokens: int = 0
    completion_tokens: int = 0
    total_tokens: int = 0


class _Completion(Received):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage = _Usage()
    model: str = ""


@frozen
class ChatCompletions:
    target: Target
    limit: int = 4096
    """Tokens that an answer may take, thinking included."""
    limit_field: str = "max_tokens"
    second_limit: int | None = None
    """For one more try after an empty answer, where thinking can use up the first limit."""
    tool_choice: bool = True
    """Whether the server obeys `tool_choice`. If not, the only way to forbid calls is to offer no tool."""
    signed_calls: bool = False
    """Whether the server refuses a round of calls that carries no thought signature."""
    search_tool: Json | None = None
    always: Json = field(factory=dict)
    """Sent with every request."""

    async def complete(self, request: ModelRequest, post: Post) -> ModelResponse:
        body = self._body(request)
        first = self._read(await post("/chat/completions", body))
        settled = first.content or first.tool_calls or first.finish_reason in ("filtered", "refused")
        if settled or self.second_limit is None:
            return first
        second = self._read(await post("/chat/completions", body | {self.limit_field: self.second_limit}))
        return evolve(second, usage=first.usage + second.usage)

    def _body(self, request: ModelRequest) -> Json:
        system = [{"role": "system", "content": request.system}] if request.system else []
        messages = [self._message(each) for each in request.messages if each.content or each.tool_calls]
        body = {"model": self.target.model, "messages": system + messages, self.limit_field: self.limit} | self.always
        tools: list[Json] = [
            {
                "type": "function",
                "function": {"name": tool.name, "description": tool.description, "parameters": tool.parameters},
            }
            for tool in request.tools
        ]
        if request.web_search and self.search_tool:
            tools.append(self.search_tool)
        if tools and request.may_call_tools:
            return body | {"tools": tools}
        if tools and self.tool_choice:
            return body | {"tools": tools, "tool_choice": "none"}
        return body

    def _message(self, message: ChatMessage) -> Json:
        sent: Json = {"role": message.role, "content": message.content} | self.target.unseal(message.provider_data)
        if message.role == "tool":
            return sent | {"tool_call_id": message.tool_call_id}
        if not message.tool_calls:
            return sent
        calls = [self._call(call) for call in message.tool_calls]
        if self.signed_calls and not any("extra_content" in call for call in calls):
            calls[0] |= _UNSIGNED
        return sent | {"content": message.content or None, "tool_calls": calls}

    def _call(self, call: ToolCall) -> Json:
        function = {"name": name_of(call), "arguments": arguments_of(call)}
        return {"id": call.id, "type": "function", "function": function} | self.target.unseal(call.provider_data)

    def _read(self, body: Json) -> ModelResponse:
        completion = _Completion.model_validate(body)
        choice, used = completion.choices[0], completion.usage
        stopped = _stopped(choice)
        # Only an answer that was stopped may come with no message.
        message = _Message.model_validate(choice.message or ({} if stopped else None))
        calls = [
            read_call(call.function.name, call.function.arguments, call.id, self._opaque(call))
            for call in message.tool_calls
        ]
        return ModelResponse(
            _words(message),
            calls,
            finish_reason=stopped or ("tool_calls" if calls else "stop"),
            # Gemini counts its thinking in the total alone.
            usage=Usage(used.prompt_tokens, max(used.completion_tokens, used.total_tokens - used.prompt_tokens)),
            model=completion.model or self.target.model,
            provider_data=self._opaque(message),
        )

    def _opaque(self, part: Received) -> Json | None:
        return self.target.seal({key: value for key, value in part if key in _OPAQUE and value is not None})


def _stopped(choice: _Choice) -> FinishReason | None:
    if choice.message and choice.message.refusal:
        return "refused"
    if choice.finish_reason.startswith("content_filter"):  # Gemini appends the filter's name
        return "filtered"
    return "length" if choice.finish_reason == "length" else None


def _words(message: _Message) -> str:
    """Without the thinking that local models leak, which may lack its opening tag or its closing one."""
    text = message.content if isinstance(message.content, str) else "".join(part.text for part in message.content)
    return _THOUGHT.sub("", text).rpartition("</think>")[2].strip()
