"""How long a reserve lasts if incomes stop."""

from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal

from attrs import frozen

from ...shared import Money, Month, Rounding, total
from ..household import Income


@frozen
class Runway:
    reserve: Money
    spending: Money
    """In a month."""
    income: Money
    """What goes on coming in each month."""

    @property
    def outflow(self) -> Money:
        return max(self.spending - self.income, Money.zero(self.reserve.currency))

    @property
    def months(self) -> Decimal | None:
        """Rounded down to a tenth. None when the incomes that go on cover it all."""
        return Decimal(f"{10 * self.reserve.minor // self.outflow.minor}e-1") if self.outflow else None


def monthly_mean(by_month: Mapping[Month, Money], months: Collection[Month], currency: str) -> Money:
    amounts = (amount for month, amount in by_month.items() if month in months)
    return total(amounts, currency).divide(len(months) or 1, Rounding.UP)


def lasting_income(
    incomes: Iterable[Income], stopping: str | None, vouchers: Collection[str], from_vouchers: Money
) -> Money:
    """The others' recurring incomes; with nobody named, everybody's stop. Vouchers count up to what they pay for."""
    going_on = [each for each in incomes if stopping not in (None, each.member_id) and not each.once]
    loaded = total((each.amount for each in going_on if each.account_id in vouchers), from_vouchers.currency)
    return total((each.amount for each in going_on), loaded.currency) - loaded + min(loaded, from_vouchers)
