"""Members' access tokens. Only a digest of each is stored, so a copy of the database signs nobody in."""

from datetime import datetime
from typing import Protocol


class Tokens(Protocol):
    def add(self, digest: str, member_id: str, at: datetime) -> None: ...

    def owner(self, digest: str) -> str | None:
        """The member's id, unless the token is unknown or revoked."""

    def revoke(self, member_id: str, at: datetime) -> int:
        """Revoke all of a member's tokens, and say how many still worked."""

    def ever_issued(self, member_id: str) -> bool:
        """Revoked tokens count."""
