"""What the couple may say that an imported line really was."""

from attrs import evolve, frozen

from ..budget import Expense, existing_category
from .errors import NotMatched, NotSpending, WrongDirection
from .filing import Filing
from .recorded import Recorded
from .statement import SPENDING, Entry, Kind, Line


@frozen
class Correction:
    entry: Entry
    removed: Expense | None
    """The expense that it replaces or takes away."""
    kept: Expense | None
    """The expense through which the entry now counts."""


def kinds_for(line: Line) -> tuple[Kind, ...]:
    return ("expense", "transfer") if line.amount.minor < 0 else ("refund", "income", "transfer")


def correct(
    old: Entry,
    recorded: Recorded,
    *,
    kind: Kind | None = None,
    category: str | None = None,
    separate: bool = False,
    always: bool | None = None,
) -> Correction:
    """A typed expense is the couple's own, and stays. An imported purchase goes whole, with all its instalments."""
    kind = kind or old.kind
    check_correction(old, kind, categorised=bool(category), separate=separate)
    kept = removed = recorded.expenses.get(old.expense_id) if old.expense_id else None
    new = evolve(old, kind=kind, always=old.always if always is None else always)
    if kind not in SPENDING or separate or removed is None:
        new = evolve(new, expense_id=recorded.new_id if kind in SPENDING else None, typed=False, rests_on=None)
        kept = Filing(recorded, [new.line]).expense(new) if kind in SPENDING else None
        removed = None if old.typed or separate else removed
    if kept and category:
        kept = evolve(kept, category=existing_category(category, recorded.categories))
    return Correction(new, removed, kept)


def check_correction(entry: Entry, kind: Kind, *, categorised: bool, separate: bool) -> None:
    """Money keeps its direction, only spending has a category, and only what was joined can be separated."""
    if kind not in kinds_for(entry.line):
        raise WrongDirection(amount=entry.line.amount, kind=kind, kinds=", ".join(kinds_for(entry.line)))
    if categorised and kind not in SPENDING:
        raise NotSpending
    if separate and not (entry.joined and kind in SPENDING):
        raise NotMatched
