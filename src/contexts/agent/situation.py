"""What is known when a turn starts: the day, the speaker, the household's names and what waits for a yes."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from attrs import field, frozen

from ...shared import Money
from .approval import PendingCall
from .errors import NoToday
from .messages import Json


@frozen
class KnownCard:
    name: str
    owner: str | None = None


@frozen
class KnownGoal:
    name: str
    currency: str
    deadline: date
    archived: bool = False


@frozen
class KnownLine:
    """A line of this month's plan."""

    category: str
    amount: Money
    name: str | None = None
    due_day: int | None = None


@frozen(kw_only=True)
class Situation:
    today: date | None = None
    member: str | None = None
    currency: str | None = None
    members: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    lines: tuple[KnownLine, ...] = ()
    cards: tuple[KnownCard, ...] = ()
    goals: tuple[KnownGoal, ...] = ()
    waiting: tuple[PendingCall, ...] = ()
    memory: Json = field(factory=dict)
    """What is remembered of the speaker, already bounded."""
    household: str | None = None
    """The stored household's id."""
    chat_id: str | None = None
    metadata: Mapping[str, Any] = field(factory=dict)
    """What the host passed with the message or the call. It reaches tools and permissions, and no prompt."""

    @property
    def day(self) -> date:
        """Today, for a tool that cannot do without it."""
        if self.today is None:
            raise NoToday
        return self.today
