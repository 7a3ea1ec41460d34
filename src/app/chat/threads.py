"""A member's conversations: listed and cleared."""

from zoneinfo import ZoneInfo

from ...contexts.agent import Json
from ...shared import printable
from ..errors import UnknownChat
from ..home import Home
from ..ports.chats import Thread
from ..remembering import Memories


def list_chats(home: Home, member: str | None) -> list[Json]:
    with home.reading(member) as books:
        zone = ZoneInfo(books.household.timezone)
        return [
            {"id": chat.id, "turns": chat.turns, "lastAt": chat.last_at.astimezone(zone).isoformat(timespec="seconds")}
            for chat in books.records.chats.overview(books.speaker_id)
        ]


def clear_chat(home: Home, memories: Memories, chat_id: str, member: str | None) -> None:
    with home.writing(member) as books:
        if not books.records.chats.clear(Thread(printable(chat_id), books.speaker_id)):
            raise UnknownChat(id=chat_id)
        memories.of_speaker(books).drop_summaries(chat_id)
