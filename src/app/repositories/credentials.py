"""Tokens, pairings and bank connections as rows. They grant access, so they are in no history and no export.

Of our own secrets only digests are kept. A bank connection's is needed to read the bank, so it is kept whole.

`member_id` is no reference: undoing a member's arrival must work, and leaves their credentials void.
"""

from functools import partial

from ...contexts.importing import Connection, Trouble
from ..ports.tables import Column, Table
from .columns import COUNT, DAY, INSTANT, TEXT, EntityTable, choice

_table = partial(Table, audited=False, exported=False)

TOKENS = _table(
    "tokens",
    [
        Column("digest", TEXT),
        Column("member_id", TEXT),
        Column("issued_at", INSTANT),
        Column("revoked_at", INSTANT, optional=True),
        Column("kind", TEXT, since=2, default="lasting"),
        Column("device", TEXT, optional=True, since=2),
        Column("expires_at", INSTANT, optional=True, since=2),
    ],
    key=["digest"],
)
PAIRINGS = _table(
    "pairings",
    [Column("channel", TEXT), Column("account", TEXT), Column("member_id", TEXT), Column("at", INSTANT)],
    key=["channel", "account"],
)
PAIRING_CODES = _table(
    "pairing_codes",
    [Column("channel", TEXT), Column("member_id", TEXT), Column("digest", TEXT), Column("expires_at", INSTANT)],
    key=["channel", "member_id"],
)
PAIRING_MISSES = _table(
    "pairing_misses",
    [Column("channel", TEXT), Column("account", TEXT), Column("misses", COUNT)],
    key=["channel", "account"],
)
CONNECTIONS = EntityTable(
    "bank_connections",
    [
        Column("member_id", TEXT),
        Column("item", TEXT),
        Column("client_id", TEXT),
        Column("secret", TEXT),
        Column("bank", TEXT, optional=True),
        Column("read_on", DAY, optional=True),
        Column("consent_until", DAY, optional=True),
        Column("trouble", choice(Trouble), optional=True),
    ],
    key=["member_id", "item"],
    since=2,
    audited=False,
    exported=False,
    entity=Connection,
)
