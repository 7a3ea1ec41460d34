"""Tokens and pairings as rows. They grant access, so they are in no export, and only digests of secrets are kept.

`member_id` is no reference: undoing a member's arrival must work, and leaves their credentials void.
"""

from functools import partial

from ..ports.tables import Column, Table
from .columns import COUNT, INSTANT, TEXT

_table = partial(Table, audited=False, exported=False)

TOKENS = _table(
    "tokens",
    [
        Column("digest", TEXT),
        Column("member_id", TEXT),
        Column("issued_at", INSTANT),
        Column("revoked_at", INSTANT, optional=True),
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
