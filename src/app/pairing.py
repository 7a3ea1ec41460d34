"""Pairing an account on a messaging service with a member, by a code that whoever holds the database hands over."""

import hashlib
import re
import secrets
from datetime import timedelta

from attrs import frozen

from .books import Books
from .home import Home
from .ports.pairings import PairingCode

CODE_MINUTES = 15
MAX_MISSES = 5
_SYMBOLS = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # none that is mistaken for another; twelve make 60 bits
_CODE = re.compile(r"\b[2-9A-HJ-NP-Z]{4}-[2-9A-HJ-NP-Z]{4}-[2-9A-HJ-NP-Z]{4}\b")


def code_in(text: str) -> str | None:
    found = _CODE.search(text.upper())
    return found[0] if found else None


@frozen
class Pairing:
    home: Home
    channel: str

    def members(self) -> dict[str, str]:
        """The member's name for each paired account."""
        with self.home.reading() as books:
            names = _names(books)
            accounts = books.records.pairings.accounts(self.channel)
        return {account: names[member_id] for account, member_id in accounts.items() if member_id in names}

    def issue(self, member: str) -> str:
        """A new code, of which only the hash is kept. It voids the member's last, and forgives wrong guesses."""
        code = "-".join("".join(secrets.choice(_SYMBOLS) for _ in range(4)) for _ in range(3))
        with self.home.writing() as books:
            expires_at = books.now + timedelta(minutes=CODE_MINUTES)
            issued = PairingCode(books.household.member(member).id, _digest(code), expires_at)
            books.records.pairings.add_code(self.channel, issued)
            books.records.pairings.clear_misses(self.channel)
        return code

    def redeem(self, account: str, code: str) -> str | None:
        """The member's name; None alike for a code that is wrong, used or expired, and after too many guesses.

        Guesses are counted by account, so a stranger cannot lock a member out.
        """
        with self.home.writing() as books:
            pairings, live = books.records.pairings, self._live(books)
            if not live or pairings.misses(self.channel, account) >= MAX_MISSES:
                return None
            member_id = live.get(_digest(code))
            if member_id is None:
                pairings.add_miss(self.channel, account)
                return None
            pairings.remove_code(self.channel, member_id)
            pairings.pair(self.channel, account, member_id, books.now)
            return books.member_name(member_id)

    def void(self, code: str) -> bool:
        """For a code that others have seen. False if it was not a valid one."""
        with self.home.writing() as books:
            member_id = self._live(books).get(_digest(code))
            return member_id is not None and books.records.pairings.remove_code(self.channel, member_id)

    def revoke(self, member: str) -> bool:
        """Takes away the member's account and their unused code. False if they had neither."""
        with self.home.writing() as books:
            pairings, member_id = books.records.pairings, books.household.member(member).id
            return pairings.unpair(self.channel, member_id) | pairings.remove_code(self.channel, member_id)

    def _live(self, books: Books) -> dict[str, str]:
        codes, names = books.records.pairings.codes(self.channel), _names(books)
        return {
            code.digest: code.member_id for code in codes if books.now < code.expires_at and code.member_id in names
        }


def _names(books: Books) -> dict[str, str]:
    return {member.id: member.name for member in books.household.members}


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
