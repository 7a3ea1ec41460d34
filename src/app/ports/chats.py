"""Stored conversations. Each member has their own thread in a chat, so nothing passes between them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from attrs import frozen

from ...contexts.agent import ChatMessage, PendingCall


@frozen
class Thread:
    chat_id: str
    member_id: str | None


@frozen
class StoredTurn:
    at: datetime
    messages: tuple[ChatMessage, ...]
    """From the user's message to the reply."""
    message_id: str | None = None


@frozen
class ChatOverview:
    id: str
    turns: int
    last_at: datetime


class Chats(Protocol):
    def turns(self, thread: Thread, limit: int) -> list[StoredTurn]:
        """The latest turns, oldest first."""

    def turn_for(self, thread: Thread, message_id: str) -> StoredTurn | None: ...

    def append(self, thread: Thread, turn: StoredTurn) -> None: ...

    def waiting(self, thread: Thread) -> tuple[PendingCall, ...]: ...

    def hold(self, thread: Thread, call: PendingCall, place: int) -> None: ...

    def release(self, call: PendingCall) -> bool:
        """Take a call off the waiting list. False if it was no longer there."""

    def overview(self, member_id: str | None) -> list[ChatOverview]:
        """The member's chats, the most recently used first."""

    def clear(self, thread: Thread) -> bool:
        """Delete its turns and waiting calls. False if it had none."""

    def blank_out(self, member_id: str | None, words: str, blank: Sequence[ChatMessage]) -> None:
        """Put `blank` in place of each of a member's turns that holds the words, and drop such memory calls."""
