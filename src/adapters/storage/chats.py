"""Conversations as rows. They are not money, so they have no audit entries."""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Column, ColumnElement, Index, Integer, Select, Table, bindparam, func, select

from ...app.ports.chats import ChatOverview, StoredTurn, Thread
from ...contexts.agent import ChatMessage, PendingCall
from ...shared import fold
from .decoding import decoding
from .edits import Row
from .rows import HOUSEHOLD, Rows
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


def _of_a_thread(table: Table, *columns: Any) -> Select[*tuple[Any, ...]]:
    thread = (table.c[name] == bindparam(name) for name in ("chat_id", "member_id"))
    return select(*columns).where(table.c.household_id == HOUSEHOLD, *thread)


_LATEST_TURNS = _of_a_thread(turns, turns).order_by(turns.c.number.desc()).limit(bindparam("limit"))
_LAST_NUMBER = _of_a_thread(turns, func.max(turns.c.number))
_WAITING = _of_a_thread(waiting_calls, waiting_calls).order_by(waiting_calls.c.place)


class SqlChats:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def turns(self, thread: Thread, limit: int) -> list[StoredTurn]:
        latest = self._rows.prepared(_LATEST_TURNS, limit=limit, **_columns(thread)).all()
        return [_turn(row._asdict()) for row in reversed(latest)]

    def turn_for(self, thread: Thread, message_id: str) -> StoredTurn | None:
        found = self._rows.select(turns, *_in(turns, thread), turns.c.message_id == message_id)
        return _turn(found[0]) if found else None

    def append(self, thread: Thread, turn: StoredTurn) -> None:
        last = self._rows.prepared(_LAST_NUMBER, **_columns(thread)).scalar()
        row = {
            "number": (last or 0) + 1,
            "at": turn.at.astimezone(UTC).isoformat(),
            "message_id": turn.message_id,
            "messages": _dumped(turn.messages),
        }
        self._rows.insert(turns, [_columns(thread) | row])

    @decoding(waiting_calls)
    def waiting(self, thread: Thread) -> tuple[PendingCall, ...]:
        held = self._rows.prepared(_WAITING, **_columns(thread)).all()
        return tuple(PendingCall(row.tool, json.loads(row.args), row.summary, row.id) for row in held)

    def hold(self, thread: Thread, call: PendingCall, place: int) -> None:
        row = {"id": call.id, "place": place, "tool": call.name, "args": json.dumps(call.args), "summary": call.summary}
        self._rows.insert(waiting_calls, [_columns(thread) | row])

    def release(self, call: PendingCall) -> bool:
        return self._rows.delete(waiting_calls, waiting_calls.c.id == call.id) > 0

    def overview(self, member_id: str | None) -> list[ChatOverview]:
        last = func.max(turns.c.at)
        query = self._rows.query(turns, turns.c.chat_id, func.count(), last).where(_theirs(turns, member_id))
        found = self._rows.run(query.group_by(turns.c.chat_id).order_by(last.desc()))
        return [_overview(*row) for row in found]

    def clear(self, thread: Thread) -> bool:
        return sum(self._rows.delete(table, *_in(table, thread)) for table in (turns, waiting_calls)) > 0

    def blank_out(self, member_id: str | None, words: str, blank: Sequence[ChatMessage]) -> None:
        for row in self._rows.select(turns, _theirs(turns, member_id)):
            if any(message.holds(words) for message in _turn(row).messages):
                this = (turns.c.chat_id == row["chat_id"], turns.c.number == row["number"])
                self._rows.update(turns, _theirs(turns, member_id), *this, messages=_dumped(blank))
        for row in self._rows.select(waiting_calls, _theirs(waiting_calls, member_id)):
            if row["tool"] in ("remember", "forget") and fold(words) in fold(row["summary"]):
                self._rows.delete(waiting_calls, waiting_calls.c.id == row["id"])


def _dumped(messages: Sequence[ChatMessage]) -> str:
    return json.dumps([message.to_json() for message in messages], default=str)


def _theirs(table: Table, member_id: str | None) -> ColumnElement[bool]:
    return table.c.member_id == (member_id or "")


def _columns(thread: Thread) -> Row:
    return {"chat_id": thread.chat_id, "member_id": thread.member_id or ""}


def _in(table: Table, thread: Thread) -> list[ColumnElement[bool]]:
    return [table.c[name] == value for name, value in _columns(thread).items()]


@decoding(turns)
def _turn(row: Row) -> StoredTurn:
    messages = tuple(map(ChatMessage.from_json, json.loads(row["messages"])))
    return StoredTurn(datetime.fromisoformat(row["at"]), messages, row["message_id"])


@decoding(turns)
def _overview(id: str, count: int, last_at: str) -> ChatOverview:
    return ChatOverview(id, count, datetime.fromisoformat(last_at))
