"""The one module that names driven adapters. Each is imported when first used, to keep start-up short."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import TypeAlias

from .app.errors import MissingExtra
from .app.ports.statements import StatementFormats
from .app.ports.store import Store
from .app.settings import read_tokens
from .app.tenant import Clock, Tenant, choose_household, system_clock
from .contexts.agent import ContextWindow

Location: TypeAlias = str | os.PathLike[str]
"""A file's path, a database URL, or ":memory:"."""

IN_MEMORY = ":memory:"
_OLLAMA_CONTEXT = 4096


def open_store(database: Location, *, create: bool = False) -> Store:
    if os.fspath(database) == IN_MEMORY:
        from .adapters.storage.memory import InMemoryStorage

        return InMemoryStorage()
    from .adapters.storage.sql import SqlStore

    return SqlStore.open(os.fspath(database), create=create)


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
        return Tenant(store, choose_household(store, household), via, today, clock)


@contextmanager
def closed_on_failure(store: Store) -> Iterator[None]:
    try:
        yield
    except BaseException:
        store.close()
        raise


def language_model(
    name: str,
    *,
    base_url: str | None = None,
    api_key: str | None = None,
    timeout: float | str | None = None,
    context_tokens: int | None = None,
) -> ContextWindow:
    """`offline`, or `PROVIDER:NAME`. The environment is read only once a provider has been named."""
    if name == "offline":
        from .adapters.models.offline import OfflineModel

        return ContextWindow(OfflineModel(), tokens=None)
    from .adapters.models.providers import connect

    model = connect(name, base_url=base_url, api_key=api_key, timeout=timeout, environment=os.environ)
    tokens = context_tokens or read_tokens(os.environ.get("COFRINHO_CONTEXT_TOKENS") or None)
    if tokens is None and name.lower().startswith("ollama:"):
        tokens = _OLLAMA_CONTEXT
    return ContextWindow(model, tokens) if tokens else ContextWindow(model)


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
