"""What a month brought in, what it spent, and what that left."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from attrs import frozen

from ...shared import Money, Month, Rates, percent_of
from ..goal import Goal


@frozen(kw_only=True)
class CashFlow:
    income: Money
    """With vouchers only up to what was spent from them."""
    spent: Money
    """Without what goals paid for, which had been put by before."""
    saved: Money
    """Deposits into goals, less withdrawals."""

    @property
    def left(self) -> Money:
        return self.income - self.spent

    @property
    def savings_rate(self) -> Decimal | None:
        return percent_of(self.saved, self.income)

    def __add__(self, other: "CashFlow") -> "CashFlow":
        return CashFlow(
            income=self.income + other.income, spent=self.spent + other.spent, saved=self.saved + other.saved
        )


def saved_by_month(goals: Iterable[Goal], rates: Rates, currency: str, since: date = date.min) -> dict[Month, Money]:
    """Each deposit at what it cost on its day. One that no rate can price is left out."""
    saved: dict[Month, Money] = defaultdict(lambda: Money.zero(currency))
    for made in (each for goal in goals for each in goal.contributions if each.kind == "deposit" and each.on >= since):
        paid = made.original if made.original and made.original.currency == currency else made.amount
        if cost := made.cost or rates.worth(paid, currency, made.on):
            saved[Month.of(made.on)] += cost
    return saved
