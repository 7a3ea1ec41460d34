"""Reminders, and which notices were dismissed or sent, as rows."""

from ...contexts.household import Reminder
from ..ports.tables import Column, Table
from .columns import DAY, ID, TEXT, EntityTable

REMINDERS = EntityTable(
    "reminders",
    [
        Column("id", ID),
        Column("text", TEXT),
        Column("day", DAY, attribute="on"),
        Column("member_id", TEXT, optional=True, references="members"),
    ],
    since=2,
    entity=Reminder,
)
DISMISSED = Table("dismissed_notices", [Column("id", ID)], since=2)
SENT = Table(
    "sent_notices", [Column("member_id", TEXT), Column("id", ID)], key=["member_id", "id"], since=2, audited=False
)
