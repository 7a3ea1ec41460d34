"""Everything that planning reads, as of one day. A what-if is a changed copy of it."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date
from fractions import Fraction
from functools import cached_property

from attrs import evolve, field, frozen

from ...shared import Currency, ExchangeRate, Money, Month, Rates, Rounding, WrongCurrency, stepwise, total
from ..budget import Budget, CategoryTotal, installments_of
from ..goal import Contribution, Goal
from ..household import Earning, Earnings, Household, Receipt
from ..ledger import Vouchers
from .errors import BadPurchase, UnrelatedRate

HORIZON_MONTHS = 1200


@frozen
class Finances:
    """A household's incomes, plan, goals and spending as they stand on one day: all that planning looks at."""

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
    receipts: tuple[Receipt, ...] = field(default=(), kw_only=True)
    """From this month on."""
    vouchers: Vouchers = field(default=Vouchers(), kw_only=True)
    income_loss: tuple[str, int] | None = field(default=None, kw_only=True)
    """A member whose income is supposed to stop from next month, and for how many months."""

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
        earnings = self._income(month)
        if self.income_loss and 0 < month.since(self.this_month) <= self.income_loss[1]:
            earnings = [each for each in earnings if each.member_id != self.income_loss[0]]
        return self.vouchers.usable_income(earnings, month, self.currency)

    def planned(self, month: Month) -> Money:
        return self._planned(month)

    def outflow(self, month: Month) -> Money:
        """Instalments, plus the larger of plan and spending in each planned category, plus the unplanned."""
        zero = Money.zero(self.currency)
        return self.planned(month) + self._beyond_plan.get(month, zero) - (self.monthly_change or zero)

    def surplus(self, month: Month) -> Money:
        return self.income(month) - self.outflow(month)

    def available(self, month: Month) -> Money:
        """What goals can still get from a month, so that a deposit already made never counts twice."""
        return self.surplus(month) - self.deposited if month == self.this_month else self.surplus(month)

    def available_in(self, months: Iterable[Month]) -> Money:
        return total(map(self.available, months), self.currency)

    @cached_property
    def deposited(self) -> Money:
        """What goals already got this month. A net withdrawal is nothing, as is a deposit that no rate can price."""
        costs = (self._cost(deposit) or Fraction() for deposit in self._deposits)
        return Money(max(0, Rounding.UP.apply(sum(costs, Fraction()))), self.currency)

    @property
    def missing_rates(self) -> list[str]:
        """The currencies of the goals and deposits that the figures leave out for want of a rate."""
        of_goals = {goal.currency for goal in self.goals if not goal.archived and self.still_needed(goal) is None}
        return sorted(of_goals | {each.amount.currency for each in self._deposits if self._cost(each) is None})

    @cached_property
    def _deposits(self) -> list[Contribution]:
        first_day = self.this_month.first_day
        made = (each for goal in self.goals for each in goal.contributions if each.kind == "deposit")
        return [each for each in made if first_day <= each.on <= self.today]

    def _cost(self, deposit: Contribution) -> Fraction | None:
        """A deposit cost what it cost on its day, whatever the rate is supposed to become."""
        for paid in (deposit.cost, deposit.amount, deposit.original):
            if paid and paid.currency == self.currency:
                return Fraction(paid.minor)
        currency = deposit.amount.currency
        rate = self.rates.in_force(currency, self.currency, deposit.on) or self.rate_for(currency)
        return rate.exactly(deposit.amount) if rate else None

    @cached_property
    def _income(self) -> Callable[[Month], list[Earning]]:
        leaving = (member.left_in for member in self.household.members if member.left_in)
        unlike = {*leaving, *(receipt.month for receipt in self.receipts)}
        return stepwise(self.household.incomes, Earnings(self.household, self.receipts, self.today).of, unlike)

    @cached_property
    def _plan(self) -> Callable[[Month], dict[str, Money]]:
        return stepwise(self.budget.lines, self.budget.expected_by_category, self.budget.exceptions)

    @cached_property
    def _planned(self) -> Callable[[Month], Money]:
        return stepwise(
            self.budget.lines, lambda month: total(self._plan(month).values(), self.currency), self.budget.exceptions
        )

    @cached_property
    def _beyond_plan(self) -> dict[Month, Money]:
        """What each month's spending adds to its plan. Instalments always do; the rest uses up the plan first."""
        spent: Counter[tuple[Month, str | None]] = Counter()
        for each in self.spending:
            spent[each.month, None if each.installments else each.category] += each.amount.expect(self.currency).minor
        beyond: Counter[Month] = Counter()
        for (month, category), minor in spent.items():
            planned = None if category is None else self._plan(month).get(category)
            beyond[month] += max(0, minor - planned.minor) if planned else minor
        return {month: Money(minor, self.currency) for month, minor in beyond.items()}
