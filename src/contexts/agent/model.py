"""The `LanguageModel` port: all that the agent knows of any model."""

from typing import Any, Literal, Protocol

from attrs import field, frozen

from .messages import ChatMessage, ToolCall
from .situation import Situation
from .tool import Declaration

FinishReason = Literal["stop", "tool_calls", "length", "filtered", "refused"]


@frozen
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(self.input_tokens + other.input_tokens, self.output_tokens + other.output_tokens)


@frozen(kw_only=True)
class ModelRequest:
    system: str = ""
    messages: tuple[ChatMessage, ...]
    tools: tuple[Declaration, ...] = ()
    """Each has a `name`, a `description` and `parameters`, a JSON schema that every provider takes."""
    may_call_tools: bool = True
    """False on the last round: the tools stay described, but the model must answer in words."""
    situation: Situation = field(factory=Situation)
    """The facts at the end of `system`, as data."""
    web_search: bool = False
    """Let the model use its provider's own web search, where there is one."""


@frozen
class ModelResponse:
    content: str = ""
    tool_calls: tuple[ToolCall, ...] = field(default=(), converter=tuple[ToolCall, ...])
    finish_reason: FinishReason = field(default="stop", kw_only=True)
    usage: Usage = field(default=Usage(), kw_only=True)
    model: str = field(default="", kw_only=True)
    provider_data: Any = field(default=None, kw_only=True)


class LanguageModel(Protocol):
    async def complete(self, request: ModelRequest) -> ModelResponse: ...
