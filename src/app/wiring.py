"""The one place that names driven adapters. Each is imported when first used, to keep start-up short."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, TypeAlias

from ..contexts.agent import LanguageModel
from .errors import MissingExtra
from .home import Clock, Home, choose_household, system_clock
from .ports import Store

if TYPE_CHECKING:
    from .ports.statements import StatementFormats

Database: TypeAlias = str | os.PathLike[str]


def open_store(database: Database, *, create: bool = False) -> Store:
    from ..adapters.storage import SqlStore

    return SqlStore.open(os.fspath(database), create=create)


def open_home(
    database: Database,
    *,
    household: str | None = None,
    via: str = "python",
    today: date | None = None,
    clock: Clock = system_clock,
) -> Home:
    """The caller closes `home.store`."""
    store = open_store(database)
    try:
        return Home(store, choose_household(store, household, database=str(store)), via, today, clock)
    except BaseException:
        store.close()
        raise


def language_model(
    name: str, *, base_url: str | None = None, api_key: str | None = None, timeout: float | str | None = None
) -> LanguageModel:
    """`offline`, or `PROVIDER:NAME`. The environment is read only once a provider has been named."""
    if name == "offline":
        from ..adapters.models.offline import OfflineModel

        return OfflineModel()
    from ..adapters.models.providers import connect

    return connect(name, base_url=base_url, api_key=api_key, timeout=timeout, environment=os.environ)


def statement_formats() -> "StatementFormats":
    from ..adapters.statements import Formats

    return Formats()


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Around the import of something optional: says how to install what is missing."""
    try:
        yield
    except ModuleNotFoundError:
        raise MissingExtra(extra=extra) from None
