"""`Database`: many households on one pool of connections, or in a store of the host's."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Self, Unpack

from . import bootstrap
from .app.errors import BadPool
from .app.ports.store import Store
from .app.tenant import Clock, choose_household, system_clock
from .contexts.household import DEFAULT_TIMEZONE
from .facade import Cofrinho
from .options import Options


class Database:
    """Open it once, share it between threads, and close it, or use it in a `with`.

    `location` is a file, a database URL, ":memory:" or a `cofrinho.ports.Store`, which stays the host's to close.
    An empty database is set up. `pool` is the most connections that it ever holds to PostgreSQL.
    """

    def __init__(self, location: bootstrap.Location, *, pool: int = 10) -> None:
        if type(pool) is not int or pool < 1:
            raise BadPool(pool=pool)
        self._store = bootstrap.open_store(location, create=True, pool=pool)

    @property
    def store(self) -> Store:
        """For `cofrinho.web.create_app`, so that the page shares the pool."""
        return self._store

    def households(self) -> list[str]:
        """Their names, in alphabetical order."""
        names = []
        for id in self._store.households():
            with self._store.transaction(id) as transaction:
                if row := transaction.household():  # unless it was deleted just now
                    names.append((row["folded_name"], row["name"]))
        return [name for _, name in sorted(names)]

    def create(
        self,
        name: str = "Casa",
        *,
        currency: str = "BRL",
        members: Iterable[str] = (),
        timezone: str = DEFAULT_TIMEZONE,
        today: date | None = None,
        clock: Clock = system_clock,
        **options: Unpack[Options],
    ) -> Cofrinho:
        """Add a household, whose name no other may have, and open it."""
        return Cofrinho.create(
            self._store,
            name=name,
            currency=currency,
            members=members,
            timezone=timezone,
            today=today,
            clock=clock,
            **options,
        )

    def open(
        self,
        household: str | None = None,
        *,
        today: date | None = None,
        clock: Clock = system_clock,
        **options: Unpack[Options],
    ) -> Cofrinho:
        """A household by its name or its `id`. It holds no connection, so open one for each request, or keep it."""
        return Cofrinho.open(self._store, household=household, today=today, clock=clock, **options)

    def restore(
        self,
        export: str | Path | bytes,
        *,
        today: date | None = None,
        clock: Clock = system_clock,
        **options: Unpack[Options],
    ) -> Cofrinho:
        """Add the household of a JSON export, a file or its bytes, and open it."""
        return Cofrinho.restore(self._store, export, today=today, clock=clock, **options)

    def delete(self, household: str) -> None:
        """Erase a household for good, with its history, chats, memories and access. Backups are out of its reach."""
        self._store.delete(choose_household(self._store, str(household)))

    def close(self) -> None:
        """Give up the connections."""
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
