"""`Cofrinho`: a stored household, as a host program uses it."""

import secrets
from collections.abc import Iterable, Mapping
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import IO, Any, Self

from attrs import evolve

from ..contexts.agent import (
    Answer,
    ChatMessage,
    Declaration,
    Json,
    LanguageModel,
    PendingCall,
    Permission,
    Situation,
    Tool,
)
from ..contexts.household import DEFAULT_TIMEZONE
from ..shared import CofrinhoError
from . import wiring
from .blocking import wait_for
from .channel import Channel, Incoming
from .chat.conversation import Conversation
from .chat.kit import Kit
from .chat.opening import open_turn
from .history import history
from .home import Clock, Home, found, new_household, system_clock
from .settings import read_permissions


class Cofrinho:
    """Get one from `create` or `open`, and close it, or use it in a `with`. It is safe to share between threads."""

    def __init__(
        self,
        home: Home,
        *,
        model: LanguageModel | str = "offline",
        tools: Iterable[Tool] = (),
        permissions: Mapping[str, Permission] | str | Path | None = None,
    ) -> None:
        rules = read_permissions(permissions) if isinstance(permissions, str | Path) else permissions
        self._home = home
        self._model = wiring.language_model(model) if isinstance(model, str) else model
        self._kit = Kit(tuple(tools), rules or {})
        self._toolbox = self._kit.toolbox(home)

    @classmethod
    def create(
        cls,
        database: wiring.Database,
        *,
        name: str = "Casa",
        currency: str = "BRL",
        members: Iterable[str] = (),
        timezone: str = DEFAULT_TIMEZONE,
        **options: Any,
    ) -> Self:
        """Add a household to a file or a database URL, creating the file if need be. `options` are `open`'s."""
        household = new_household(name, currency, members, timezone)
        with closing(wiring.open_store(database, create=True)) as store:
            household_id = found(store, household)
        return cls.open(database, household=household_id, **options)

    @classmethod
    def open(
        cls,
        database: wiring.Database,
        *,
        household: str | None = None,
        today: date | None = None,
        clock: Clock = system_clock,
        model: LanguageModel | str = "offline",
        tools: Iterable[Tool] = (),
        permissions: Mapping[str, Permission] | str | Path | None = None,
    ) -> Self:
        """`household` may be left out when the database holds one. `permissions` is a mapping or a JSON file."""
        home = wiring.open_home(database, household=household, today=today, clock=clock)
        try:
            return cls(home, model=model, tools=tools, permissions=permissions)
        except BaseException:
            home.store.close()
            raise

    @classmethod
    def restore(cls, database: wiring.Database, export: str | Path | bytes, **options: Any) -> Self:
        """Read a JSON export, a file or its bytes, into a database that does not hold that household."""
        from .statements import restore

        return cls.open(database, household=restore(database, export), **options)

    @property
    def tools(self) -> tuple[Declaration, ...]:
        """Every tool that the policy does not deny."""
        return self._toolbox.offered

    def call(self, tool: str, args: Mapping[str, Any] | None = None, *, member: str | None = None) -> Json:
        """Run a tool. This is the host's own code, so it writes without asking; `deny` still holds."""
        with self._home.reading(member) as books:
            situation = Situation(today=books.today, member=books.speaker.name if books.speaker else None)
        given = dict(args) if isinstance(args, Mapping) else {} if args is None else args
        return wait_for(self._toolbox.run(tool, given, situation))

    async def ask(
        self, text: str, *, member: str | None = None, chat_id: str | None = None, message_id: str | None = None
    ) -> Answer:
        """Without a `chat_id` a new chat starts, and the answer has its id. A `message_id` is answered once."""
        chat_id = secrets.token_hex(8) if chat_id is None else chat_id
        conversation = Conversation(self._home.through("chat"), self._model, self._kit)
        return await conversation.ask(Incoming(text, chat_id, member, message_id))

    def ask_sync(
        self, text: str, *, member: str | None = None, chat_id: str | None = None, message_id: str | None = None
    ) -> Answer:
        return wait_for(self.ask(text, member=member, chat_id=chat_id, message_id=message_id))

    def pending(self, chat_id: str, *, member: str | None = None) -> tuple[PendingCall, ...]:
        """What a yes from this member in this chat would run."""
        with self._home.reading(member) as books:
            return open_turn(books, chat_id).situation.waiting

    async def listen(self, channel: Channel) -> None:
        """Answer a channel's messages until it stops. A refusal or a failure is sent as the reply."""

        async def receive(said: Incoming) -> None:
            try:
                answer = await self.ask(said.text, member=said.member, chat_id=said.chat_id, message_id=said.message_id)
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
        from .statements import ImportOptions, import_statement

        return import_statement(self._home, file, ImportOptions(**options), dry_run=dry_run).to_json()

    def export(self, out: IO[bytes], format: str = "json") -> None:
        """Write everything as `json`, `csv` or `hledger`."""
        from .statements import export

        export(self._home, out, format)

    def close(self) -> None:
        self._home.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
