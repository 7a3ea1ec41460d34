"""What an import leaves: a `Source` for each statement, and an `Entry` for each of its lines.

An entry keeps the bank's words for good, so the line is known when it comes again, whatever became of its expense.
"""

from datetime import date

from attrs import Factory, field, frozen

from ...shared import Money, Month, fold
from .statement import FEED, JOINT, Balance, Kind, Line


@frozen(kw_only=True, cache_hash=True)
class Source:
    """An imported statement: which account it was, as far as the file and the couple said."""

    id: str
    file: str
    on_card: bool = False
    number: str | None = None
    layout: str | None = None
    account: str | None = None
    """What the couple called it."""
    account_id: str | None = None
    """The household's account that it moves."""
    card_id: str | None = None
    member_id: str | None = None
    """Who imported it."""
    payer_id: str | None = None
    bank: str | None = None
    own_sheet: bool = False
    charged: Money | None = None
    """A bill's charges less its refunds, by which its payment is known even if it is on no card."""
    last_day: date | None = None
    closing: Balance | None = None
    withdrawn: frozenset[str] = frozenset()

    @property
    def import_id(self) -> str:
        """The change that brought it, with any other statements of its file."""
        return self.id.rpartition("-")[0]

    @property
    def balance_id(self) -> str:
        """That of the balance that it states, which sorts after its lines', as it already holds them."""
        return "-z".join(self.id.rsplit("-", 1))

    @property
    def is_feed(self) -> bool:
        return self.layout == FEED

    def may_be(self, other: "Source") -> bool:
        """Two statements are of one account unless something that both state tells them apart."""
        if differ(self._name, other._name) or (self.is_feed == other.is_feed and differ(self.number, other.number)):
            return False
        if self.is_surely(other) or (self.number, self.layout) == (other.number, other.layout):
            return True
        return self.on_card == other.on_card and not differ(self.bank, other.bank)

    def is_apart_from(self, other: "Source") -> bool:
        """One is of an account of the household's, and the other of another or of a card."""
        places = {each.account_id or each.card_id for each in (self, other)}
        return bool(self.account_id or other.account_id) and len(places - {None}) == 2

    def is_surely(self, other: "Source") -> bool:
        """For two that may be of one account. It is sure by name or number, or when one person brings one layout."""
        if self._name and other._name:
            return True
        if self.is_feed != other.is_feed:
            return bool(self.account_id) and self.account_id == other.account_id
        facts = ("_name", "number", "layout", "member_id")
        return bool(self.number and other.number) or all(getattr(self, each) == getattr(other, each) for each in facts)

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
    """The couple typed the expense or the record, and this line only confirms it."""
    rests_on: str | None = None
    """The source whose line brought this one's expense, and which therefore cannot be undone first."""
    always: bool = False
    """The couple asked that lines like this one be of this kind from now on."""
    alone: Kind = field(default=Factory(lambda entry: entry.kind, takes_self=True))
    """What it is by its own words. Another file may show that it is something else."""
    decided: bool = False
    """The couple said what it is, so nothing changes its kind."""
    payer: str | None = None
    """The id of the member that the line itself names, or `JOINT`."""
    party_id: str | None = None
    """The member or the card on its other side, where the file or the couple said."""
    record_id: str | None = None
    """The settlement, card payment, income, loan, deposit or transfer that it is."""
    moves: bool = False
    """It moves its account itself, since no expense or record does so for its whole amount."""

    @property
    def joined(self) -> bool:
        """Whether it was taken for something that was there before it."""
        return self.typed or self.rests_on is not None

    @property
    def payer_id(self) -> str | None:
        """Whose money it moved; None for common money."""
        return None if self.payer == JOINT else self.payer or self.source.payer_id

    @property
    def is_out(self) -> bool:
        return self.line.amount.minor < 0


def differ(one: str | None, other: str | None) -> bool:
    """Both are known, and are not the same."""
    return bool(one and other and one != other)
