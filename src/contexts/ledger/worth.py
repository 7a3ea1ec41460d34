"""What the household has and owes, with no real counted twice."""

from collections.abc import Iterable, Sequence
from datetime import date

from attrs import frozen

from ...shared import Money, Rates, total
from ..account import Account, Loan, owed_each_way
from ..goal import Goal


@frozen
class AccountBalance:
    account: Account
    balance: Money | None
    """None until one is stated: what moved says nothing of what was there."""
    stated_on: date | None


@frozen(kw_only=True)
class Worth:
    balances: Sequence[AccountBalance]
    """Of the accounts that are not archived."""
    goals: Sequence[Goal]
    loans: Sequence[Loan]
    card_debt: Money
    rates: Rates
    today: date

    def cash(self, member_id: str | None = None) -> Money:
        """Everybody's or one member's, without vouchers and without what goals keep in those accounts."""
        counted = self.cash_accounts(member_id)
        ids = {each.account.id for each in counted}
        in_accounts = total((each.balance for each in counted if each.balance), self._currency)
        return in_accounts - self._held_by(goal for goal in self.goals if goal.account_id in ids)

    def cash_accounts(self, member_id: str | None = None) -> list[AccountBalance]:
        known = (each for each in self.balances if each.balance is not None and each.account.kind != "voucher")
        return [each for each in known if member_id in (None, each.account.owner_id)]

    @property
    def in_goals(self) -> Money:
        return self._held_by(self.goals)

    @property
    def net(self) -> Money:
        owed_to_us, owed_by_us = owed_each_way(self.loans, self._currency)
        return self.cash() + self.in_goals + owed_to_us - self.card_debt - owed_by_us

    @property
    def missing_rates(self) -> list[str]:
        """The currencies of the goals that are left out for want of a rate."""
        return sorted({str(goal.currency) for goal in self.goals if self._at_home(goal) is None})

    @property
    def _currency(self) -> str:
        return self.card_debt.currency

    def _held_by(self, goals: Iterable[Goal]) -> Money:
        return total(filter(None, map(self._at_home, goals)), self._currency)

    def _at_home(self, goal: Goal) -> Money | None:
        return self.rates.worth(goal.available(self.today), self._currency, self.today)
