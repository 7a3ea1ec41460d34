"""The terminal as a `Channel`, and a turn shown there as it goes."""

from contextlib import suppress

from ...app.channel import Incoming, Receive
from ...contexts.agent import Answer, Progress, Text
from ...shared import fold, printable
from .output import in_terminal, show

_CLEAR_LINE = "\r\x1b[K"
_LEAVING = ("sair", "/sair", "tchau", "exit", "quit")


class Screen:
    """Shows a turn as it goes: the tool in use on one line, which the reply then replaces."""

    def __init__(self) -> None:
        self._shown = ""

    def tell(self, event: Progress | Text) -> None:
        if self._shown and (isinstance(event, Progress) or event.restart):
            self._break_off()
        start = "" if self._shown else _CLEAR_LINE
        print(start + printable(f"{event.title}…" if isinstance(event, Progress) else event.text), end="", flush=True)
        self._shown += event.text if isinstance(event, Text) else ""

    def finish(self, reply: str) -> None:
        """The reply may be a failure that came after some text."""
        if not reply.startswith(self._shown):
            self._break_off()
        if in_terminal() and not self._shown:
            print(_CLEAR_LINE, end="")
        show(reply.removeprefix(self._shown))
        self._shown = ""

    def _break_off(self) -> None:
        show(" (…)")
        self._shown = ""


class TerminalChannel:
    def __init__(self, member: str | None, chat_id: str) -> None:
        self._member = member
        self._chat_id = chat_id
        self._listening = False
        self._screen = Screen()
        self.tell = self._tell if in_terminal() else None  # a pipe gains nothing from a stream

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
        self._screen.finish(answer.reply.content)
        show()

    async def _tell(self, to: Incoming, event: Progress | Text) -> None:
        self._screen.tell(event)

    async def stop(self) -> None:
        self._listening = False
