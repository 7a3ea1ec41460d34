"""How a household's backups have been going, for its notices. It is about this database, so it is in no export."""

from datetime import date

from attrs import frozen

from ..ports.tables import Column
from .columns import DAY, TEXT, EntityTable


@frozen
class BackupAttempt:
    outcome: str
    """`made`, or `failed`: the latest of each is kept, and a failure only until the next one is made."""
    day: date


BACKUPS = EntityTable(
    "backups",
    [Column("outcome", TEXT), Column("day", DAY)],
    key=["outcome"],
    since=2,
    audited=False,
    exported=False,
    entity=BackupAttempt,
)
