"""Telling the couple when their backups stop."""

from collections.abc import Iterator
from datetime import date

from ...ports.store import Store
from ...repositories.backups import BACKUPS, BackupAttempt
from ...tenant import Tenant
from ...unit_of_work import UnitOfWork
from ..notice import Notice
from . import pt_br

_STALE_DAYS = 3


def note_backup(store: Store, today: date | None, *, failed: bool) -> None:
    for id in store.households():
        with Tenant(store, id, today=today).writing() as uow:
            attempts = uow.repository(BACKUPS)
            outdated = attempts.all(outcome="failed") if failed else attempts.all()
            attempts.replace(outdated, [BackupAttempt("failed" if failed else "made", uow.today)])


def backup_notices(uow: UnitOfWork) -> Iterator[Notice]:
    """None before the first attempt: a host's storage has its own backups. Once dismissed, it is back in a month."""
    days = {attempt.outcome: attempt.day for attempt in uow.repository(BACKUPS).all()}
    made, failed = days.get("made"), days.get("failed")
    if failed or (made and (uow.today - made).days > _STALE_DAYS):
        yield Notice.of("backup", (str(made), bool(failed), str(uow.this_month)), pt_br.no_backup(made, failed))
