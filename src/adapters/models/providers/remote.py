"""A model behind HTTP: a dialect, the SDKs to carry it, one layer of retries and one deadline."""

import asyncio
import json
from collections.abc import Callable
from importlib import import_module
from typing import TypeAlias

from attrs import evolve, field, frozen

from ....contexts.agent import ChatMessage, ModelRequest, ModelResponse
from ....shared import CofrinhoError
from .dialect import Dialect
from .errors import ThinkingRefused, TimedOut
from .failures import Failure, failure_of
from .sdk import Clients
from .target import Target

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

    @property
    def name(self) -> str:
        return self.target.name

    async def complete(self, request: ModelRequest) -> ModelResponse:
        await asyncio.to_thread(import_module, self.sdk)  # a second or so, which other chats need not wait
        deadline = asyncio.get_running_loop().time() + self.timeout
        try:
            async with asyncio.timeout_at(deadline), Clients(self.target, await asyncio.to_thread(self.key)) as clients:
                return await self._retrying(_sendable(request), clients, deadline)
        except TimeoutError:
            raise TimedOut(**self.target.facts, seconds=f"{self.timeout:g}".replace(".", ",")) from None

    async def _retrying(self, request: ModelRequest, clients: Clients, deadline: float) -> ModelResponse:
        """A wait longer than a person would sit through is reported at once, and not slept."""
        pauses = list(_PAUSES)
        while isinstance(outcome := await self._attempt(request, clients), Failure):
            bare = tuple(map(_bare, request.messages))
            if isinstance(outcome.error, ThinkingRefused) and bare != request.messages:
                # Thinking is stored with the chat, so one refused signature would otherwise end that chat for good.
                request = evolve(request, messages=bare)
                continue
            if not (outcome.passing and pauses):
                raise outcome.error
            pause = pauses.pop(0)
            wait = pause if outcome.wait is None else outcome.wait
            if wait > min(_LONGEST_WAIT, deadline - asyncio.get_running_loop().time()):
                raise outcome.error
            await asyncio.sleep(wait)
            request = evolve(request, on_text=None)  # or the start of a stream that broke would be told twice
        return outcome

    async def _attempt(self, request: ModelRequest, clients: Clients) -> ModelResponse | Failure:
        """A failure is given, not raised: an SDK's exception holds the request and the body, and must not chain."""
        try:
            return await self.dialect.complete(request, clients)
        except CofrinhoError:
            raise
        except Exception as error:
            return failure_of(error, self.target)


def _bare(message: ChatMessage) -> ChatMessage:
    calls = [evolve(call, provider_data=None) for call in message.tool_calls]
    return evolve(message, tool_calls=calls, provider_data=None)


def _sendable(request: ModelRequest) -> ModelRequest:
    """Half of a surrogate pair, once in a chat, must not fail every later request."""
    text = json.dumps([request.system, *(each.to_json() for each in request.messages)], ensure_ascii=False, default=str)
    system, *messages = json.loads(text.encode(errors="replace"))
    return evolve(request, system=system, messages=tuple(map(ChatMessage.from_json, messages)))
