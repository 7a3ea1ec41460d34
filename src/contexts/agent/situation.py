"""What is known when a turn starts: the day, the speaker, the household's names and what waits for a yes."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from attrs import field, frozen

from ...shared import Money, Month
from .approval import PendingCall
from .errors import NoToday
from .messages import Json


@frozen
class KnownCard:
    """One of the household's credit cards."""

    name: str
    owner: str | None = None
    last_digits: str | None = None
    due_day: int | None = None


@frozen
class KnownAccount:
    """One of the household's accounts."""

    name: str
    kind: str = "checking"
    owner: str | None = None


@frozen
class KnownIncome:
    """A line of this month's planned income."""

    member: str
    amount: Money
    name: str | None = None


@frozen
class KnownLoan:
    """What is still owed between the household and somebody outside it."""

    person: str
    borrowed: bool = False


@frozen
class KnownShop:
    """A description that a recent expense has."""

    name: str
    category: str
    last_on: date


@frozen
class KnownGoal:
    """One of the household's goals."""

    name: str
    currency: str
    deadline: date
    archived: bool = False
    target: Money | None = None


@frozen
class KnownLine:
    """A line of the plan."""

    category: str
    amount: Money
    name: str | None = None
    due_day: int | None = None
    month: Month | None = None
    """Set for a line of a later month, such as a yearly bill."""


@frozen(kw_only=True)
class Situation:
    """Who is asking, on what day, and what is known of their household. Tools, permissions and models get it."""

    today: date | None = None
    member: str | None = None
    currency: str | None = None
    members: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    lines: tuple[KnownLine, ...] = ()
    later_lines: tuple[KnownLine, ...] = ()
    """Those that this month lacks and one of the next twelve has."""
    cards: tuple[KnownCard, ...] = ()
    goals: tuple[KnownGoal, ...] = ()
    accounts: tuple[KnownAccount, ...] = ()
    incomes: tuple[KnownIncome, ...] = ()
    loans: tuple[KnownLoan, ...] = ()
    shops: tuple[KnownShop, ...] = ()
    """The latest first. No private expense is among them."""
    spending_since: date | None = None
    """The day of the first expense, while the history is short."""
    after_silence: bool = False
    """The chat's last turn was long ago, so nothing that is said now leans on it."""
    waiting: tuple[PendingCall, ...] = ()
    memory: Json = field(factory=dict)
    """What is remembered of the speaker, already bounded."""
    household: str | None = None
    """The stored household's id."""
    chat_id: str | None = None
    metadata: Mapping[str, Any] = field(factory=dict)
    """What the host passed with the message or the call. It reaches tools and permissions, and no prompt."""

    @property
    def all_lines(self) -> tuple[KnownLine, ...]:
        return (*self.lines, *self.later_lines)

    @property
    def day(self) -> date:
        """Today, for a tool that cannot do without it."""
        if self.today is None:
            raise NoToday
        return self.today
