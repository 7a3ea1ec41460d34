"""Expenses. They are many, so they are found and summed by the store and never loaded whole."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import Literal, Protocol, Self

from attrs import evolve, frozen

from ...contexts.budget import CategoryTotal, Charge, Expense
from ...contexts.household import SharedPayment
from ...shared import Money, Month

Order = Literal["recent", "largest"]


@frozen(kw_only=True)
class Selection:
    """Which charges: those that meet every condition given. `since` and `until` are both included."""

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


class ExpenseBook(Protocol):
    def get(self, id: str) -> Expense | None: ...

    def replace(self, old: Sequence[Expense], new: Sequence[Expense]) -> None:
        """Add, change or remove: what is only in `new` is added, and what is only in `old` is removed."""

    def charges(self, selection: Selection, *, order: Order = "recent", limit: int | None = None) -> list[Charge]:
        """`recent` goes by the day of the purchase, so an old purchase's instalment does not come first."""

    def totals(self, selection: Selection) -> list[CategoryTotal]: ...

    def shared_payments(self, through: Month) -> list[SharedPayment]: ...

    def categories(self) -> set[str]: ...

    def precedent(self, shop: str) -> str | None:
        """The category of the latest expense at that shop that has a real one."""

    def precedents(self, shops: Collection[str]) -> dict[str, str]:
        """The same for many shops at once. It reads all their expenses, which `precedent` does not."""

    def categories_of(self, ids: Collection[str]) -> dict[str, str]:
        """Of those expenses that still exist."""

    def rename_category(self, old: str, new: str) -> None: ...
