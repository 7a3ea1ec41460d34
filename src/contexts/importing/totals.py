"""What a file adds up to."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from attrs import frozen

from ...shared import Money, Rates
from .reconciliation import Reconciliation
from .statement import SPENDING


@frozen(kw_only=True)
class Totals:
    """Of the whole file, in the household's currency. Only `added` leaves out what was already recorded."""

    new: int
    duplicate: int
    matched: int
    lookalikes: int
    net: Money
    spent: Money
    income: Money
    transfers: Money
    added: Money
    committed: Money
    """The instalments still to come of the purchases that are new."""
    categories: Sequence[tuple[str, Money]]
    """Of `added`, the largest first."""

    @classmethod
    def of(cls, work: Reconciliation, rates: Rates, currency: str) -> Self:
        statuses = Counter(outcome.status for outcome in work.outcomes)
        kinds: Counter[str] = Counter()
        added: Counter[str] = Counter()
        on_plans, stored = 0, work.draft.expenses.stored
        brought = {outcome.entry.expense_id for outcome in work.outcomes} - stored.keys()
        for outcome in work.outcomes:
            entry = outcome.entry
            minor = rates.convert(entry.line.amount, currency, entry.line.day).minor
            kinds[entry.kind] += minor
            if outcome.status == "new" and outcome.category:
                added[outcome.category] -= minor
                on_plans -= minor if entry.expense_id not in stored else 0
        in_all = sum(part.minor for each in work.draft.expenses if each.id in brought for part in each.parts)
        return cls(
            new=statuses["new"],
            duplicate=statuses["duplicate"],
            matched=statuses["matched"],
            lookalikes=work.reworded + work.new_lookalikes,
            net=Money(kinds.total(), currency),
            spent=Money(-sum(kinds[kind] for kind in SPENDING), currency),
            income=Money(kinds["income"], currency),
            transfers=Money(kinds["transfer"], currency),
            added=Money(added.total(), currency),
            committed=Money(in_all - on_plans, currency),
            categories=[(name, Money(minor, currency)) for name, minor in added.most_common()],
        )

    @property
    def rows(self) -> int:
        return self.new + self.duplicate + self.matched
