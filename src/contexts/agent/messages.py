"""The messages of a conversation, in a form that belongs to no provider."""

import json
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from attrs import asdict, field, frozen

from ...shared import fold

Json: TypeAlias = dict[str, Any]


@frozen
class ToolCall:
    name: str
    args: Json = field(factory=dict)
    id: str = ""
    provider_data: Any = field(default=None, kw_only=True)
    """Opaque JSON that the provider wants back untouched."""
    malformed: bool = field(default=False, kw_only=True)
    """The model's arguments were not a JSON object. `args` is then empty, and the tool is not run."""


@frozen
class ChatMessage:
    role: Literal["user", "assistant", "tool"]
    content: str = ""
    tool_calls: tuple[ToolCall, ...] = field(default=(), converter=tuple[ToolCall, ...], kw_only=True)
    tool_call_id: str | None = field(default=None, kw_only=True)
    tool_name: str | None = field(default=None, kw_only=True)
    provider_data: Any = field(default=None, kw_only=True)
    """Opaque JSON that the provider wants back untouched."""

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

    def holds(self, words: str) -> bool:
        """Whether the words are in its text, its result or its calls, whatever their case or accents."""
        calls = json.dumps([call.args for call in self.tool_calls], ensure_ascii=False, default=str)
        escaped = json.dumps(words, ensure_ascii=False)[1:-1]
        return any(fold(form) in fold(self.content + calls) for form in (words, escaped))

    def to_json(self) -> Json:
        return asdict(self, filter=lambda attribute, value: value != attribute.default)

    @classmethod
    def from_json(cls, data: Json) -> "ChatMessage":
        fields: Json = data | {"tool_calls": [ToolCall(**call) for call in data.get("tool_calls", ())]}
        return cls(**fields)
