"""The small aggregates, each loaded whole. Saving stores what differs from what was loaded."""

from typing import Protocol

from ...contexts.budget import Budget
from ...contexts.goal import Goal
from ...contexts.household import Household
from ...shared import Rates


class Aggregates(Protocol):
    def household(self) -> Household: ...

    def budget(self) -> Budget: ...

    def rates(self) -> Rates: ...

    def goals(self) -> tuple[Goal, ...]:
        """Oldest first."""

    def save(self, aggregate: Household | Budget | Rates | Goal) -> None: ...

    def forget(self) -> None:
        """Load them afresh: their rows were changed behind them, as by an undo or a restore."""
