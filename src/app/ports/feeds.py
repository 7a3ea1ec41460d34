"""What comes in by itself: the banks that a member has connected, and the central bank's rates."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Literal, Protocol

from attrs import field, frozen

from ...contexts.importing import Statement
from ...shared import CofrinhoError, ExchangeRate, Money


class AccessRefused(CofrinhoError):
    """Trying again will not help: the member has to connect anew."""

    code = "access_refused"


@frozen
class Credentials:
    client_id: str
    secret: str = field(repr=False)
    items: tuple[str, ...]
    """One for each bank."""


@frozen(kw_only=True)
class FeedAccount:
    """An account or a card as its bank shows it."""

    name: str
    kind: Literal["checking", "savings", "card"]
    bank: str | None = None
    number: str
    """Unlike the service's ids, it stays the same when the bank is connected again."""
    closing_day: int | None = None
    due_day: int | None = None
    limit: Money | None = None
    statements: Sequence[Statement]
    """An account's one, or one for each of a card's bills and one for what is on none yet."""


@frozen(kw_only=True)
class FeedBank:
    item: str
    accounts: Sequence[FeedAccount]
    read_on: date | None
    """When the service last heard from the bank."""
    consent_until: date | None
    needs_login: bool


class BankFeed(Protocol):
    def check(self, credentials: Credentials) -> None:
        """Raises `AccessRefused` unless they open every item."""

    def read(self, credentials: Credentials, today: date) -> list[FeedBank]:
        """All of it, or an error."""


class RateFeed(Protocol):
    def quotes(self, currency: str) -> bool: ...

    def closes(self, currency: str, since: date, until: date) -> list[ExchangeRate]:
        """In reais, one for each day on which the market opened, oldest first."""

    def cdi(self, today: date) -> tuple[date, Decimal] | None:
        """The latest: its day, and the percent a year."""
