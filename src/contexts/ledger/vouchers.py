"""Vouchers are not cash: what is loaded onto them and not spent is not left over."""

from collections.abc import Collection

from attrs import evolve, frozen

from ...shared import Money, Month, total
from ..account import Accounts
from ..household import Earning, Household, Income


@frozen
class Vouchers:
    """The accounts that are vouchers, and what was spent from them in each month."""

    ids: frozenset[str] = frozenset()
    spent: tuple[tuple[Month, Money], ...] = ()

    def usable_income(self, earnings: Collection[Earning], month: Month, currency: str) -> Money:
        """A month's income, with that of vouchers only up to what was spent from them."""
        loaded = total((each.amount for each in earnings if each.account_id in self.ids), currency)
        spent = total((amount for its, amount in self.spent if its == month), currency)
        unspent = Money(min(loaded.minor, max(0, (loaded - spent).minor)), currency)
        return total((each.amount for each in earnings), currency) - unspent


def with_vouchers_placed(household: Household, accounts: Accounts) -> Household:
    """An income such as "VR" that names no account goes to its member's voucher."""

    def placed(line: Income) -> Income:
        voucher = None if line.account_id else accounts.voucher_for(line.member_id, line.name)
        return evolve(line, account_id=voucher.id) if voucher else line

    return evolve(household, incomes=tuple(map(placed, household.incomes))) if accounts.voucher_ids else household
