"""Everything that planning reads, as of one day. A what-if is a changed copy of it."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import date
from fractions import Fraction
from functools import cached_property

from attrs import evolve, field, frozen

from ...shared import Currency, ExchangeRate, Money, Month, Rates, Rounding, WrongCurrency, total
from ..budget import Budget, CategoryTotal, installments_of
from ..goal import Contribution, Goal
from ..household import Household
from .errors import BadPurchase, UnrelatedRate

HORIZON_MONTHS = 1200


@frozen
class _Figures:
    income: Money
    planned: Money
    outflow: Money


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
            raise UnrelatedRate(source=rate.source, target=rate.target, currency=self.currency)
        return evolve(self, supposed_rate=rate)

    def with_monthly_change(self, change: Money) -> "Finances":
        return evolve(self, monthly_change=change)

    def with_deadline(self, goal: Goal, deadline: date) -> "Finances":
        moved = evolve(goal, deadline=deadline)
        return evolve(self, goals=[moved if each.id == goal.id else each for each in self.goals])

    def with_purchase(self, amount: Money, installments: int) -> "Finances":
        """A purchase made today. Like any instalment, it comes on top of the plan."""
        if amount.minor <= 0:
            raise BadPurchase(amount=amount)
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
        return self._figures(month).income

    def planned(self, month: Month) -> Money:
        return self._figures(month).planned

    def outflow(self, month: Month) -> Money:
        """Instalments, plus the larger of plan and spending in each planned category, plus the unplanned."""
        return self._figures(month).outflow

    def surplus(self, month: Month) -> Money:
        figures = self._figures(month)
        return figures.income - figures.outflow

    def available(self, month: Month) -> Money:
        """What goals can still get from a month, so that a deposit already made never counts twice."""
        return self.surplus(month) - self.deposited if month == self.this_month else self.surplus(month)

    def available_in(self, months: Iterable[Month]) -> Money:
        return total(map(self.available, months), self.currency)

    @cached_property
    def deposited(self) -> Money:
        """What goals already got this month. A deposit that no rate can price is left out."""
        costs = (self._cost(deposit) or Fraction() for deposit in self._deposits)
        return Money(Rounding.UP.apply(sum(costs, Fraction())), self.currency)

    @property
    def missing_rates(self) -> list[str]:
        """The currencies of the goals and deposits that the figures leave out for want of a rate."""
        of_goals = {goal.currency for goal in self.goals if not goal.archived and self.still_needed(goal) is None}
        return sorted(of_goals | {each.amount.currency for each in self._deposits if self._cost(each) is None})

    @cached_property
    def _deposits(self) -> list[Contribution]:
        first_day = self.this_month.first_day
        return [each for goal in self.goals for each in goal.contributions if first_day <= each.on <= self.today]

    def _cost(self, deposit: Contribution) -> Fraction | None:
        """A deposit cost what it cost on its day, whatever the rate is supposed to become."""
        for paid in (deposit.amount, deposit.original):
            if paid and paid.currency == self.currency:
                return Fraction(paid.minor)
        currency = deposit.amount.currency
        rate = self.rates.in_force(currency, self.currency, deposit.on) or self.rate_for(currency)
        return rate.exactly(deposit.amount) if rate else None

    def _figures(self, month: Month) -> _Figures:
        """Between two turning points every month is the same, so a century costs no more than its changes."""
        stretch = bisect_right(self._turning_points, month)
        if stretch not in self._figures_by_stretch:
            self._figures_by_stretch[stretch] = self._add_up(month)
        return self._figures_by_stretch[stretch]

    def _add_up(self, month: Month) -> _Figures:
        zero, plan = Money.zero(self.currency), self.budget.expected_by_category(month)
        installments = zero
        outflows: dict[str, Money] = {}
        for spent in self._spending_by_month.get(month, ()):
            if spent.installments:
                installments += spent.amount
            else:
                outflows[spent.category] = outflows.get(spent.category, zero) + spent.amount
        for category, planned in plan.items():
            outflows[category] = max(planned, outflows.get(category, zero))
        outflow = installments + total(outflows.values(), self.currency) - (self.monthly_change or zero)
        return _Figures(self.household.income(month), total(plan.values(), self.currency), outflow)

    @cached_property
    def _figures_by_stretch(self) -> dict[int, _Figures]:
        return {}

    @cached_property
    def _turning_points(self) -> list[Month]:
        """Each month that has something of its own, and the one after it."""
        dated = {*self._spending_by_month, *(entry.since for entry in (*self.household.incomes, *self.budget.lines))}
        return sorted(dated | {month + 1 for month in dated})

    @cached_property
    def _spending_by_month(self) -> dict[Month, list[CategoryTotal]]:
        by_month: dict[Month, list[CategoryTotal]] = {}
        for spent in self.spending:
            by_month.setdefault(spent.month, []).append(spent)
        return by_month
