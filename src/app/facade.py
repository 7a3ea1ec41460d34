"""`Cofrinho`: a stored household, as a host program uses it."""

import secrets
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import IO, Any, Self, Unpack

from attrs import evolve

from ..contexts.agent import (
    Answer,
    ChatMessage,
    Declaration,
    Json,
    PendingCall,
    Situation,
)
from ..contexts.agent.memory import Memory
from ..contexts.agent.specialists import Specialists
from ..contexts.household import DEFAULT_TIMEZONE
from ..shared import CofrinhoError
from . import wiring
from .blocking import wait_for
from .channel import Channel, Incoming
from .chat.conversation import Conversation
from .chat.opening import open_turn
from .chat.threads import clear_chat, list_chats
from .history import history
from .home import Clock, Home, new_household, new_household_id, system_clock
from .options import Options, kit_for
from .statements import ImportOptions, export, import_statement, restore


class Cofrinho:
    """Get one from `create` or `open`, and close it, or use it in a `with`. It is safe to share between threads."""

    def __init__(self, home: Home, **options: Unpack[Options]) -> None:
        self._home = home
        self._kit = kit_for(home, **options)
        self._kit.toolbox(home)  # a misspelt permission is refused now, not at the first message

    @classmethod
    def create(
        cls,
        database: wiring.Database,
        *,
        name: str = "Casa",
        currency: str = "BRL",
        members: Iterable[str] = (),
        timezone: str = DEFAULT_TIMEZONE,
        today: date | None = None,
        clock: Clock = system_clock,
        **options: Unpack[Options],
    ) -> Self:
        """Add a household to a file or a database URL, creating the file if need be. The rest is as in `open`."""
        household = new_household(name, currency, members, timezone)
        home = Home(wiring.open_store(database, create=True), new_household_id(), today=today, clock=clock)
        with _closed_on_failure(home):
            casa = cls(home, **options)  # first, so that a wrong option leaves no household behind
            with home.store.founding(home.household_id, household):
                return casa

    @classmethod
    def open(
        cls,
        database: wiring.Database,
        *,
        household: str | None = None,
        today: date | None = None,
        clock: Clock = system_clock,
        **options: Unpack[Options],
    ) -> Self:
        """`household` may be left out when the database holds one."""
        home = wiring.open_home(database, household=household, today=today, clock=clock)
        with _closed_on_failure(home):
            return cls(home, **options)

    @classmethod
    def restore(cls, database: wiring.Database, export: str | Path | bytes, **options: Any) -> Self:
        """Read a JSON export, a file or its bytes, into a database that does not hold that household."""
        return cls.open(database, household=restore(database, export), **options)

    @property
    def tools(self) -> tuple[Declaration, ...]:
        """Every tool that the policy does not deny."""
        return self._kit.toolbox(self._home).offered

    @property
    def specialists(self) -> Specialists:
        return self._kit.specialists

    def call(self, tool: str, args: Mapping[str, Any] | None = None, *, member: str | None = None) -> Json:
        """Run a tool. This is the host's own code, so it writes without asking; `deny` still holds."""
        with self._home.reading(member) as books:
            situation = Situation(today=books.today, member=books.speaker_name)
        given = dict(args) if isinstance(args, Mapping) else {} if args is None else args
        return wait_for(self._kit.toolbox(self._home).run(tool, given, situation))

    async def ask(
        self,
        text: str,
        *,
        member: str | None = None,
        chat_id: str | None = None,
        message_id: str | None = None,
        shown: Collection[str] | None = None,
    ) -> Answer:
        """Without a `chat_id` a new chat starts, and the answer has its id. `Incoming` explains the last two."""
        chat_id = secrets.token_hex(8) if chat_id is None else chat_id
        return await self._answer(Incoming(text, chat_id, member, message_id, shown))

    def ask_sync(self, text: str, *, member: str | None = None, chat_id: str | None = None, **more: Any) -> Answer:
        return wait_for(self.ask(text, member=member, chat_id=chat_id, **more))

    def pending(self, chat_id: str, *, member: str | None = None) -> tuple[PendingCall, ...]:
        """What a yes from this member in this chat would run."""
        with self._home.reading(member) as books:
            return open_turn(books, chat_id).situation.waiting

    def chats(self, *, member: str | None = None) -> list[Json]:
        """A member's conversations as `{id, turns, lastAt}`, the most recently used first."""
        return list_chats(self._home, member)

    def clear_chat(self, chat_id: str, *, member: str | None = None) -> None:
        """Delete a member's side of a conversation, with its waiting calls and its summaries."""
        clear_chat(self._home, self._kit.memories, chat_id, member)

    def memory(self, member: str | None) -> Memory:
        return self._kit.memories.of(member)

    async def listen(self, channel: Channel) -> None:
        """Answer a channel's messages until it stops. A refusal or a failure is sent as the reply."""

        async def receive(said: Incoming) -> None:
            try:
                answer = await self._answer(said)
            except CofrinhoError as error:
                answer = Answer(messages=(ChatMessage.assistant(error.message),))
            await channel.send(said, evolve(answer, chat_id=said.chat_id))

        try:
            await channel.start(receive)
        finally:
            await channel.stop()

    def history(self, limit: int = 50) -> list[Json]:
        """The latest changes, newest first: who, when, through what, and the records before and after."""
        return history(self._home, limit)

    def import_statement(self, file: str | Path | bytes, *, dry_run: bool = False, **options: Any) -> Json:
        """Read a bank's file, or its bytes, as one change. The options are those of `cofrinho import`."""
        return import_statement(self._home, file, ImportOptions(**options), dry_run=dry_run).to_json()

    def export(self, out: IO[bytes], format: str = "json") -> None:
        """Write everything as `json`, `csv` or `hledger`."""
        export(self._home, out, format)

    def close(self) -> None:
        self._home.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    async def _answer(self, incoming: Incoming) -> Answer:
        return await Conversation(self._home.through("chat"), self._kit).ask(incoming)


@contextmanager
def _closed_on_failure(home: Home) -> Iterator[None]:
    try:
        yield
    except BaseException:
        home.store.close()
        raise
