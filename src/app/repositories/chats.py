"""Conversations and memories as rows. They stay out of the history, so that what is forgotten is nowhere."""

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from attrs import evolve, frozen

from ...contexts.agent import ChatMessage, Json, PendingCall
from ...shared import fold
from ..ports.store import Where
from ..ports.tables import Column, ColumnType, Index, Row, Table
from .columns import BIG, COUNT, ID, INSTANT, OBJECT, TEXT, EntityTable, decoding
from .generic import Repository
from .rows import Rows


@frozen
class Thread:
    """Each member has their own thread in a chat, so nothing passes between them."""

    chat_id: str
    member_id: str | None

    @property
    def columns(self) -> Row:
        return {"chat_id": self.chat_id, "member_id": self.member_id or ""}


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


def _load_messages(text: str) -> tuple[ChatMessage, ...]:
    return tuple(map(ChatMessage.from_json, json.loads(text)))


_MESSAGES = ColumnType(
    str,
    _load_messages,
    lambda messages: json.dumps([message.to_json() for message in messages], default=str),
    lambda text: all(_load_messages(text)),
)
_THREAD = (Column("chat_id", TEXT, attribute=None), Column("member_id", TEXT, attribute=None))

TURNS = EntityTable(
    "turns",
    [
        *_THREAD,
        Column("number", COUNT, attribute=None),
        Column("at", INSTANT),
        Column("message_id", TEXT, optional=True),
        Column("messages", _MESSAGES),
    ],
    key=["chat_id", "member_id", "number"],
    indexes=[Index("turns_by_message", ["message_id"])],
    audited=False,
    entity=StoredTurn,
)
WAITING_CALLS = EntityTable(
    "waiting_calls",
    [
        Column("id", ID),
        *_THREAD,
        Column("place", COUNT, attribute=None),
        Column("tool", TEXT, attribute="name"),
        Column("args", OBJECT),
        Column("summary", TEXT),
    ],
    audited=False,
    entity=PendingCall,
)
MEMORIES = Table(
    "memories",
    [Column("owner", TEXT), Column("kind", TEXT), Column("key", TEXT), Column("place", BIG), Column("record", OBJECT)],
    key=["owner", "kind", "key"],
    audited=False,
)


@frozen
class ChatRepository:
    _rows: Rows

    def turns(self, thread: Thread, limit: int) -> list[StoredTurn]:
        """The latest turns, oldest first."""
        return Repository(self._rows, TURNS).all(order=("-number",), limit=limit, **thread.columns)[::-1]

    def turn_for(self, thread: Thread, message_id: str) -> StoredTurn | None:
        return Repository(self._rows, TURNS).first(message_id=message_id, order=(), **thread.columns)

    @decoding(TURNS)
    def append(self, thread: Thread, turn: StoredTurn) -> None:
        last = self._rows.first(TURNS, order=("-number",), columns=("number",), **thread.columns)
        number = last["number"] + 1 if last else 1
        self._rows.add(TURNS, TURNS.dump(evolve(turn, at=turn.at.astimezone(UTC)), number=number, **thread.columns))

    def waiting(self, thread: Thread) -> tuple[PendingCall, ...]:
        return tuple(Repository(self._rows, WAITING_CALLS).all(order=("place",), **thread.columns))

    def hold(self, thread: Thread, call: PendingCall, place: int) -> None:
        self._rows.add(WAITING_CALLS, WAITING_CALLS.dump(call, place=place, **thread.columns))

    def release(self, call: PendingCall) -> bool:
        """Take a call off the waiting list. False if it was no longer there."""
        return self._rows.remove(WAITING_CALLS, id=call.id) > 0

    @decoding(TURNS)
    def overview(self, member_id: str | None) -> list[ChatOverview]:
        """The member's chats, the most recently used first."""
        times: dict[str, list[str]] = defaultdict(list)
        for row in self._rows.select(TURNS, member_id=member_id or "", columns=("chat_id", "at")):
            times[row["chat_id"]].append(row["at"])
        found = (ChatOverview(id, len(each), datetime.fromisoformat(max(each))) for id, each in times.items())
        return sorted(found, key=lambda chat: chat.last_at, reverse=True)

    def rename(self, chat_id: str, new_id: str) -> None:
        """Every member's side of it, unless a chat has already begun under the new id."""
        if self._rows.first(TURNS, order=(), chat_id=new_id) is None:
            for table in (TURNS, WAITING_CALLS):
                rows = self._rows.select(table, chat_id=chat_id)
                self._rows.replace(table, rows, [row | {"chat_id": new_id} for row in rows])

    def clear(self, thread: Thread) -> bool:
        """Delete its turns and waiting calls. False if it had none."""
        return sum(self._rows.remove(table, **thread.columns) for table in (TURNS, WAITING_CALLS)) > 0

    @decoding(TURNS)
    def blank_out(self, member_id: str | None, words: str, blank: Sequence[ChatMessage], tools: Sequence[str]) -> None:
        """Put `blank` in place of each of a member's turns that holds the words, and drop such calls of `tools`."""
        for row in self._rows.select(TURNS, member_id=member_id or ""):
            if any(message.holds(words) for message in _load_messages(row["messages"])):
                self._rows.replace(TURNS, [row], [row | {"messages": _MESSAGES.dump(blank)}])
        calls = self._rows.select(WAITING_CALLS, Where("tool", "in", tools), member_id=member_id or "")
        self._rows.replace(WAITING_CALLS, [row for row in calls if fold(words) in fold(row["summary"])], [])


@frozen
class MemoryRepository:
    """The `MemoryStore` port, in the household's own database."""

    _rows: Rows

    def put(self, owner: str, kind: str, key: str, record: Json) -> None:
        shelf: Row = {"owner": owner, "kind": kind}
        last = self._rows.first(MEMORIES, order=("-place",), **shelf)
        self.remove(owner, kind, key)
        row = {"key": key, "place": last["place"] + 1 if last else 1, "record": json.dumps(record, ensure_ascii=False)}
        self._rows.add(MEMORIES, shelf | row)

    @decoding(MEMORIES)
    def all(self, owner: str, kind: str) -> list[Json]:
        return [
            json.loads(row["record"]) for row in self._rows.select(MEMORIES, owner=owner, kind=kind, order=["place"])
        ]

    def remove(self, owner: str, kind: str, key: str) -> None:
        self._rows.remove(MEMORIES, owner=owner, kind=kind, key=key)
