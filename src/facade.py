"""`Cofrinho`: a stored household, as a host program uses it."""

import os
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable, Mapping
from datetime import date
from functools import partial
from pathlib import Path
from typing import IO, Any, Self, Unpack, cast

from attrs import evolve

from . import bootstrap
from .app.blocking import off_the_loop, wait_for
from .app.channel import Channel, Incoming
from .app.chat.conversation import Conversation
from .app.chat.events import request
from .app.chat.threads import clear_chat, list_chats, load_turn
from .app.features.archive.exporting import export
from .app.features.archive.restoring import reading_export, restore
from .app.features.history.listing import history
from .app.features.importing.connections import connect, disconnect
from .app.features.importing.importer import import_statement
from .app.features.importing.options import ImportOptions
from .app.features.importing.sync import fetch, sync
from .app.tenant import Clock, Tenant, new_household, system_clock
from .contexts.agent import (
    Answer,
    ChatMessage,
    Declaration,
    Json,
    PendingCall,
    Situation,
)
from .contexts.agent.memory import Memory
from .contexts.agent.specialists import Specialists
from .contexts.agent.streaming import Progress, Tell, Text, streamed
from .contexts.household import DEFAULT_TIMEZONE
from .options import Options, assistant_for
from .shared import CofrinhoError


