"""A streamed chat completion, put back together.

The SDK's own accumulator needs an `index` on every call, which Gemini leaves out, and joins the ids and
signatures that some servers repeat in each chunk.
"""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ....contexts.agent import Json
from .dialect import as_sent, raise_for, unstreamed

if TYPE_CHECKING:
    from openai import AsyncStream
    from openai.types.chat import ChatCompletion, ChatCompletionChunk

_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)
_IN_PIECES = {"content", "refusal", "reasoning", "reasoning_content", "arguments", "text", "summary"}


def without_thoughts(content: Any) -> str:
    """A message's text without the thinking that local models leak, which may lack either of its tags."""
    text = "".join(part.get("text", "") for part in content) if isinstance(content, list) else content or ""
    return _THOUGHT.sub("", text).rpartition("</think>")[2]


async def gathered(stream: "AsyncStream[ChatCompletionChunk]", on_text: Callable[[str], None]) -> "ChatCompletion":
    from openai.types.chat import ChatCompletion

    async with stream:
        if (whole := await unstreamed(stream.response)) is not None:
            return ChatCompletion.construct(**whole)
        whole, message, finish, told = {}, dict[str, Any](), None, ""
        async for chunk in stream:
            whole |= {key: value for key, value in as_sent(chunk).items() if value}
            for choice in whole.pop("choices", ()):
                raise_for(choice.get("error"))
                finish = choice.get("finish_reason") or finish
                _merge(message, choice.get("delta") or {})
            text = without_thoughts(message.get("content")).partition("<")[0]  # which may be opening a thought
            if len(text) > len(told) and text.startswith(told):
                on_text(text.removeprefix(told))
                told = text
    if finish is None:
        raise ConnectionError("the stream ended before the answer did")
    return ChatCompletion.construct(**whole, choices=[{"message": message, "finish_reason": finish}])


def _merge(whole: Json, delta: Json) -> None:
    for key, value in delta.items():
        if isinstance(value, list):
            for item in value:
                _merge(_item_for(whole.setdefault(key, []), item), item)
        elif isinstance(value, dict):
            _merge(whole.setdefault(key, {}), value)
        elif key in _IN_PIECES and isinstance(value, str):
            whole[key] = whole.get(key, "") + value
        elif value not in (None, ""):
            whole[key] = value


def _item_for(items: list[Json], piece: Json) -> Json:
    """The item that a piece goes on with, or a new one. Some servers give every call the index 0, or none."""
    same = next((item for item in reversed(items) if "index" in piece and item.get("index") == piece["index"]), None)
    if same is None or any(piece.get(key) and same.get(key, piece[key]) != piece[key] for key in ("id", "type")):
        items.append(same := {})
    return same
