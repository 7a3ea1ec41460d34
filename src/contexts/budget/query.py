"""Which expenses a question is about."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import Literal, Self

from attrs import evolve, frozen

from ...shared import Money, Month
from .expense import Expense, Method

Order = Literal["recent", "largest"]


@frozen(kw_only=True)
class ExpenseQuery:
    """The charges that meet every condition given. Both ends of a range are included."""

    since: date | None = None
    until: date | None = None
    plan_months: tuple[Month, Month] | None = None
    """The first and the last month against whose plan they count."""
    categories: Collection[str] | None = None
    excluded: Collection[str] = ()
    payer_id: str | None = None
    card_id: str | None = None
    bill: Month | None = None
    on_card: bool | None = None
    account_ids: Collection[str] | None = None
    method: Method | None = None
    goal_id: str | None = None
    from_goal: bool | None = None
    personal: bool | None = None
    search: str | None = None
    at_least: Money | None = None
    at_most: Money | None = None
    purchase_of: Money | None = None
    installments_only: bool = False

    def in_month(self, month: Month, last: Month | None = None) -> Self:
        return evolve(self, since=month.first_day, until=(last or month).last_day)


def against_the_plan(first: Month, last: Month, categories: Collection[str] | None = None) -> ExpenseQuery:
    """What a goal paid for counts against no plan."""
    return ExpenseQuery(plan_months=(first, last), categories=categories, from_goal=False)


def lookalikes_of(new: Expense) -> ExpenseQuery:
    """The same amount within two days: the partner may have entered it already."""
    near = timedelta(days=2)
    return ExpenseQuery(since=new.date - near, until=new.date + near, purchase_of=new.amount)
