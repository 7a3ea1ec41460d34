"""The `Channel` port: a way for messages to reach the household, such as a terminal or Telegram."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any, Protocol, TypeAlias

from attrs import field, frozen

from ..contexts.agent import Answer


@frozen
class Incoming:
    """A message from a member, in a chat."""

    text: str
    chat_id: str
    member: str | None = None
    message_id: str | None = None
    """Set it if the transport may deliver a message twice: the second delivery then changes nothing."""
    shown: Collection[str] | None = None
    """For a button: the ids of the calls that it showed. If others wait by now, the message is refused."""
    overheard: bool = field(default=False, kw_only=True)
    """Others read the reply too, as in a group, so it shows no private expense."""
    metadata: Mapping[str, Any] = field(factory=dict, eq=False, kw_only=True)
    """The host's own. Its tools and permissions get it in their `Situation`; it is not stored, and reaches no model."""


Receive: TypeAlias = Callable[[Incoming], Awaitable[None]]
"""Answers a message, and returns once the reply is sent."""


class Channel(Protocol):
    """A transport for `Cofrinho.listen`. If it also has `async tell(to, event)`, it gets each `Progress` and `Text`."""

    async def start(self, receive: Receive) -> None:
        """Hand each message to `receive`, which returns once the reply is sent. Runs until `stop`."""

    async def send(self, to: Incoming, answer: Answer) -> None:
        """Deliver the reply to a message."""

    async def stop(self) -> None:
        """End `start`, and give up what it holds."""
