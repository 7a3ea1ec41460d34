"""The messages of a conversation, in a form that belongs to no provider."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeAlias

from attrs import asdict, field, frozen

from ...shared import searchable, words

Json: TypeAlias = dict[str, Any]
"""A JSON object."""


def failed(result: Json) -> bool:
    return bool(result.get("error"))


def _or_empty(args: Json | None) -> Json:
    return args or {}


@frozen
class ToolCall:
    """A model's request to run a tool."""

    name: str
    args: Json = field(factory=dict, converter=_or_empty)
    id: str = ""
    provider_data: Any = field(default=None, kw_only=True)
    """Opaque JSON that the provider wants back untouched."""
    malformed: bool = field(default=False, kw_only=True)
    """The model's arguments were not a JSON object. `args` is then empty, and the tool is not run."""


@frozen
class ChatMessage:
    """One message of a conversation: a person's, the assistant's, or a tool's result."""

    role: Literal["user", "assistant", "tool"]
    content: str = ""
    tool_calls: tuple[ToolCall, ...] = field(default=(), converter=tuple[ToolCall, ...], kw_only=True)
    tool_call_id: str | None = field(default=None, kw_only=True)
    tool_name: str | None = field(default=None, kw_only=True)
    provider_data: Any = field(default=None, kw_only=True)
    """Opaque JSON that the provider wants back untouched."""
    waiting: Json | None = field(default=None, kw_only=True)
    """On a reply of a bare `AgentChat`: the calls that wait for a yes, and whose. It is sent to no provider."""

    @classmethod
    def user(cls, content: str) -> "ChatMessage":
        return cls("user", content)

    @classmethod
    def assistant(
        cls, content: str = "", *, tool_calls: Iterable[ToolCall] = (), provider_data: Any = None
    ) -> "ChatMessage":
        return cls("assistant", content, tool_calls=tool_calls, provider_data=provider_data)

    @classmethod
    def tool(cls, call: ToolCall, result: Json) -> "ChatMessage":
        content = json.dumps(result, ensure_ascii=False, separators=(",", ":"))
        return cls("tool", content, tool_call_id=call.id, tool_name=call.name)

    @property
    def result(self) -> Json:
        """What a `tool` message carries."""
        result: Json = json.loads(self.content)
        return result

    def holds(self, phrase: str) -> bool:
        """Whether these whole words are in its text, its result or its calls, whatever their case or accents."""
        calls = json.dumps([call.args for call in self.tool_calls], ensure_ascii=False, default=str)
        text = f"{self.content} {calls}".replace("\\n", " ").replace("\\t", " ")
        return searchable(phrase) in searchable(text) if words(phrase) else phrase in text

    def to_json(self) -> Json:
        return asdict(self, filter=lambda attribute, value: value != attribute.default)

    @classmethod
    def from_json(cls, data: Json) -> "ChatMessage":
        fields: Json = data | {"tool_calls": [ToolCall(**call) for call in data.get("tool_calls", ())]}
        return cls(**fields)


def last_user_message(messages: Sequence[ChatMessage]) -> int:
    return max((index for index, message in enumerate(messages) if message.role == "user"), default=0)
