"""Bank rows that were taken away and then imported again must not also be brought back."""

from collections import defaultdict
from datetime import date

from ....contexts.importing.repeats import DRIFT_DAYS
from ...repositories.history import Change
from ...repositories.statements import ENTRIES
from ...unit_of_work import UnitOfWork


def imported_again(uow: UnitOfWork, change: Change) -> Change | None:
    """The latest change that brought what may be a row that this one removed: that amount, around that day."""
    removed = defaultdict(list)
    for old, new in uow.history.net_edits(change, ENTRIES):
        if old and not new:
            removed[old["amount"], old["currency"]].append(date.fromisoformat(old["day"]))
    for later in uow.history.later_of_the_same_kinds(change) if removed else ():
        added = (new["id"] for old, new in uow.history.net_edits(later, ENTRIES) if new and not old)
        for row in uow.rows.among(ENTRIES, "id", added):
            days = removed.get((row["amount"], row["currency"]), ())
            if any(abs(date.fromisoformat(row["day"]) - day).days <= DRIFT_DAYS for day in days):
                return later
    return None
