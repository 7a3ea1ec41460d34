"""When a household came from an earlier format. Bills that were past due by then are history, and raise no alarm."""

from datetime import date

from ..ports.tables import Column, Row, Table
from .columns import COUNT, DAY
from .rows import Rows

UPGRADES = Table(
    "upgrades", [Column("format", COUNT), Column("day", DAY, optional=True)], key=["format"], since=2, audited=False
)
"""`format` is the one that it left. A store knows no `today`, so the day is filled in by the first to open it."""


def upgrade_from(format: int) -> Row:
    return {"format": format, "day": None}


def date_upgrades(rows: Rows, today: date) -> None:
    rows.update(UPGRADES, {"day": today.isoformat()}, day=None)


def history_until(rows: Rows) -> date:
    row = rows.first(UPGRADES, format=1)
    if row is None:
        return date.min
    return date.fromisoformat(row["day"]) if row["day"] else date.max
