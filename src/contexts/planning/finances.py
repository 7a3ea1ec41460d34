"""Everything that planning reads, as of one day. A what-if is a changed copy of it."""

from datetime import date
from fractions import Fraction
from functools import cached_property

from attrs import evolve, field, frozen

from ...shared import Currency, ExchangeRate, Money, Month, Rates, Rounding, WrongCurrency, total
from ..budget import Budget, CategoryTotal, installments_of
from ..goal import Contribution, Goal
from ..household import Household

HORIZON_MONTHS = 1200


@frozen
class Finances:
    household: Household
    budget: Budget
    goals: tuple[Goal, ...] = field(converter=tuple[Goal, ...])
    """Oldest first."""
    today: date = field(kw_only=True)
    rates: Rates = field(default=Rates(), kw_only=True)
    spending: tuple[CategoryTotal, ...] = field(default=(), kw_only=True)
    """From this month on, with the instalments already committed."""
    supposed_rate: ExchangeRate | None = field(default=None, kw_only=True)
    monthly_change: Money | None = field(default=None, kw_only=True)
    """A supposed amount more to spare in every month; negative for less."""

    def __attrs_post_init__(self) -> None:
        if self.budget.currency != self.currency:
            raise WrongCurrency(expected=self.currency, given=self.budget.currency)

    @property
    def currency(self) -> Currency:
        return self.household.currency

    @property
    def this_month(self) -> Month:
        return Month.of(self.today)

    def with_rate(self, rate: ExchangeRate) -> "Finances":
        if self.currency not in (rate.source, rate.target):
            raise WrongCurrency(expected=self.currency, given=f"{rate.source}/{rate.target}")
        return evolve(self, supposed_rate=rate)

    def with_monthly_change(self, change: Money) -> "Finances":
        return evolve(self, monthly_change=change)

    def with_deadline(self, goal: Goal, deadline: date) -> "Finances":
        moved = evolve(goal, deadline=deadline)
        return evolve(self, goals=[moved if each.id == goal.id else each for each in self.goals])

    def with_purchase(self, amount: Money, installments: int) -> "Finances":
        """A purchase made today. Like any instalment, it comes on top of the plan."""
        parts = enumerate(installments_of(amount, installments))
        extra = (CategoryTotal(self.this_month + later, "", part, installments=True) for later, part in parts)
        return evolve(self, spending=(*self.spending, *extra))

    def rate_for(self, currency: str) -> ExchangeRate | None:
        if self.supposed_rate and self.supposed_rate.links(currency, self.currency):
            return self.supposed_rate
        return self.rates.in_force(currency, self.currency, self.today)

    def still_needed(self, goal: Goal) -> Money | None:
        """What a goal lacks, in the household's currency; None when there is no rate to tell."""
        remaining = goal.remaining(self.today)
        if goal.currency == self.currency or not remaining:
            return Money(remaining.minor, self.currency)
        rate = self.rate_for(goal.currency)
        return rate.convert(remaining, Rounding.UP) if rate else None

    def income(self, month: Month) -> Money:
        return self.household.income(month)

    def outflow(self, month: Month) -> Money:
        """Instalments, plus the larger of plan and spending in each planned category, plus the unplanned."""
        zero = Money.zero(self.currency)
        installments = zero
        outflows: dict[str, Money] = {}
        for spent in self._spending_by_month.get(month, ()):
            if spent.installments:
                installments += spent.amount
            else:
                outflows[spent.category] = outflows.get(spent.category, zero) + spent.amount
        for category, planned in self.budget.expected_by_category(month).items():
            outflows[category] = max(planned, outflows.get(category, zero))
        return installments + total(outflows.values(), self.currency) - (self.monthly_change or zero)

    def surplus(self, month: Month) -> Money:
        known = self._surpluses_until_steady
        return known[min(month.since(self.this_month), len(known) - 1)]

    def available(self, month: Month) -> Money:
        """What goals can still get from a month, so that a deposit already made never counts twice."""
        return self.surplus(month) - self.deposited if month == self.this_month else self.surplus(month)

    @cached_property
    def deposited(self) -> Money:
        """What goals already got this month. A deposit that no rate can price is left out."""
        costs = (
            self._cost(each)
            for goal in self.goals
            for each in goal.contributions
            if self.this_month.first_day <= each.on <= self.today
        )
        return Money(Rounding.UP.apply(sum(costs, Fraction())), self.currency)

    @property
    def missing_rates(self) -> list[str]:
        """The currencies of open goals that the figures leave out for want of a rate."""
        return sorted({g.currency for g in self.goals if not g.archived and self.still_needed(g) is None})

    def _cost(self, deposit: Contribution) -> Fraction:
        """A deposit cost what it cost on its day, whatever the rate is supposed to become."""
        for paid in (deposit.amount, deposit.original):
            if paid and paid.currency == self.currency:
                return Fraction(paid.minor)
        currency = deposit.amount.currency
        rate = self.rates.in_force(currency, self.currency, deposit.on) or self.rate_for(currency)
        return rate.exactly(deposit.amount) if rate else Fraction()

    @cached_property
    def _spending_by_month(self) -> dict[Month, list[CategoryTotal]]:
        by_month: dict[Month, list[CategoryTotal]] = {}
        for spent in self.spending:
            by_month.setdefault(spent.month, []).append(spent)
        return by_month

    @cached_property
    def _surpluses_until_steady(self) -> list[Money]:
        """After the last dated change every month is the same, so the list stops one month past it."""
        changes = [entry.since for entry in (*self.household.incomes, *self.budget.lines)]
        last = max([self.this_month, *changes, *self._spending_by_month])
        return [self.income(month) - self.outflow(month) for month in self.this_month.through(last + 1)]
