"""A member's connected bank, and what was wrong with it when it was last read."""

from datetime import date, timedelta
from typing import Literal, TypeAlias

from attrs import evolve, field, frozen

Trouble: TypeAlias = Literal["refused", "expired", "login", "silent", "expiring"]

_SILENCE = timedelta(days=3)
"""The service reads a bank every day."""
_NOTICE = timedelta(days=14)


@frozen(kw_only=True)
class Connection:
    member_id: str
    item: str
    client_id: str
    secret: str = field(repr=False)
    bank: str | None = None
    read_on: date | None = None
    """When the service last heard from the bank."""
    consent_until: date | None = None
    trouble: Trouble | None = None

    def trouble_on(self, today: date) -> Trouble | None:
        """A consent runs out whether or not anybody syncs."""
        return "expired" if self.consent_until and self.consent_until < today else self.trouble

    def seen(
        self, today: date, *, bank: str | None, read_on: date | None, consent_until: date | None, needs_login: bool
    ) -> "Connection":
        troubles: dict[Trouble, object] = {
            "expired": consent_until and consent_until < today,
            "login": needs_login,
            "silent": read_on and today - read_on > _SILENCE,
            "expiring": consent_until and consent_until - today <= _NOTICE,
        }
        trouble = next((name for name, holds in troubles.items() if holds), None)
        return evolve(self, bank=bank or self.bank, read_on=read_on, consent_until=consent_until, trouble=trouble)
