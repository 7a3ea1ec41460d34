"""The `LanguageModel` port: all that the agent knows of any model."""

from collections.abc import Callable
from typing import Any, Literal, Protocol

from attrs import Factory, field, frozen

from .messages import ChatMessage, ToolCall, last_user_message
from .situation import Situation
from .tool import Declaration
from .usage import Source, Usage, WindowUse

FinishReason = Literal["stop", "tool_calls", "length", "filtered", "refused"]
"""Why a model stopped. After the last three, none of its calls is run."""


@frozen(kw_only=True)
class ModelRequest:
    """All that a model is given for one answer."""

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
    turn_start: int = Factory(lambda request: last_user_message(request.messages), takes_self=True)
    """The index in `messages` of the user's message that is being answered."""
    on_text: Callable[[str], None] | None = field(default=None, eq=False, repr=False)
    """Set when somebody watches the reply grow. A model may call it, on the event loop, with each piece of its text."""


def _or_empty(text: str | None) -> str:
    return text or ""


@frozen
class ModelResponse:
    """A model's answer: words, calls, or both."""

    content: str = field(default="", converter=_or_empty)
    tool_calls: tuple[ToolCall, ...] = field(default=(), converter=tuple[ToolCall, ...])
    finish_reason: FinishReason = field(default="stop", kw_only=True)
    usage: Usage = field(default=Usage(), kw_only=True)
    model: str = field(default="", kw_only=True)
    provider_data: Any = field(default=None, kw_only=True)
    window: WindowUse | None = field(default=None, kw_only=True)
    sources: tuple[Source, ...] = field(default=(), converter=tuple[Source, ...], kw_only=True)
    """What the provider's web search found. With none, no search counts as having happened."""
    templated: bool = field(default=False, kw_only=True)
    """Code wrote the text, and no language model, so there is nothing to check it for."""
    withdraws: tuple[int, ...] = field(default=(), kw_only=True)
    """The places, from 1, of the waiting calls that the person no longer wants."""


class LanguageModel(Protocol):
    """Any model, hosted, local or scripted. A failure of its provider is a `CofrinhoError` or an `OSError`."""

    async def complete(self, request: ModelRequest) -> ModelResponse: ...
