"""Tokens as rows. They are not money, so they have no audit entries; a revoked one stays, with its date."""

from datetime import datetime

from .rows import Rows
from .schema import household_table, text

tokens = household_table(
    "tokens",
    text("digest"),
    text("member_id"),
    text("issued_at"),
    text("revoked_at", optional=True),
    key=["digest"],
)
_WORKS = tokens.c.revoked_at.is_(None)


class SqlTokens:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def add(self, digest: str, member_id: str, at: datetime) -> None:
        self._rows.insert(tokens, [{"digest": digest, "member_id": member_id, "issued_at": at.isoformat()}])

    def owner(self, digest: str) -> str | None:
        found = self._rows.select(tokens, tokens.c.digest == digest, _WORKS)
        return found[0]["member_id"] if found else None

    def revoke(self, member_id: str, at: datetime) -> int:
        return self._rows.update(tokens, tokens.c.member_id == member_id, _WORKS, revoked_at=at.isoformat())

    def ever_issued(self, member_id: str) -> bool:
        return bool(self._rows.select(tokens, tokens.c.member_id == member_id))
