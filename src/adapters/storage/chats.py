"""Conversations as rows. They are not money, so they have no audit entries."""

import json
from datetime import datetime

from sqlalchemy import Column, ColumnElement, Index, Integer, Table, func

from ...app.ports.chats import StoredTurn, Thread
from ...contexts.agent import ChatMessage, PendingCall
from .rows import Row, Rows
from .schema import household_table, text

turns = household_table(
    "turns",
    text("chat_id"),
    text("member_id"),
    Column("number", Integer, nullable=False),
    text("at"),
    text("message_id", optional=True),
    text("messages"),
    Index("turns_by_message", "household_id", "message_id"),
    key=["chat_id", "member_id", "number"],
)
waiting_calls = household_table(
    "waiting_calls",
    text("id"),
    text("chat_id"),
    text("member_id"),
    Column("place", Integer, nullable=False),
    text("tool"),
    text("args"),
    text("summary"),
    key=["id"],
)


class SqlChats:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def turns(self, thread: Thread, limit: int) -> list[StoredTurn]:
        latest = self._rows.query(turns).where(*_in(turns, thread)).order_by(turns.c.number.desc()).limit(limit)
        return [_turn(row) for row in reversed(self._rows.fetch(latest))]

    def turn_for(self, thread: Thread, message_id: str) -> StoredTurn | None:
        found = self._rows.select(turns, *_in(turns, thread), turns.c.message_id == message_id)
        return _turn(found[0]) if found else None

    def append(self, thread: Thread, turn: StoredTurn) -> None:
        last = self._rows.run(self._rows.query(turns, func.max(turns.c.number)).where(*_in(turns, thread))).scalar()
        row = {
            "number": (last or 0) + 1,
            "at": turn.at.isoformat(),
            "message_id": turn.message_id,
            "messages": json.dumps([message.to_json() for message in turn.messages], default=str),
        }
        self._rows.insert(turns, [_columns(thread) | row])

    def waiting(self, thread: Thread) -> tuple[PendingCall, ...]:
        held = self._rows.query(waiting_calls).where(*_in(waiting_calls, thread)).order_by(waiting_calls.c.place)
        return tuple(
            PendingCall(row["tool"], json.loads(row["args"]), row["summary"], row["id"])
            for row in self._rows.fetch(held)
        )

    def hold(self, thread: Thread, call: PendingCall, place: int) -> None:
        row = {"id": call.id, "place": place, "tool": call.name, "args": json.dumps(call.args), "summary": call.summary}
        self._rows.insert(waiting_calls, [_columns(thread) | row])

    def release(self, call: PendingCall) -> bool:
        return self._rows.delete(waiting_calls, waiting_calls.c.id == call.id) > 0


def _columns(thread: Thread) -> Row:
    return {"chat_id": thread.chat_id, "member_id": thread.member_id or ""}


def _in(table: Table, thread: Thread) -> list[ColumnElement[bool]]:
    return [table.c[name] == value for name, value in _columns(thread).items()]


def _turn(row: Row) -> StoredTurn:
    messages = tuple(map(ChatMessage.from_json, json.loads(row["messages"])))
    return StoredTurn(datetime.fromisoformat(row["at"]), messages, row["message_id"])
