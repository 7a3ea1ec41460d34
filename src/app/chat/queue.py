"""A member's turns in one chat run in the order in which they came, whatever thread or event loop they came on."""

import asyncio
import threading
from collections import deque
from collections.abc import AsyncIterator, Hashable
from concurrent.futures import Future
from contextlib import asynccontextmanager


class TurnQueue:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._lines: dict[Hashable, deque[Future[None]]] = {}

    @asynccontextmanager
    async def turn(self, chat: Hashable) -> AsyncIterator[None]:
        ticket: Future[None] = Future()
        ticket.set_running_or_notify_cancel()  # a waiter that is cancelled must not cancel its ticket
        with self._lock:
            line = self._lines.setdefault(chat, deque())
            line.append(ticket)
            first = len(line) == 1
        try:
            if not first:
                await asyncio.wrap_future(ticket)
            yield
        finally:
            with self._lock:
                had_the_turn = line[0] is ticket
                line.remove(ticket)
                if not line:
                    del self._lines[chat]
                elif had_the_turn:
                    line[0].set_result(None)
