"""A model behind HTTP: a dialect, an SDK to carry it, one layer of retries and one deadline."""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TypeAlias

from attrs import evolve, field, frozen
from pydantic import ValidationError

from ....contexts.agent import ChatMessage, Json, ModelRequest, ModelResponse
from .dialect import Dialect, Post, Target
from .errors import BadResponse, ThinkingRefused, TimedOut
from .failures import Failure
from .sdk import SdkClient

KeySource: TypeAlias = Callable[[], str]

_PAUSES = (0.5, 1.5)
_LONGEST_WAIT = 10


@frozen
class RemoteModel:
    """It holds no connection between requests, so any thread and any event loop may use it."""

    target: Target
    dialect: Dialect = field(repr=False)
    sdk: str
    key: KeySource = field(repr=False)
    timeout: float
    """Seconds for one `complete`, with all its retries."""

    async def complete(self, request: ModelRequest) -> ModelResponse:
        sdk = await asyncio.to_thread(import_module, self.sdk)  # a second or so, which other chats need not wait
        deadline = asyncio.get_running_loop().time() + self.timeout
        try:
            async with asyncio.timeout_at(deadline):
                key = await asyncio.to_thread(self.key)
                async with SdkClient(sdk, self.target, key) as client:
                    return await self._answer(request, partial(_post, client, deadline))
        except TimeoutError:
            raise TimedOut(**self.target.facts, seconds=f"{self.timeout:g}".replace(".", ",")) from None
        except ValidationError:
            raise BadResponse(**self.target.facts) from None

    async def _answer(self, request: ModelRequest, post: Post) -> ModelResponse:
        """Thinking is stored with the chat, so one refused signature would otherwise end that chat for good."""
        try:
            return await self.dialect.complete(request, post)
        except ThinkingRefused:
            return await self.dialect.complete(evolve(request, messages=tuple(map(_bare, request.messages))), post)


def _bare(message: ChatMessage) -> ChatMessage:
    calls = [evolve(call, provider_data=None) for call in message.tool_calls]
    return evolve(message, tool_calls=calls, provider_data=None)


async def _post(client: SdkClient, deadline: float, path: str, body: Json) -> Json:
    """A wait longer than a person would sit through is reported at once, and not slept."""
    # "replace": half of a surrogate pair, once in a chat, must not fail every later request.
    content = json.dumps(body, ensure_ascii=False, separators=(",", ":"), default=str).encode(errors="replace")
    pauses = list(_PAUSES)
    while isinstance(outcome := await client.post(path, content), Failure):
        if not (outcome.passing and pauses):
            raise outcome.error
        pause = pauses.pop(0)
        wait = pause if outcome.wait is None else outcome.wait
        if wait > min(_LONGEST_WAIT, deadline - asyncio.get_running_loop().time()):
            raise outcome.error
        await asyncio.sleep(wait)
    return outcome