class Cofrinho:
    """Get one from `create` or `open`, and close it, or use it in a `with`. It is safe to share between threads."""

    def __init__(self, tenant: Tenant, **options: Unpack[Options]) -> None:
        self._tenant = evolve(tenant, on_change=options.get("on_change"))
        self._assistant = assistant_for(tenant, **options)
        self._assistant.toolbox(tenant)  # a misspelt permission is refused now, not at the first message

    @classmethod
    def create(
        cls,
        database: bootstrap.Location,
        *,
        name: str = "Casa",
        currency: str = "BRL",
        members: Iterable[str] = (),
        timezone: str = DEFAULT_TIMEZONE,
        today: date | None = None,
        clock: Clock = system_clock,
        **options: Unpack[Options],
    ) -> Self:
        """Add a household to a file (created if need be), a database URL or ":memory:". The rest is as in `open`."""
        household = new_household(name, currency, members, timezone)
        tenant = Tenant(bootstrap.open_store(database, create=True), today=today, clock=clock)
        with bootstrap.closed_on_failure(tenant.store):
            casa = cls(tenant, **options)  # first, so that a wrong option leaves no household behind
            with tenant.creating(household):
                return casa

    @classmethod
    def open(
        cls,
        database: bootstrap.Location,
        *,
        household: str | None = None,
        today: date | None = None,
        clock: Clock = system_clock,
        **options: Unpack[Options],
    ) -> Self:
        """`household` may be left out when the database holds one."""
        tenant = bootstrap.open_tenant(database, household=household, today=today, clock=clock)
        with bootstrap.closed_on_failure(tenant.store):
            return cls(tenant, **options)

    @classmethod
    def restore(
        cls,
        database: bootstrap.Location,
        export: str | Path | bytes,
        *,
        today: date | None = None,
        clock: Clock = system_clock,
        **options: Unpack[Options],
    ) -> Self:
        """Read a JSON export, a file or its bytes, into a database that does not hold that household."""
        with reading_export(bootstrap.statement_formats(), export) as archive:
            tenant = Tenant(bootstrap.open_store(database, create=True), today=today, clock=clock)
            with bootstrap.closed_on_failure(tenant.store):
                casa = cls(tenant, **options)
                restore(tenant, archive)
                return casa

    @property
    def id(self) -> str:
        """The household's id, as logs and `on_change` give it. `open` takes it in place of the name."""
        return self._tenant.household_id

    @property
    def tools(self) -> tuple[Declaration, ...]:
        """Every tool that the policy does not deny."""
        return self._assistant.toolbox(self._tenant).offered

    @property
    def specialists(self) -> Specialists:
        """The registry that this household's chat delegates to."""
        return self._assistant.specialists

    def call(
        self,
        tool: str,
        args: Mapping[str, Any] | None = None,
        *,
        member: str | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> Json:
        """Run a tool. This is the host's own code, so it writes without asking; `deny` still holds."""
        return wait_for(self.acall(tool, args, member=member, metadata=metadata))

    async def acall(
        self,
        tool: str,
        args: Mapping[str, Any] | None = None,
        *,
        member: str | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> Json:
        """As `call`, without blocking the event loop."""

        def caller() -> Situation:
            with self._tenant.reading(member) as uow:
                return Situation(today=uow.today, member=uow.speaker_name, household=self.id, metadata=metadata or {})

        given = dict(args) if isinstance(args, Mapping) else {} if args is None else args
        with request(self.id):
            return await self._assistant.toolbox(self._tenant).run(tool, given, await off_the_loop(caller))

    async def ask(
        self,
        text: str,
        *,
        member: str | None = None,
        chat_id: str | None = None,
        message_id: str | None = None,
        shown: Collection[str] | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> Answer:
        """Without a `chat_id` a new chat starts, and the answer has its id. `Incoming` explains the last three."""
        return await self._answer(Incoming(text, _chat(chat_id), member, message_id, shown, metadata=metadata or {}))

    def ask_sync(self, text: str, *, member: str | None = None, chat_id: str | None = None, **more: Any) -> Answer:
        """As `ask`, for code that is not async."""
        return wait_for(self.ask(text, member=member, chat_id=chat_id, **more))

    def stream(
        self,
        text: str,
        *,
        member: str | None = None,
        chat_id: str | None = None,
        message_id: str | None = None,
        shown: Collection[str] | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> AsyncIterator[Progress | Text | Answer]:
        """As `ask`, telling of each tool and of the reply's checked sentences as they come. The answer is last.

        Closing the iterator before that cancels the turn, which is then not stored.
        """
        incoming = Incoming(text, _chat(chat_id), member, message_id, shown, metadata=metadata or {})
        return streamed(partial(self._answer, incoming))

    def pending(self, chat_id: str, *, member: str | None = None) -> tuple[PendingCall, ...]:
        """What a yes from this member in this chat would run."""
        with self._tenant.reading(member) as uow:
            return load_turn(uow, Incoming("", chat_id)).situation.waiting

    def chats(self, *, member: str | None = None) -> list[Json]:
        """A member's conversations as `{id, turns, lastAt}`, the most recently used first."""
        return list_chats(self._tenant, member)

    def clear_chat(self, chat_id: str, *, member: str | None = None) -> None:
        """Delete a member's side of a conversation, with its waiting calls and its summaries."""
        clear_chat(self._tenant, self._assistant.memories, chat_id, member)

    def memory(self, member: str | None) -> Memory:
        """What is remembered about a member, or about whoever speaks without a name."""
        return self._assistant.memories.of(member)

    async def listen(self, channel: Channel) -> None:
        """Answer a channel's messages until it stops. A refusal or a failure is sent as the reply."""

        tell = getattr(channel, "tell", None)

        async def telling(tell: Callable[[Incoming, Progress | Text], Awaitable[None]], said: Incoming) -> Answer:
            async for event in streamed(partial(self._answer, said)):
                if not isinstance(event, Answer):
                    await tell(said, event)
            return cast(Answer, event)

        async def receive(said: Incoming) -> None:
            try:
                answer = await self._answer(said) if tell is None else await telling(tell, said)
            except CofrinhoError as error:
                answer = Answer(messages=(ChatMessage.assistant(error.message),))
            await channel.send(said, evolve(answer, chat_id=said.chat_id))

        try:
            await channel.start(receive)
        finally:
            await channel.stop()

    def history(self, limit: int = 50, *, member: str | None = None) -> list[Json]:
        """The latest changes, newest first, with the records before and after. Only `member`'s private ones show."""
        return history(self._tenant, limit, member)

    def import_statement(self, file: str | Path | bytes, *, dry_run: bool = False, **options: Any) -> Json:
        """Read a bank's file, or its bytes, as one change. The options are those of `cofrinho import`."""
        return import_statement(
            self._tenant, bootstrap.statement_formats(), file, ImportOptions(**options), dry_run=dry_run
        ).to_json()

    def connect_pluggy(self, member: str, *, client_id: str, secret: str, items: Iterable[str]) -> None:
        """Keep a member's Meu Pluggy credentials, with one item for each bank, if the service takes them."""
        connect(
            self._tenant, bootstrap.bank_feed(os.environ.get("COFRINHO_PLUGGY_URL")), member, client_id, secret, items
        )

    def disconnect_pluggy(self, member: str) -> None:
        """Forget a member's credentials. What was synced stays."""
        disconnect(self._tenant, member)

    def sync(self, *, dry_run: bool = False, rates: bool = False, member: str | None = None) -> Json:
        """Read the connected banks, and with `rates` the Banco Central's, as one change. Gives an import's JSON."""
        feed = bootstrap.rate_feed(os.environ.get("COFRINHO_BCB_URL")) if rates else None
        fetched = fetch(self._tenant, bootstrap.bank_feed(os.environ.get("COFRINHO_PLUGGY_URL")), feed)
        return sync(self._tenant, fetched, member=member, dry_run=dry_run).to_json()

    def export(self, out: IO[bytes], format: str = "json") -> list[str]:
        """Write everything, private expenses too, as `json`, `csv` or `hledger`.

        Gives the faults, normally none, for which `restore` would refuse that JSON.
        """
        return export(self._tenant, bootstrap.statement_formats(), out, format)

    def close(self) -> None:
        """Give up its connections, unless they are a `Database`'s."""
        self._tenant.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    async def _answer(self, incoming: Incoming, tell: Tell | None = None) -> Answer:
        tenant = evolve(self._tenant.through("chat"), audience="others" if incoming.overheard else "speaker")
        return await Conversation(tenant, self._assistant).ask(incoming, tell)


def _chat(chat_id: str | None) -> str:
    return secrets.token_hex(8) if chat_id is None else chat_id
