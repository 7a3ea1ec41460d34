"""Records that are typed, or undone, after their lines were imported."""

from collections.abc import Sequence
from datetime import date

from attrs import evolve

from ..household import Receipt
from .balances import TYPED_WITHIN
from .draft import Draft
from .entry import Entry
from .linking import relink, relink_days
from .records import Legs
from .spending import Spending


def join_typed(draft: Draft, record_id: str, day: date) -> list[Entry]:
    """Gives the lines that the new record is, as if it had been typed before them."""
    days = day - TYPED_WITHIN, day + TYPED_WITHIN
    if draft.between(*days):
        relink_days(draft, Spending(draft), *days)
    joined = [entry for entry in draft.entries if entry.record_id == record_id]
    for entry in joined:
        was, typed = draft.records.stored.get(entry.id), draft.records.now[record_id]
        if isinstance(was, Receipt) and isinstance(typed, Receipt) and was.kind != "extra":
            # Its line was taken when it was typed, so it was put down to another.
            draft.records.put(evolve(typed, month=was.month, kind=was.kind, name=was.name))
    return joined


def lookalike_of(draft: Draft, record_id: str) -> Entry | None:
    """After `join_typed`: a line with the record's amount and days that stands for something else."""
    legs = Legs(each for each in draft.records if each.id == record_id)
    taken = (each for each in draft.entries if each.record_id in draft.records.now and legs.has_any_like(each))
    return next((each for each in taken if legs.take(each)), None)


def release(draft: Draft, entries: Sequence[Entry]) -> None:
    """The lines of a typed record that is gone stand for themselves."""
    relink(draft, Spending(draft), entries)
