"""The `Channel` port: a way for messages to reach the household, such as a terminal or Telegram."""

from collections.abc import Awaitable, Callable, Collection
from typing import Protocol, TypeAlias

from attrs import frozen

from ..contexts.agent import Answer


@frozen
class Incoming:
    text: str
    chat_id: str
    member: str | None = None
    message_id: str | None = None
    """Set it if the transport may deliver a message twice: the second delivery then changes nothing."""
    shown: Collection[str] | None = None
    """For a button: the ids of the calls that it showed. If others wait by now, the message is refused."""


Receive: TypeAlias = Callable[[Incoming], Awaitable[None]]


class Channel(Protocol):
    async def start(self, receive: Receive) -> None:
        """Hand each message to `receive`, which returns once the reply is sent. Runs until `stop`."""

    async def send(self, to: Incoming, answer: Answer) -> None: ...

    async def stop(self) -> None: ...
