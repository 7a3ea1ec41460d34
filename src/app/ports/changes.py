"""The audit trail: one entry for each write, with the records as they were before and after it."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, Protocol

from attrs import frozen


@frozen(kw_only=True)
class Change:
    id: str
    at: datetime
    member_id: str | None
    via: str
    tool: str
    summary: str
    reversible: bool = True
    undoes: str | None = None
    undone_by: str | None = None
    request_key: str | None = None
    """Set when the request may be delivered again, so that the second delivery writes nothing."""


@frozen
class Edit:
    kind: str
    before: dict[str, Any] | None
    after: dict[str, Any] | None


class Blocked(Exception):
    """A change cannot be reversed as things stand."""

    def __init__(self, by: Change | None) -> None:
        self.by = by


class ChangeLog(Protocol):
    def next_id(self) -> str:
        """The id of the change being made. Ids sort in the order in which they were given."""

    def record(self, change: Change) -> None:
        """Store the entry with all that this transaction has saved."""

    def get(self, id: str) -> Change | None: ...

    def latest(self, limit: int) -> list[Change]:
        """Newest first."""

    def last_standing(self, member_id: str | None) -> Change | None:
        """The member's (with None, anybody's) latest reversible change that is neither undone nor an undo."""

    def answered(self, request_key: str) -> bool: ...

    def edits(self, id: str, limit: int) -> list[Edit]: ...

    def reverse(self, change: Change) -> None:
        """Put the records back as they were before the change, or raise `Blocked`, which must end the transaction."""

    def later_of_the_same_kinds(self, change: Change) -> list[Change]:
        """The later changes that still stand and edited the same kinds of record, newest first."""

    def last_to_mention(self, texts: Collection[str], *, after: Change) -> Change | None:
        """The latest later change that still stands and wrote a record with one of these texts."""
