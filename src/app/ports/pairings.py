"""Which account on a messaging service is which member, and the codes that settle it."""

from datetime import datetime
from typing import Protocol

from attrs import frozen


@frozen
class PairingCode:
    member_id: str
    digest: str
    expires_at: datetime


class Pairings(Protocol):
    """`channel` names the service. On each, a member has at most one account and one code."""

    def accounts(self, channel: str) -> dict[str, str]:
        """The member's id for each paired account."""

    def pair(self, channel: str, account: str, member_id: str, at: datetime) -> None:
        """Replaces the member's earlier account, and the account's earlier member."""

    def unpair(self, channel: str, member_id: str) -> bool:
        """False if the member had no account."""

    def codes(self, channel: str) -> list[PairingCode]: ...

    def add_code(self, channel: str, code: PairingCode) -> None:
        """Replaces the member's earlier code."""

    def remove_code(self, channel: str, member_id: str) -> bool:
        """False if the member had no code."""

    def misses(self, channel: str, account: str) -> int:
        """How many wrong codes the account has sent."""

    def add_miss(self, channel: str, account: str) -> None: ...

    def clear_misses(self, channel: str) -> None: ...
