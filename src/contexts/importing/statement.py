"""A statement: what a bank, or the couple's own sheet, says of one account or card."""

from datetime import date
from typing import Literal, TypeAlias

from attrs import frozen

from ...shared import Money, Month, fold

Kind: TypeAlias = Literal["expense", "refund", "income", "transfer"]
Installment: TypeAlias = tuple[int, int]

SPENDING: tuple[Kind, ...] = ("expense", "refund")
JOINT = "conjunta"
"""A payer that is no member: common money."""
FEED = "(sincronizado)"
"""The `layout` of what a connected bank gives: its whole history, each time."""


@frozen
class Line:
    day: date
    description: str
    amount: Money
    """Negative for money out, whatever the file's convention."""
    installment: Installment | None = None
    reference: str | None = None
    """The bank's own id. Banks repeat and change theirs, so it is only a hint."""
    category: str | None = None
    payer: str | None = None
    payee: str | None = None
    """The other party, where the file has it apart from the description."""
    kind: Kind | None = None
    """What the file itself says that it is."""

    @property
    def number(self) -> int:
        """Which instalment it is; a plain line is the first of one."""
        return self.installment[0] if self.installment else 1

    @property
    def identity(self) -> tuple[object, ...]:
        return (self.day, self.amount.minor, self.amount.currency, fold(self.description), self.number)


@frozen
class Balance:
    """What the bank says that an account held at the end of a day."""

    day: date
    amount: Money


@frozen(kw_only=True)
class Statement:
    """The lines of one account or one card."""

    lines: tuple[Line, ...]
    on_card: bool = False
    of_spending: bool = False
    """It lists what was spent, as a couple's own sheet does, so money in is a refund unless it says otherwise."""
    number: str | None = None
    """The account's number, where the format has one."""
    layout: str | None = None
    """A table's column names, which tell one bank from another."""
    issuer: str = ""
    bill: Month | None = None
    bill_is_sure: bool = False
    """The bank stated it. One from a file's name may be the month of the download."""
    purchase_dated: bool | None = None
    """Whether every instalment bears the day of the purchase; None when the layout does not tell."""
    own_categories: bool = False
    """The lines' categories are the couple's, not a bank's."""
    header: str | None = None
    """All of a table's column names."""
    people: tuple[str, ...] = ()
    """Those among whom the file splits its lines."""
    withdrawn: frozenset[str] = frozenset()
    """The references of lines that the bank has corrected or cancelled."""
    opening: Balance | None = None
    closing: Balance | None = None

    @property
    def is_own_sheet(self) -> bool:
        """Kept by the couple, by hand or in another app, so its lines may also be in a bank's."""
        filed = self.own_categories and any(line.category for line in self.lines)
        return not self.on_card and (self.of_spending or filed or bool(self.people))

    @property
    def gap(self) -> Money | None:
        """What the balance moved beyond what the lines explain."""
        if not (self.opening and self.closing) or self.opening.amount.currency != self.closing.amount.currency:
            return None
        moved = sum(line.amount.minor for line in self.lines if self.opening.day < line.day <= self.closing.day)
        return Money((self.closing.amount - self.opening.amount).minor - moved, self.closing.amount.currency) or None
