"""A dialect asks one of a provider's APIs through its SDK. Here is what all of them share."""

import json
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from ....contexts.agent import Json, ModelRequest, ModelResponse, Source, ToolCall
from .sdk import Clients

if TYPE_CHECKING:
    from httpx2 import Response

T = TypeVar("T")


class Dialect(Protocol):
    async def complete(self, request: ModelRequest, clients: Clients) -> ModelResponse:
        """The SDKs validate nothing, so an answer of the wrong shape raises whatever reading it raises."""


class FaultWithin(Exception):
    """An error that came inside a 200."""


def raise_for(fault: object) -> None:
    if fault:
        raise FaultWithin(fault)


async def unstreamed(response: "Response") -> Json | None:
    """The whole answer of a server that was asked for a stream and gave none."""
    return json.loads(await response.aread()) if "json" in response.headers.get("content-type", "") else None


def typed(items: list[T]) -> list[T]:
    """The blocks of an answer, each of which must say what it is."""
    if not all(getattr(item, "type", None) for item in items):
        raise ValueError("a block has no type")
    return items


def as_sent(part: Any) -> Json:
    """An SDK's object as the JSON that it came from."""
    sent: Json = part.to_dict(mode="json", warnings=False)
    return sent


def read_call(name: object, arguments: object, id: object, provider_data: Any = None) -> ToolCall:
    """Arguments come as JSON text, as an object or blank. Any others are dropped, so that they are never sent back."""
    try:
        args = json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else arguments
        json.dumps(args, allow_nan=False)  # Python reads NaN and 1e999, which no server takes back
        malformed = not isinstance(args, dict | None)
    except (ValueError, RecursionError):
        args, malformed = None, True
    known_id = id if isinstance(id, str) else ""
    usable = args if isinstance(args, dict) else {}
    return ToolCall(str(name or ""), usable, known_id, provider_data=provider_data, malformed=malformed)


def read_sources(pages: Iterable[tuple[str | None, str | None]]) -> list[Source]:
    """From addresses and titles. A person may follow one, so only the web's are kept."""
    return [Source(url, title or "") for url, title in dict(pages).items() if url and re.match(r"https?://\S+$", url)]


def name_of(call: ToolCall) -> str:
    """A model may call a name that its own provider then refuses to see in the history."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", call.name)[:64] or "unnamed"


def arguments_of(call: ToolCall) -> str:
    return json.dumps(call.args, ensure_ascii=False, separators=(",", ":"), default=str)
