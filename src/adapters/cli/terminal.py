"""The terminal as a `Channel`."""

from contextlib import suppress

from ...app.channel import Incoming, Receive
from ...contexts.agent import Answer
from ...shared import fold
from .output import in_terminal, show

_LEAVING = ("sair", "/sair", "tchau", "exit", "quit")


class TerminalChannel:
    def __init__(self, member: str | None, chat_id: str) -> None:
        self._member = member
        self._chat_id = chat_id
        self._listening = False

    async def start(self, receive: Receive) -> None:
        with suppress(ImportError):
            import readline  # noqa: F401  (importing it gives `input` line editing and history)
        self._listening = True
        while self._listening:
            try:
                text = input(f"{self._member or 'você'}> " if in_terminal() else "").strip()
            except (EOFError, KeyboardInterrupt):
                return
            if fold(text) in _LEAVING:
                return
            if text:
                await receive(Incoming(text, self._chat_id, self._member))

    async def send(self, to: Incoming, answer: Answer) -> None:
        show(f"{answer.reply.content}\n")

    async def stop(self) -> None:
        self._listening = False
