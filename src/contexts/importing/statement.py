"""A bank's statement, and the entries that it leaves in the books.

A `Line` is what the bank wrote. An `Entry` is a line that was imported: it keeps the bank's words for good, so the
line is known when it comes again, whatever has become of its expense.
"""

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
    def identity(self) -> tuple[object, ...]:
        number = self.installment[0] if self.installment else 1
        return (self.day, self.amount.minor, self.amount.currency, fold(self.description), number)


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
    def gap(self) -> Money | None:
        """What the balance moved beyond what the lines explain."""
        if not (self.opening and self.closing) or self.opening.amount.currency != self.closing.amount.currency:
            return None
        moved = sum(line.amount.minor for line in self.lines if self.opening.day < line.day <= self.closing.day)
        return Money((self.closing.amount - self.opening.amount).minor - moved, self.closing.amount.currency) or None


@frozen(kw_only=True, cache_hash=True)
class Source:
    """An imported statement: which account it was, as far as the file and the couple said."""

    id: str
    file: str
    on_card: bool = False
    number: str | None = None
    layout: str | None = None
    account: str | None = None
    card_id: str | None = None
    member_id: str | None = None
    """Who imported it."""
    payer_id: str | None = None

    def may_be(self, other: "Source") -> bool:
        """Two statements are of one account unless something that both state tells them apart."""
        mine, theirs = self._name, other._name
        if _differ(mine, theirs) or _differ(self.number, other.number):
            return False
        if mine and theirs:
            return True
        if self.layout and other.layout:
            return self.layout == other.layout
        return self.on_card == other.on_card or (self.number, self.layout) == (other.number, other.layout)

    def is_only_a_guess_at(self, other: "Source") -> bool:
        """For two that may be of one account. It is sure by name or number, or when one person brings one layout."""
        if (self._name and other._name) or (self.number and other.number):
            return False
        return any(getattr(self, fact) != getattr(other, fact) for fact in ("_name", "number", "layout", "member_id"))

    @property
    def _name(self) -> str | None:
        return self.card_id or (self.account and fold(self.account))


@frozen
class Entry:
    id: str
    source: Source
    line: Line
    kind: Kind
    counts_on: date
    bill: Month | None = None
    expense_id: str | None = None
    """The expense through which it counts. That may have been removed since."""
    typed: bool = False
    """The expense was typed by the couple, and this line only confirms it."""
    rests_on: str | None = None
    """The source whose line committed this instalment, and which therefore cannot be undone first."""
    always: bool = False
    """The couple asked that lines like this one be of this kind from now on."""

    @property
    def joined(self) -> bool:
        """Whether it was taken for an expense that was there before it."""
        return self.typed or self.rests_on is not None

    def is_somebody_elses(self, line: Line, source: Source) -> bool:
        """For an identical line. If two people bring it with two ids, they have two accounts at one bank."""
        two_people = _differ(source.member_id, self.source.member_id) and not source.number
        return two_people and _differ(line.reference, self.line.reference)


def _differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and one != other)
