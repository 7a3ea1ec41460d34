"""Pairings as rows. They grant access and are not money, so they have no audit entries.

`member_id` is no foreign key: undoing a member's arrival must work, and leaves their pairing void.
"""

from datetime import datetime

from sqlalchemy import Column, ColumnElement, Integer, Table

from ...app.ports.pairings import PairingCode
from .decoding import decoding
from .rows import Rows
from .schema import household_table, text

pairings = household_table(
    "pairings", text("channel"), text("account"), text("member_id"), text("at"), key=["channel", "account"]
)
pairing_codes = household_table(
    "pairing_codes",
    text("channel"),
    text("member_id"),
    text("digest"),
    text("expires_at"),
    key=["channel", "member_id"],
)
pairing_misses = household_table(
    "pairing_misses",
    text("channel"),
    text("account"),
    Column("misses", Integer, nullable=False),
    key=["channel", "account"],
)


class SqlPairings:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def accounts(self, channel: str) -> dict[str, str]:
        return {row["account"]: row["member_id"] for row in self._rows.select(pairings, *_on(pairings, channel))}

    def pair(self, channel: str, account: str, member_id: str, at: datetime) -> None:
        self.unpair(channel, member_id)
        self._rows.delete(pairings, *_on(pairings, channel, account=account))
        row = {"channel": channel, "account": account, "member_id": member_id, "at": at.isoformat()}
        self._rows.insert(pairings, [row])

    def unpair(self, channel: str, member_id: str) -> bool:
        return self._rows.delete(pairings, *_on(pairings, channel, member_id=member_id)) > 0

    @decoding(pairing_codes)
    def codes(self, channel: str) -> list[PairingCode]:
        return [
            PairingCode(row["member_id"], row["digest"], datetime.fromisoformat(row["expires_at"]))
            for row in self._rows.select(pairing_codes, *_on(pairing_codes, channel))
        ]

    def add_code(self, channel: str, code: PairingCode) -> None:
        self.remove_code(channel, code.member_id)
        row = {"member_id": code.member_id, "digest": code.digest, "expires_at": code.expires_at.isoformat()}
        self._rows.insert(pairing_codes, [{"channel": channel} | row])

    def remove_code(self, channel: str, member_id: str) -> bool:
        return self._rows.delete(pairing_codes, *_on(pairing_codes, channel, member_id=member_id)) > 0

    @decoding(pairing_misses)
    def misses(self, channel: str, account: str) -> int:
        found = self._rows.select(pairing_misses, *_on(pairing_misses, channel, account=account))
        return int(found[0]["misses"]) if found else 0

    def add_miss(self, channel: str, account: str) -> None:
        theirs = _on(pairing_misses, channel, account=account)
        if not self._rows.update(pairing_misses, *theirs, misses=pairing_misses.c.misses + 1):
            self._rows.insert(pairing_misses, [{"channel": channel, "account": account, "misses": 1}])

    def clear_misses(self, channel: str) -> None:
        self._rows.delete(pairing_misses, *_on(pairing_misses, channel))


def _on(table: Table, channel: str, **values: str) -> list[ColumnElement[bool]]:
    return [table.c[name] == value for name, value in (values | {"channel": channel}).items()]
