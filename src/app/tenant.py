"""One household in a store that may hold many: where its units of work come from."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from inspect import isawaitable
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from attrs import Factory, evolve, frozen

from ..contexts.agent import Json
from ..contexts.household import Household
from ..shared import fold
from .blocking import afterwards
from .errors import NoHousehold, UnknownHousehold, UnknownTimezone, WhichHousehold
from .ports.store import Store, Transaction
from .repositories.history import Change, masked
from .repositories.household import HOUSEHOLDS, household_row
from .repositories.privacy import Audience
from .repositories.rows import Rows
from .repositories.upgrades import UPGRADES, date_upgrades
from .unit_of_work import Kept, UnitOfWork

Clock = Callable[[], datetime]
"""Gives the time, as an aware `datetime`."""
OnChange = Callable[[Json], object]
"""Told of each change once it is stored: `{household, id, at, member, via, tool, summary}`. It may be async."""


def system_clock() -> datetime:
    return datetime.now(UTC)


@frozen
class Tenant:
    store: Store
    household_id: str = Factory(lambda: secrets.token_hex(8))
    via: str = "python"
    """The way in, as the history names it."""
    today: date | None = None
    """Fixes the day. Otherwise it is the clock's day in the household's time zone."""
    clock: Clock = system_clock
    on_change: OnChange | None = None
    audience: Audience = "speaker"
    kept: Kept = Factory(Kept)

    def opened(self) -> "Tenant":
        """Notes the day on which a household was first seen after an upgrade."""
        with self.store.transaction(self.household_id) as transaction:
            undated = Rows(transaction).first(UPGRADES, day=None)
        if undated:
            with self.writing() as uow:
                date_upgrades(uow.rows, uow.today)
        return self

    def through(self, way: str) -> "Tenant":
        return evolve(self, via=f"{self.via}/{way}")

    @contextmanager
    def reading(self, member: str | None = None) -> Iterator[UnitOfWork]:
        with self.store.transaction(self.household_id) as transaction:
            yield self._unit(transaction, member)

    @contextmanager
    def writing(self, member: str | None = None, *, keep: bool = True) -> Iterator[UnitOfWork]:
        """All or nothing. With `keep=False` it is a rehearsal."""
        with self.store.transaction(self.household_id, write=True) as transaction:
            yield (uow := self._unit(transaction, member))
            if not keep:
                return
            changes = [self._told(uow, change) for change in uow.history.recorded] if self.on_change else []
            uow.commit()
        for change in changes:
            self._notify(change)

    @contextmanager
    def creating(self, household: Household) -> Iterator[UnitOfWork]:
        """A write that first adds the household itself, which is no change in the history."""
        with self.store.create(household_row(self.household_id, household)) as transaction:
            uow = self._unit(transaction, None)
            uow.save(household)
            uow.rows.edits.clear()
            yield uow
            transaction.commit()

    def _told(self, uow: UnitOfWork, change: Change) -> Json:
        return {
            "household": self.household_id,
            "id": change.id,
            "at": change.at.astimezone(uow.zone).isoformat(timespec="seconds"),
            "member": uow.speaker_name,
            "via": change.via,
            "tool": change.tool,
            "summary": masked(change).summary if change.private_to else change.summary,
        }

    def _notify(self, change: Json) -> None:
        """The change is stored, so a callback that fails must not make it look as if it were not."""

        async def finish(told: Awaitable[object]) -> None:
            with _logging_failure():
                await told

        with _logging_failure():
            if self.on_change and isawaitable(told := self.on_change(change)):
                afterwards(finish(told))

    def _unit(self, transaction: Transaction, member: str | None) -> UnitOfWork:
        if (head := transaction.household()) is None:
            raise UnknownHousehold(name=self.household_id)
        (head,), now = HOUSEHOLDS.upgrade([head]), self.clock()
        return UnitOfWork(
            transaction,
            head,
            now=now,
            via=self.via,
            today=self.today,
            member=member,
            audience=self.audience,
            kept=self.kept,
        )


@contextmanager
def _logging_failure() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Where it broke, but not its message, which may quote the change.
        where = Exception(type(error).__name__).with_traceback(error.__traceback__)
        logging.getLogger("cofrinho").error("event=on_change", extra={"event": "on_change"}, exc_info=where)


def new_household(name: str, currency: str, members: Iterable[str], timezone: str) -> Household:
    try:
        ZoneInfo(timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise UnknownTimezone(name=timezone) from None
    household = Household(name, currency, timezone=timezone)
    for place, member in enumerate([members] if isinstance(members, str) else members):
        # Ids sort by age, and the first members come before any that a change gives.
        household = household.add_member(member, id=f"000000-{place:03}")
    return household


def choose_household(store: Store, name: str | None) -> str:
    match store.households(None if name is None else fold(name)):
        case [household_id]:
            return household_id
        case []:
            raise NoHousehold(database=store) if name is None else UnknownHousehold(name=name)
        case many:
            raise WhichHousehold(count=len(many))
