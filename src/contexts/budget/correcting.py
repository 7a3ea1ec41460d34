"""What the couple may say that an imported line really was."""

from .errors import NotMatched, NotSpending, WrongDirection
from .statement import SPENDING, Entry, Kind, Line


def kinds_for(line: Line) -> tuple[Kind, ...]:
    return ("expense", "transfer") if line.amount.minor < 0 else ("refund", "income", "transfer")


def check_correction(entry: Entry, kind: Kind, *, categorised: bool, separate: bool) -> None:
    """Money keeps its direction, only spending has a category, and only what was joined can be separated."""
    if kind not in kinds_for(entry.line):
        raise WrongDirection(amount=entry.line.amount, kind=kind, kinds=", ".join(kinds_for(entry.line)))
    if categorised and kind not in SPENDING:
        raise NotSpending
    if separate and not (entry.joined and kind in SPENDING):
        raise NotMatched
