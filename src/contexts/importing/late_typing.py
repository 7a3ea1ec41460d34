"""Records that are typed, or undone, after their lines were imported."""

from collections.abc import Iterable, Sequence
from datetime import date

from attrs import evolve

from ..budget import Expense
from ..household import Receipt
from .balances import TYPED_WITHIN
from .draft import Draft
from .entry import Entry
from .linking import relink, relink_days
from .matching import MATCH_DAYS, are_other_shops, could_be_paid_so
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


def imported_as(payment: Expense, lines: Iterable[tuple[Entry, Expense]]) -> tuple[Entry, Expense] | None:
    """Of lines with their expenses, the nearest that a bill's payment is. `payment` holds only what was said."""

    def gap(line: tuple[Entry, Expense]) -> int:
        return abs((line[1].date - payment.date).days)

    def fits(entry: Entry, bought: Expense) -> bool:
        taken = entry.typed or bought.pays or bought.private or bought.goal_id
        same = bought.amount == payment.amount and bought.installments == 1 and not are_other_shops(payment, bought)
        return same and not taken and could_be_paid_so(payment, bought, entry.source)

    return min((line for line in lines if gap(line) <= MATCH_DAYS and fits(*line)), key=gap, default=None)
