"""One message or press from a paired member, and the buttons that answer it."""

import hashlib
from typing import Self

from attrs import frozen

from ...app.channel import Incoming
from ...app.repositories.chats import Thread
from . import CHANNEL
from .wire import Chat


def request_id(*parts: object) -> str:
    """The same for each delivery of one update, and short enough for a button's 64 bytes."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def chat_id(telegrams: int) -> str:
    return f"{CHANNEL}/{telegrams}"


@frozen
class Visit:
    chat: Chat
    account: int
    member: str
    message_id: int
    """The message to quote, where others are reading too."""
    request: str

    @property
    def chat_id(self) -> str:
        return chat_id(self.chat.id)

    def saying(self, text: str) -> Incoming:
        return Incoming(text, self.chat_id, self.member, self.request, overheard=not self.chat.private)

    def thread(self, member_id: str | None) -> Thread:
        return Thread(self.chat_id, member_id)


@frozen
class Question:
    """What a pair of buttons is about: the reply to one request. It names nobody, and grants nothing."""

    about_a_file: bool
    request: str

    def button(self, yes: bool) -> str:
        return f"{'yes' if yes else 'no'}:{'file' if self.about_a_file else 'chat'}:{self.request}"

    @classmethod
    def pressed(cls, data: str) -> tuple[Self, bool] | None:
        match data.split(":"):
            case ["yes" | "no" as answer, "file" | "chat" as kind, request]:
                return cls(kind == "file", request), answer == "yes"
        return None
