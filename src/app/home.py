"""One household in a store, and the two ways to open its books."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from attrs import evolve, frozen

from ..contexts.household import Household
from .books import Books
from .errors import NoHousehold, UnknownHousehold, UnknownTimezone, WhichHousehold
from .ports import Records, Store

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


@frozen
class Home:
    store: Store
    household_id: str
    via: str = "python"
    """The way in, as the audit trail names it."""
    today: date | None = None
    """Fixes the day. Otherwise it is the clock's day in the household's time zone."""
    clock: Clock = system_clock

    def through(self, way: str) -> "Home":
        return evolve(self, via=f"{self.via}/{way}")

    @contextmanager
    def reading(self, member: str | None = None) -> Iterator[Books]:
        with self.store.reading(self.household_id) as records:
            yield self._books(records, member)

    @contextmanager
    def writing(self, member: str | None = None, *, keep: bool = True) -> Iterator[Books]:
        with self.store.writing(self.household_id, keep=keep) as records:
            yield self._books(records, member)

    def _books(self, records: Records, member: str | None) -> Books:
        household = records.aggregates.household()
        now = self.clock()
        today = self.today or now.astimezone(ZoneInfo(household.timezone)).date()
        return Books(records, today, now, None if member is None else household.member(member), self.via)


def new_household(name: str, currency: str, members: Iterable[str], timezone: str) -> Household:
    try:
        ZoneInfo(timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise UnknownTimezone(name=timezone) from None
    household = Household(name, currency, timezone=timezone)
    for place, member in enumerate([members] if isinstance(members, str) else members):
        # Ids sort by age, and the founders come before any that a change gives.
        household = household.add_member(member, id=f"000000-{place:03}")
    return household


def new_household_id() -> str:
    return secrets.token_hex(8)


def choose_household(store: Store, name: str | None, *, database: str) -> str:
    match store.households(name):
        case [household_id]:
            return household_id
        case []:
            raise NoHousehold(database=database) if name is None else UnknownHousehold(name=name)
        case many:
            raise WhichHousehold(count=len(many))
