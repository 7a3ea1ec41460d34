"""Pairing an account on a messaging service with a member, by a code that whoever holds the database hands over."""

import re
import secrets
from datetime import datetime, timedelta

from attrs import frozen

from .access import digest_of
from .ports.tables import Row
from .repositories.columns import decoding
from .repositories.credentials import PAIRING_CODES, PAIRING_MISSES, PAIRINGS
from .tenant import Tenant
from .unit_of_work import UnitOfWork

CODE_MINUTES = 15
MAX_MISSES = 5
_SYMBOLS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # none that is mistaken for another; twelve make 60 bits
_CODE = re.compile(r"\b[2-9A-HJ-NP-Z]{4}-[2-9A-HJ-NP-Z]{4}-[2-9A-HJ-NP-Z]{4}\b")


def code_in(text: str) -> str | None:
    found = _CODE.search(text.upper())
    return found[0] if found else None


@frozen
class Pairing:
    """`channel` names the service. On each, a member has at most one account and one code."""

    tenant: Tenant
    channel: str

    def members(self) -> dict[str, str]:
        """The member's name for each paired account."""
        with self.tenant.reading() as uow:
            names, paired = _names(uow), uow.rows.select(PAIRINGS, channel=self.channel)
        return {row["account"]: names[row["member_id"]] for row in paired if row["member_id"] in names}

    def issue(self, member: str) -> str:
        """A new code, of which only the hash is kept. It voids the member's last, and forgives wrong guesses."""
        code = "-".join("".join(secrets.choice(_SYMBOLS) for _ in range(4)) for _ in range(3))
        with self.tenant.writing() as uow:
            theirs = {"channel": self.channel, "member_id": uow.household.member(member).id}
            expires_at = uow.now + timedelta(minutes=CODE_MINUTES)
            uow.rows.remove(PAIRING_CODES, **theirs)
            uow.rows.add(PAIRING_CODES, theirs | {"digest": digest_of(code), "expires_at": expires_at.isoformat()})
            uow.rows.remove(PAIRING_MISSES, channel=self.channel)
        return code

    def redeem(self, account: str, code: str) -> str | None:
        """The member's name; None alike for a code that is wrong, used or expired, and after too many guesses.

        Guesses are counted by account, so a stranger cannot lock a member out.
        """
        sender: Row = {"channel": self.channel, "account": account}
        with self.tenant.writing() as uow:
            live, missed = self._live(uow), uow.rows.select(PAIRING_MISSES, **sender)
            with decoding(PAIRING_MISSES):
                misses = sum(row["misses"] for row in missed)
            if not live or misses >= MAX_MISSES:
                return None
            member_id = live.get(digest_of(code))
            if member_id is None:
                uow.rows.replace(PAIRING_MISSES, missed, [sender | {"misses": misses + 1}])
                return None
            self._revoke(uow, member_id)
            uow.rows.remove(PAIRINGS, **sender)
            uow.rows.add(PAIRINGS, sender | {"member_id": member_id, "at": uow.now.isoformat()})
            return uow.member_name(member_id)

    def void(self, code: str) -> bool:
        """For a code that others have seen. False if it was not a valid one."""
        with self.tenant.writing() as uow:
            member_id = self._live(uow).get(digest_of(code))
            return bool(member_id and uow.rows.remove(PAIRING_CODES, channel=self.channel, member_id=member_id))

    def revoke(self, member: str) -> bool:
        """Takes away the member's account and their unused code. False if they had neither."""
        with self.tenant.writing() as uow:
            return self._revoke(uow, uow.household.member(member).id)

    def _revoke(self, uow: UnitOfWork, member_id: str) -> bool:
        theirs = {"channel": self.channel, "member_id": member_id}
        return sum(uow.rows.remove(table, **theirs) for table in (PAIRINGS, PAIRING_CODES)) > 0

    @decoding(PAIRING_CODES)
    def _live(self, uow: UnitOfWork) -> dict[str, str]:
        return {
            row["digest"]: row["member_id"]
            for row in uow.rows.select(PAIRING_CODES, channel=self.channel)
            if uow.now < datetime.fromisoformat(row["expires_at"]) and row["member_id"] in _names(uow)
        }


def _names(uow: UnitOfWork) -> dict[str, str]:
    return {member.id: member.name for member in uow.household.members}
