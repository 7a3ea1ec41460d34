"""What a turn tells while it runs: the tool in use, and the reply's sentences as they pass the check."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Any, TypeAlias

from attrs import frozen

from .answer import Answer


@frozen
class Progress:
    """A tool is about to run."""

    tool: str
    title: str
    """For the couple, in Portuguese."""


@frozen
class Text:
    """More of the reply, already checked. The pieces of a turn add up to its `Answer.reply`."""

    text: str
    restart: bool = False
    """Discard the pieces so far: the model went on to call a tool, or to say something that was refused."""


Tell: TypeAlias = Callable[[Progress | Text], None]

# A sentence is whole once the next has begun: "R$ 2." may yet become "R$ 2.820".
_WHOLE_SENTENCES = re.compile(r"\A\s*(.*(?:[^\d\s][.!?](?= )|,\d\d[.!?](?= )|\S(?=[ \t]*\n)))\s+\S", re.DOTALL)


class Draft:
    """Gathers a model's words as they come, and tells each whole sentence that `passes`, until one does not."""

    def __init__(self, passes: Callable[[str], bool], tell: Tell) -> None:
        self._passes = passes
        self._tell = tell
        self._written = self._told = ""
        self._held = False

    def add(self, piece: str) -> None:
        self._written += piece
        whole = None if self._held else _WHOLE_SENTENCES.match(self._written)
        if whole and len(whole[1]) > len(self._told):
            self._held = not self._passes(whole[1])
            if not self._held:
                self._tell(Text(whole[1].removeprefix(self._told), restart=not self._told))
                self._told = whole[1]


async def streamed(turn: Callable[[Tell], Coroutine[Any, Any, Answer]]) -> AsyncIterator[Progress | Text | Answer]:
    """A turn's events, then the rest of its reply, then its answer. Closing the iterator cancels the turn."""
    events: asyncio.Queue[Progress | Text | None] = asyncio.Queue()
    running = asyncio.create_task(turn(events.put_nowait))
    running.add_done_callback(lambda _: events.put_nowait(None))
    told = ""
    try:
        while event := await events.get():
            if isinstance(event, Text):
                event = Text(event.text, restart=event.restart and bool(told))
                told = event.text if event.restart else told + event.text
            yield event
        answer = await running
        reply = answer.reply.content
        if reply != told:
            yield Text(reply.removeprefix(told), restart=not reply.startswith(told))
        yield answer
    finally:
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
