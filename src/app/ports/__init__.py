"""What the application needs from a store. Everything in `Records` belongs to one household."""

from contextlib import AbstractContextManager
from typing import Protocol

from ...contexts.agent.memory import MemoryStore
from ...contexts.household import Household
from .aggregates import Aggregates
from .archive import Archivist
from .changes import ChangeLog
from .chats import Chats
from .expenses import ExpenseBook
from .pairings import Pairings
from .statements import StatementBook
from .tokens import Tokens


class Records(Protocol):
    """One transaction."""

    @property
    def aggregates(self) -> Aggregates: ...
    @property
    def expenses(self) -> ExpenseBook: ...
    @property
    def statements(self) -> StatementBook: ...
    @property
    def changes(self) -> ChangeLog: ...
    @property
    def chats(self) -> Chats: ...
    @property
    def memory(self) -> MemoryStore: ...
    @property
    def tokens(self) -> Tokens: ...
    @property
    def pairings(self) -> Pairings: ...

    @property
    def archivist(self) -> Archivist: ...


class Store(Protocol):
    def households(self, name: str | None = None) -> list[str]:
        """The ids of all households, or of the one with that name or id."""

    def founding(self, household_id: str, household: Household) -> AbstractContextManager[Records]:
        """A write that first adds the household itself. Raises `HouseholdExists` if its name is taken."""

    def reading(self, household_id: str) -> AbstractContextManager[Records]:
        """A consistent view."""

    def writing(self, household_id: str, *, keep: bool = True) -> AbstractContextManager[Records]:
        """All or nothing, and one at a time in a household. With `keep=False` it is a rehearsal."""

    def problems(self, household_id: str) -> list[str]:
        """Damage to the database, and records that point at something missing."""

    def close(self) -> None: ...
