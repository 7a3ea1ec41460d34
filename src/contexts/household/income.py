"""A planned income, the day on which it arrives, and money that did arrive."""

from datetime import date
from typing import Literal

from attrs import field, frozen

from ...shared import Money, Month, Scheduled, business_day, day_of_month, fold, paid_on, positive
from .errors import BadPayday

MAX_BUSINESS_DAY = 27


@frozen(kw_only=True)
class Income(Scheduled):
    """What a member is planned to earn, from a month on."""

    member_id: str
    pay_day: int | None = None
    pay_business_day: int | None = None
    """The nth "dia útil"."""
    account_id: str | None = None

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.pay_day is not None:
            day_of_month(self.pay_day)
        nth = self.pay_business_day
        if nth is not None and (self.pay_day or not 1 <= nth <= MAX_BUSINESS_DAY):
            raise BadPayday(limit=MAX_BUSINESS_DAY)

    @property
    def key(self) -> tuple[str, ...]:
        """Its member, and its name without case or accents."""
        return (self.member_id, fold(self.name or ""))

    def payday(self, month: Month) -> date | None:
        """When that month's pay arrives, which may be at the end of the month before."""
        if self.pay_business_day:
            return paid_on(business_day(month, self.pay_business_day))
        return paid_on(month.day(self.pay_day)) if self.pay_day else None


ReceiptKind = Literal["recurring", "once", "extra"]
"""Whether money that arrived was a recurring income, a one-off that was planned, or beyond the plan."""


@frozen(kw_only=True)
class Receipt:
    """Money that arrived. It never changes the plan."""

    id: str
    member_id: str
    amount: Money = field(converter=positive)
    on: date
    month: Month
    """The month to which it belongs."""
    kind: ReceiptKind = "extra"
    """The kind of planned income that it is, if any."""
    name: str | None = None
    """That income's name, or what an extra was for."""
    account_id: str | None = None

    def is_for(self, income: Income) -> bool:
        """Whether it is that planned income's money, in its own month."""
        same_kind = self.kind == ("once" if income.once else "recurring")
        return same_kind and (self.member_id, fold(self.name or "")) == income.key
