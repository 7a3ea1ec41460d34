"""The balance day by day: what is dated falls on its day, and the rest of the plan is spread over each month."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date

from attrs import frozen

from ...shared import Money, Month, total
from ..budget import Bill, Budget
from ..household import Earning


@frozen
class CashEvent:
    on: date
    name: str
    amount: Money
    """Negative for money out."""


@frozen
class ForecastDay:
    on: date
    events: Sequence[CashEvent]
    everyday: Money
    """Its share of the rest of the plan."""
    balance: Money
    """At its end."""

    @property
    def incoming(self) -> Money:
        return total((each.amount for each in self.events if each.amount.minor > 0), self.balance.currency)

    @property
    def outgoing(self) -> Money:
        return self.everyday - total((x.amount for x in self.events if x.amount.minor < 0), self.balance.currency)


def forecast_days(
    cash: Money, events: Iterable[CashEvent], rest: Mapping[Month, Money], today: date, until: date
) -> list[ForecastDay]:
    """What is overdue falls today."""
    on_day: dict[date, list[CashEvent]] = defaultdict(list)
    for event in events:
        on_day[max(event.on, today)].append(event)
    days = []
    for month in Month.of(today).through(Month.of(until)):
        left = [day for day in map(month.day, range(1, month.last_day.day + 1)) if day >= today]
        shares = rest.get(month, Money.zero(cash.currency)).allocate([1] * len(left))
        for day, share in zip(left, shares, strict=True):
            cash += total((each.amount for each in on_day[day]), cash.currency) - share
            days.append(ForecastDay(day, on_day[day], share, cash))
    return [day for day in days if day.on <= until]


def pay_events(
    earnings: Iterable[Earning], today: date, vouchers: Collection[str]
) -> tuple[list[Earning], list[Earning]]:
    """The pay that is still awaited in cash: that which has a payday ahead, and that which cannot be placed."""
    awaited = [each for each in earnings if each.awaited and each.account_id not in vouchers]
    dated = [each for each in awaited if each.payday and each.payday >= today]
    return dated, [each for each in awaited if each not in dated]


def leaves_on(bill: Bill, budget: Budget, today: date) -> date:
    """The day on which a planned bill takes cash: its own, or if it is charged on a card, that of the card's bill."""
    if bill.line.card_id is None:
        return bill.due_on
    card = budget.card_with_id(bill.line.card_id)
    return max(today, card.due_on(card.bill_for(bill.due_on)))
