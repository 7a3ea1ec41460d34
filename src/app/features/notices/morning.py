"""The notices that each member who asked for them has yet to be sent."""

from collections.abc import Iterable

from ...ports.store import Where
from ...repositories.notices import SENT
from ...tenant import Tenant
from ..notice import Notice
from .sources import current_notices

_MORNING = range(8, 12)


def unsent(tenant: Tenant, member: str) -> list[Notice]:
    """None outside the household's morning."""
    with tenant.reading(member) as uow:
        if not (uow.speaker and uow.speaker.daily_notices and uow.now.astimezone(uow.zone).hour in _MORNING):
            return []
        found = current_notices(uow)
        theirs = Where("member_id", "=", uow.speaker_id)
        sent = {row["id"] for row in uow.rows.among(SENT, "id", (notice.id for notice in found), theirs)}
    return [notice for notice in found if notice.id not in sent]


def mark_sent(tenant: Tenant, member: str, notices: Iterable[Notice]) -> None:
    with tenant.writing(member) as uow:
        for notice in notices:
            row = {"member_id": uow.speaker_id, "id": notice.id}
            uow.rows.replace(SENT, uow.rows.select(SENT, member_id=uow.speaker_id, id=notice.id), [row])
