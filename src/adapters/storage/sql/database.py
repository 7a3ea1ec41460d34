"""What differs between the two databases."""

from typing import NamedTuple, Protocol

from sqlalchemy import Connection, Engine

from ....shared import CofrinhoError

WAIT_SECONDS = 120
"""How long a write waits for its turn."""


class Stamp(NamedTuple):
    file: tuple[int, int]
    """Which file is at the path."""
    content: tuple[int, int]
    """Changes when anybody writes to it."""


class Database(Protocol):
    name: str
    """For messages: never with a password."""
    engine: Engine

    def prepare(self, *, create: bool) -> None:
        """Whatever must be so before the first connection."""

    def begin(self, connection: Connection, *, lock: str | None) -> None:
        """Start a transaction: a consistent read, or with a `lock`, a write that waits its turn under that name."""

    def stamp(self) -> Stamp | None:
        """None where nothing can be swapped under a connection."""

    def back_up(self, label: str) -> None:
        """Before a migration, by a caller that holds the write lock."""

    def problems(self, connection: Connection) -> list[str]:
        """What the database's own check of its storage finds."""

    def explain(self, error: BaseException) -> CofrinhoError: ...
