"""The `LanguageModel` port: all that the agent knows of any model."""

from typing import Any, Literal, Protocol

from attrs import field, frozen

from .messages import ChatMessage, ToolCall
from .situation import Situation
from .tool import Declaration
from .usage import Usage, WindowUse

FinishReason = Literal["stop", "tool_calls", "length", "filtered", "refused"]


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
    turn_start: int = field()
    """The index in `messages` of the user's message that is being answered."""

    @turn_start.default
    def _last_user_message(self) -> int:
        return max((index for index, message in enumerate(self.messages) if message.role == "user"), default=0)


@frozen
class ModelResponse:
    content: str = ""
    tool_calls: tuple[ToolCall, ...] = field(default=(), converter=tuple[ToolCall, ...])
    finish_reason: FinishReason = field(default="stop", kw_only=True)
    usage: Usage = field(default=Usage(), kw_only=True)
    model: str = field(default="", kw_only=True)
    provider_data: Any = field(default=None, kw_only=True)
    window: WindowUse | None = field(default=None, kw_only=True)


class LanguageModel(Protocol):
    async def complete(self, request: ModelRequest) -> ModelResponse: ...
