"""Who changed what, when and through what, with the records before and after."""

from attrs import asdict

from ....contexts.agent import Json
from ...tenant import Tenant

EDITS_SHOWN = 50


def history(tenant: Tenant, limit: int, member: str | None = None) -> list[Json]:
    """Newest first. Amounts in `edits` are in minor units, as stored."""
    with tenant.reading(member) as uow:
        names = {member.id: member.name for member in uow.household.members}
        return [
            {
                "id": change.id,
                "at": change.at.astimezone(uow.zone).isoformat(timespec="seconds"),
                "member": names.get(change.member_id or "", change.member_id),
                "via": change.via,
                "tool": change.tool,
                "summary": change.summary,
                "undoneBy": change.undone_by,
                "edits": [
                    asdict(edit)
                    for edit in uow.history.edits(change.id, EDITS_SHOWN)
                    if uow.privacy.sees(change.private_to) and uow.privacy.shows(edit.before, edit.after)
                ],
            }
            for change in uow.history.latest(max(0, limit))
        ]
