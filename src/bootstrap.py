"""The one module that names driven adapters. Each is imported when first used, to keep start-up short."""

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import date
from typing import TYPE_CHECKING, TypeAlias

from attrs import evolve

from .app.chat.events import logged
from .app.errors import MissingExtra
from .app.ports.feeds import BankFeed, RateFeed
from .app.ports.statements import StatementFormats
from .app.ports.store import Store, Transaction
from .app.ports.tables import Row
from .app.settings import Settings, read_tokens
from .app.tenant import Clock, Tenant, choose_household, system_clock
from .contexts.agent import ContextWindow

if TYPE_CHECKING:
    from .adapters.storage.backups import Backups

Location: TypeAlias = str | os.PathLike[str] | Store
"""A file's path, a database URL, ":memory:", or a store, which stays its owner's to close."""

IN_MEMORY = ":memory:"
_CONTEXT, _OLLAMA_CONTEXT = 32_000, 4096


def open_store(database: Location, *, create: bool = False, pool: int | None = None) -> Store:
    if isinstance(database, Store):
        return _Borrowed(database)
    if os.fspath(database) == IN_MEMORY:
        from .adapters.storage.memory import InMemoryStorage

        return InMemoryStorage()
    from .adapters.storage.sql import SqlStore

    return SqlStore.open(os.fspath(database), create=create, pool=pool)


def backups(settings: Settings) -> "Backups":
    from .adapters.storage.backups import Backups

    return Backups(settings.db, settings.backups, settings.today)


def open_backup(file: str) -> Store:
    """In today's format, leaving the file as it is."""
    from .adapters.storage.sql import SqlStore

    return SqlStore.open_copy(file)


class _Borrowed(Store):
    """Another's store, which closing leaves open."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def households(self, name: str | None = None) -> list[str]:
        return self._store.households(name)

    def create(self, household: Row) -> AbstractContextManager[Transaction]:
        return self._store.create(household)

    def transaction(self, household_id: str, *, write: bool = False) -> AbstractContextManager[Transaction]:
        return self._store.transaction(household_id, write=write)

    def delete(self, household_id: str) -> None:
        self._store.delete(household_id)

    def problems(self) -> list[str]:
        return self._store.problems()

    def snapshot(self) -> AbstractContextManager[Store]:
        return self._store.snapshot()

    def __str__(self) -> str:
        return str(self._store)


def open_tenant(
    database: Location,
    *,
    household: str | None = None,
    via: str = "python",
    today: date | None = None,
    clock: Clock = system_clock,
) -> Tenant:
    """The caller closes its `store`."""
    store = open_store(database)
    with closed_on_failure(store):
        return Tenant(store, choose_household(store, household), via, today, clock).opened()


@contextmanager
def closed_on_failure(store: Store) -> Iterator[None]:
    try:
        yield
    except BaseException:
        store.close()
        raise


def load_model(
    name: str,
    *,
    base_url: str | None = None,
    api_key: str | Callable[[], str] | None = None,
    timeout: float | str | None = None,
    context_tokens: int | None = None,
    temperature: float | str | None = None,
    max_tokens: int | str | None = None,
) -> ContextWindow:
    """`offline`, `PROVIDER:NAME` or `offline+PROVIDER:NAME`, wherever a model is taken. It sends nothing yet.

    It may be shared. What is left out comes from its `COFRINHO_` variable. `api_key` may be a function, asked at
    each request.
    `timeout` is the seconds for a whole turn, and `max_tokens` the longest answer.
    """
    first, _, fallback = name.partition("+")
    if first == "offline":
        from .adapters.models.offline import OfflineModel

        if name == first:
            return ContextWindow(OfflineModel(), tokens=None)
        rest = load_model(
            fallback,
            base_url=base_url,
            api_key=api_key,
            timeout=timeout,
            context_tokens=context_tokens,
            temperature=temperature,
            max_tokens=max_tokens,
        )
        return ContextWindow(OfflineModel(rest), tokens=None, timeout=rest.timeout)
    from .adapters.models.providers import connect

    model = connect(
        name,
        base_url=base_url,
        api_key=api_key,
        timeout=timeout,
        temperature=temperature,
        max_tokens=max_tokens,
        environment=os.environ,
    )
    tokens = context_tokens or read_tokens(os.environ.get("COFRINHO_CONTEXT_TOKENS") or None)
    usual = _OLLAMA_CONTEXT if model.target.provider == "ollama" else _CONTEXT
    window = ContextWindow(logged(model), tokens or usual, timeout=model.timeout)
    return evolve(window, reply_tokens=max(window.reply_tokens, model.target.max_tokens or 0))


def bank_feed(address: str | None = None) -> BankFeed:
    from .adapters.feeds import Pluggy

    return Pluggy(address)


def rate_feed(address: str | None = None) -> RateFeed:
    from .adapters.feeds import BancoCentral

    return BancoCentral(address)


def statement_formats() -> StatementFormats:
    from .adapters.statements import Formats

    return Formats()


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Around the import of something optional: says how to install what is missing."""
    try:
        yield
    except ModuleNotFoundError:
        raise MissingExtra(extra=extra) from None
