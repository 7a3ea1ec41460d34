"""Private expenses. Their words are kept apart from the expense, so whatever does not ask for them cannot leak them."""

from collections.abc import Callable, Collection, Iterable
from typing import Literal, TypeAlias

from attrs import define

from ...contexts.budget import PRIVATE_DESCRIPTION, Expense
from ..ports.tables import Column, Row, Table
from .columns import ID, TEXT
from .rows import Rows

Audience: TypeAlias = Literal["speaker", "others", "owner"]
"""Who reads the outcome: the speaker alone, others too, or whoever holds the database and may read everything."""

SECRETS = Table(
    "private_expenses",
    [Column("id", ID), Column("member_id", TEXT, references="members"), Column("description", TEXT)],
    since=2,
)
"""A row outlives its expense, so that the history and the bank's line of a removed one stay hidden."""


@define(slots=False)
class Privacy:
    _rows: Rows
    _audience: Audience
    _speaker_id: Callable[[], str | None]

    def sees(self, author_id: str | None) -> bool:
        """Whether what is private to that member may be read. With None, it is private to nobody."""
        is_theirs = self._audience == "speaker" and author_id == self._speaker_id()
        return author_id is None or is_theirs or self._audience == "owner"

    def descriptions(self, expense_ids: Iterable[str]) -> dict[str, str]:
        """Of those that may be read."""
        found = self._rows.among(SECRETS, "id", expense_ids)
        return {row["id"]: row["description"] for row in found if self.sees(row["member_id"])}

    def readable(self) -> dict[str, str]:
        """The descriptions of all the private expenses that may be read, by id."""
        return {row["id"]: row["description"] for row in self._rows.select(SECRETS) if self.sees(row["member_id"])}

    def hidden(self) -> set[str]:
        """The ids of the private expenses that may not be read."""
        return {row["id"] for row in self._rows.select(SECRETS) if not self.sees(row["member_id"])}

    def shows(self, *rows: Row | None) -> bool:
        """Whether the history may show these rows, which may be an expense's or a bank line's that matches one."""
        ids = (row.get("expense_id") or row["id"] for row in rows if row and "description" in row)
        return all(self.sees(secret["member_id"]) for secret in self._rows.among(SECRETS, "id", ids))

    def keep(self, expenses: Collection[Expense]) -> None:
        """Store the words of those that are private, unless they come masked, and forget those that no longer are."""
        told = [each for each in expenses if not each.private or each.description != PRIVATE_DESCRIPTION]
        untold = {each.id: each for each in expenses if each.private and each.description == PRIVATE_DESCRIPTION}
        for row in self._rows.among(SECRETS, "id", untold):
            del untold[row["id"]]
        secrets = (each for each in (*told, *untold.values()) if each.private)
        self._rows.replace(
            SECRETS,
            self._rows.among(SECRETS, "id", (each.id for each in told)),
            ({"id": each.id, "member_id": each.payer_id, "description": each.description} for each in secrets),
        )
