"""The `MemoryStore` port. It only keeps records, so that a host's own is three short methods."""

from copy import deepcopy
from typing import Protocol

from ..messages import Json


class MemoryStore(Protocol):
    """JSON records, each known by its owner, its kind and its key."""

    def put(self, owner: str, kind: str, key: str, record: Json) -> None:
        """Add or replace. Either way the record becomes the newest."""

    def all(self, owner: str, kind: str) -> list[Json]:
        """Oldest first."""

    def remove(self, owner: str, kind: str, key: str) -> None:
        """For good, and without complaint if it is not there."""


class AsyncMemoryStore(Protocol):
    """A `MemoryStore` whose methods are coroutines. `Cofrinho` awaits them on the event loop of the turn."""

    async def put(self, owner: str, kind: str, key: str, record: Json) -> None:
        """Add or replace. Either way the record becomes the newest."""

    async def all(self, owner: str, kind: str) -> list[Json]:
        """Oldest first."""

    async def remove(self, owner: str, kind: str, key: str) -> None:
        """For good, and without complaint if it is not there."""


class InMemoryStore:
    """A `MemoryStore` that lasts as long as the process."""

    def __init__(self) -> None:
        self._shelves: dict[tuple[str, str], dict[str, Json]] = {}

    def put(self, owner: str, kind: str, key: str, record: Json) -> None:
        self.remove(owner, kind, key)
        self._shelves.setdefault((owner, kind), {})[key] = deepcopy(record)

    def all(self, owner: str, kind: str) -> list[Json]:
        return deepcopy(list(self._shelves.get((owner, kind), {}).values()))

    def remove(self, owner: str, kind: str, key: str) -> None:
        self._shelves.get((owner, kind), {}).pop(key, None)
