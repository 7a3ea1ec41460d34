"""Which expenses a question is about."""

from collections.abc import Collection
from datetime import date
from typing import Literal, Self

from attrs import evolve, frozen

from ...shared import Money, Month

Order = Literal["recent", "largest"]


@frozen(kw_only=True)
class ExpenseQuery:
    """The charges that meet every condition given. `since` and `until` are both included."""

    since: date | None = None
    until: date | None = None
    categories: Collection[str] | None = None
    payer_id: str | None = None
    card_id: str | None = None
    bill: Month | None = None
    personal: bool | None = None
    search: str | None = None
    purchase_of: Money | None = None
    installments_only: bool = False

    def in_month(self, month: Month) -> Self:
        return evolve(self, since=month.first_day, until=month.last_day)
