"""Who changed what, when and through what, with the records before and after."""

from zoneinfo import ZoneInfo

from attrs import asdict

from ..contexts.agent import Json
from .home import Home

EDITS_SHOWN = 50


def history(home: Home, limit: int) -> list[Json]:
    """Newest first. Amounts in `edits` are in minor units, as stored."""
    with home.reading() as books:
        log, zone = books.records.changes, ZoneInfo(books.household.timezone)
        names = {member.id: member.name for member in books.household.members}
        return [
            {
                "id": change.id,
                "at": change.at.astimezone(zone).isoformat(timespec="seconds"),
                "member": names.get(change.member_id or "", change.member_id),
                "via": change.via,
                "tool": change.tool,
                "summary": change.summary,
                "undoneBy": change.undone_by,
                "edits": [asdict(edit) for edit in log.edits(change.id, EDITS_SHOWN)],
            }
            for change in log.latest(max(0, limit))
        ]
