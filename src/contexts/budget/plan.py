"""What the plan is made of: its lines, and the exceptions that hold for one month."""

from datetime import date

from attrs import evolve, field, frozen

from ...shared import Money, Month, Scheduled, clean_text, fold, holding, positive, total
from .errors import DifferentCycles


@frozen(kw_only=True)
class PlannedLine(Scheduled):
    """What is planned for a category, or for one named thing in it, from a month on."""

    category: str = field(converter=clean_text)
    due_day: int | None = None
    """A line with a due day is a bill."""
    rollover: bool = False
    """What its finished months left or overspent is carried into the next."""
    card_id: str | None = None
    """The card on which it is charged."""
    entered_on: date | None = None
    """When it became a bill. What was past due by then is history."""

    @property
    def key(self) -> tuple[str, ...]:
        """Its category and name, without case or accents."""
        return (fold(self.category), fold(self.name or ""))

    @property
    def label(self) -> str:
        """Its name, else its category."""
        return self.name or self.category

    @property
    def full_label(self) -> str:
        """Its name with its category."""
        return f"{self.name} ({self.category})" if self.name else self.category


@frozen
class BillMark:
    """One month of one bill: skipped, or else followed although it is history, because part of it was paid."""

    category: str
    name: str | None
    month: Month
    skipped: bool

    def is_for(self, line: PlannedLine, month: Month) -> bool:
        """Whether it is about that line in that month."""
        return self.month == month and (fold(self.category), fold(self.name or "")) == line.key


@frozen
class Move:
    """Money taken from one category's plan and given to another's, for one month."""

    id: str
    month: Month
    source: str
    target: str
    amount: Money = field(converter=positive)


def merged_lines(moved: list[PlannedLine], staying: list[PlannedLine]) -> list[PlannedLine]:
    """At each month in which either side changes a line that both have, the sum of the two."""
    merged = [line for line in moved if line.once and line.amount]
    for changed in (line for line in (*moved, *staying) if not line.once):
        both = [
            line for side in (staying, moved) if (line := holding(side, changed.key, changed.since)) and line.amount
        ]
        if len(both) > 1 and len({(line.every, line.next_time(changed.since)) for line in both}) > 1:
            raise DifferentCycles(line=changed.full_label)
        amount = total((line.amount for line in both), changed.amount.currency)
        like = next((line for line in both if line.due_day), both[0] if both else changed)
        merged.append(evolve(like, amount=amount, since=like.next_time(changed.since), resumes=changed.resumes))
    return merged
