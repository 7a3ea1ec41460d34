"""A dialect turns a `ModelRequest` into a provider's JSON and back. Here is what all of them share."""

import json
import re
from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeAlias
from urllib.parse import urlsplit

from attrs import frozen
from pydantic import BaseModel, model_validator

from ....contexts.agent import Json, ModelRequest, ModelResponse, ToolCall

Post: TypeAlias = Callable[[str, Json], Awaitable[Json]]
"""Sends a body to a path under the provider's address. Gives a JSON object, or raises an `OutsideError`."""


class Dialect(Protocol):
    async def complete(self, request: ModelRequest, post: Post) -> ModelResponse:
        """Raises pydantic's `ValidationError` at an answer of the wrong shape."""


@frozen
class Target:
    """One model at one provider."""

    provider: str
    model: str
    address: str
    key_variables: tuple[str, ...]

    @property
    def facts(self) -> dict[str, str]:
        """What an error may say about it."""
        return {
            "provider": self.provider,
            "model": self.model,
            "host": urlsplit(self.address).netloc,
            "variables": " ou ".join(("COFRINHO_API_KEY", *self.key_variables[:1])),
        }

    def seal(self, payload: Json) -> Json | None:
        """As `provider_data`, marked with its maker: a signature is refused by any model but the one that made it."""
        return {"for": self._name, "payload": payload} if payload else None

    def unseal(self, provider_data: Any) -> Json:
        """What this model sealed, and nothing of any other's."""
        ours = isinstance(provider_data, dict) and provider_data.get("for") == self._name
        payload: Json = provider_data["payload"] if ours else {}
        return payload

    @property
    def _name(self) -> str:
        return f"{self.provider}:{self.model}"


class Received(BaseModel):
    """Part of a provider's answer, which the SDKs do not check. A null counts as left out."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: object) -> object:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data


def read_call(name: str, arguments: object, id: object, provider_data: Any = None) -> ToolCall:
    """Arguments come as JSON text, as an object or blank. Any others are dropped, so that they are never sent back."""
    try:
        args = json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else arguments
        json.dumps(args, allow_nan=False)  # Python reads NaN and 1e999, which no server takes back
        malformed = not isinstance(args, dict | None)
    except (ValueError, RecursionError):
        args, malformed = None, True
    known_id = id if isinstance(id, str) else ""
    usable = args if isinstance(args, dict) else {}
    return ToolCall(name, usable, known_id, provider_data=provider_data, malformed=malformed)


def name_of(call: ToolCall) -> str:
    """A model may call a name that its own provider then refuses to see in the history."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", call.name)[:64] or "unnamed"


def arguments_of(call: ToolCall) -> str:
    return json.dumps(call.args, ensure_ascii=False, separators=(",", ":"), default=str)
