"""The requests that came with a key, kept for as long as they may be sent again."""

from ..ports.tables import Column, Index, Table
from .columns import INSTANT, TEXT
from .rows import Rows

REQUESTS = Table(
    "requests",
    [
        Column("member_id", TEXT),
        Column("key", TEXT),
        Column("fingerprint", TEXT),
        Column("at", INSTANT),
        Column("answer", TEXT, optional=True),
    ],
    key=["member_id", "key"],
    indexes=[Index("requests_by_age", ["at"], since=2)],
    since=2,
    audited=False,
    exported=False,
)
"""`answer` is a JSON list of results: null until the request ends, and empty once it was erased."""


def drop_answers(rows: Rows, member_id: str | None) -> None:
    """For when a member erases something that an answer may quote. The keys stay, so nothing acts twice."""
    rows.update(REQUESTS, {"answer": "[]"}, member_id=member_id or "")
