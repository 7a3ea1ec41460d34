"""The unit of work: one transaction on one household, on one day, before one speaker."""

from collections.abc import Callable, Hashable
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from attrs import Factory, define, frozen

from ..contexts.account import Accounts
from ..contexts.budget import Budget, Expense
from ..contexts.goal import Goals
from ..contexts.household import Household, Member
from ..contexts.importing import Entry
from ..shared import Currency, Money, Month, Rates
from .ports.store import Transaction
from .ports.tables import Row
from .repositories.chats import ChatRepository, MemoryRepository
from .repositories.columns import EntityTable, decoding
from .repositories.expenses import ExpenseRepository
from .repositories.generic import Repository
from .repositories.history import Change, History
from .repositories.household import HOUSEHOLDS
from .repositories.privacy import Audience, Privacy
from .repositories.rows import Rows
from .repositories.schema import MAPPERS, TABLES
from .repositories.statements import StatementRepository

T = TypeVar("T")


@frozen
class Loaded:
    """What was read as of one change. Any write of the money is a change, so it holds until the next."""

    change: str | None = None
    aggregates: dict[type, Any] = Factory(dict)
    sums: dict[Hashable, Any] = Factory(dict)


@define
class Kept:
    """What a household's units of work pass on to each other. It is replaced whole, so threads never mix two."""

    loaded: Loaded = Factory(Loaded)

    def as_of(self, change: str | None) -> Loaded:
        if (loaded := self.loaded).change != change or change is None:
            loaded = self.loaded = Loaded(change)
        return loaded


class UnitOfWork:
    def __init__(
        self,
        transaction: Transaction,
        head: Row,
        *,
        now: datetime,
        via: str,
        today: date | None = None,
        member: str | None = None,
        audience: Audience = "speaker",
        kept: Kept,
    ) -> None:
        self._head, self.now, self.via = head, now, via
        self.rows = Rows(transaction)
        self.privacy = Privacy(self.rows, audience, lambda: self.speaker_id)
        self.history = History(self.rows, TABLES, self.privacy.sees)
        self.released: list[Entry] = []
        """The imported lines whose typed record it has undone."""
        self.chats = ChatRepository(self.rows)
        self.memory = MemoryRepository(self.rows)
        with decoding(HOUSEHOLDS):
            self.currency, self.zone = Currency(head["currency"]), ZoneInfo(head["timezone"])
        self.today = today or now.astimezone(self.zone).date()
        self.statements = StatementRepository(self.rows, self.currency)
        self.expenses = ExpenseRepository(self.rows, self.currency, self.today, self.privacy)
        self.batch: str | None = None
        """Set when this is one of several writes that one yes makes."""
        self._kept, loaded = kept, kept.as_of(self.history.last_id())
        self._aggregates, self._sums = loaded.aggregates, loaded.sums
        self.speaker = None if member is None else self.household.member(member)

    def get(self, aggregate: type[T]) -> T:
        """A small aggregate, loaded whole and once."""
        if aggregate not in self._aggregates:
            mapper = MAPPERS[aggregate]
            if self._wrote(aggregate):
                self._aggregates = dict(self._aggregates)  # what may be rolled back is not shared
            with decoding(*mapper.tables):
                self._aggregates[aggregate] = mapper.load(self.rows, self._head)
        found: T = self._aggregates[aggregate]
        return found

    def summed(self, key: Hashable, compute: Callable[[], T]) -> T:
        """A sum over the whole history, made once between two changes. It must be the same for every speaker."""
        if self.rows.written:
            return compute()
        if key not in self._sums:
            self._sums[key] = compute()
        found: T = self._sums[key]
        return found

    def save(self, aggregate: object) -> None:
        mapper, was = MAPPERS[type(aggregate)], self.get(type(aggregate))
        before, after = mapper.dump(was, aggregate), mapper.dump(aggregate, was)
        for table, old, new in zip(mapper.tables, before, after, strict=True):
            self.rows.replace(table, old, new)
        self._aggregates = self._aggregates | {mapper.aggregate: aggregate}  # a copy, as this may be rolled back

    def reload(self, *, only_written: bool = False) -> None:
        """For when rows were changed behind the aggregates, as by an undo, a restore or another program."""
        held = self._aggregates.items()
        self._aggregates = {kind: it for kind, it in held if only_written and not self._wrote(kind)}

    def commit(self) -> None:
        self.rows.transaction.commit()
        if self.history.recorded:
            held = self._aggregates.items()
            kept = {kind: it for kind, it in held if MAPPERS[kind].unordered or not self._wrote(kind)}
            self._kept.loaded = Loaded(self.history.recorded[-1].id, kept)

    def _wrote(self, aggregate: type) -> bool:
        return any(table.name in self.rows.written for table in MAPPERS[aggregate].tables)

    def repository(self, table: EntityTable[T]) -> Repository[T]:
        return Repository(self.rows, table, self.currency)

    def log(self, tool: str, summary: str, **details: Any) -> str:
        """Close a write with its entry in the history, and give the entry's id. `details` are a `Change`'s."""
        details = {"batch": self.batch, "private_to": self._author_of_the_one_expense()} | details
        change = Change(
            id=self.new_id, at=self.now, member_id=self.speaker_id, via=self.via, tool=tool, summary=summary, **details
        )
        self.history.record(change)
        return change.id

    def _author_of_the_one_expense(self) -> str | None:
        """A summary quotes the expense that its change is about, so it is as private as that is or was."""
        written, self.expenses.written = self.expenses.written, []
        authors = (each.payer_id for each in written if each.private and self.speaker_id in (None, each.payer_id))
        return next(authors, None) if len({each.id for each in written}) == 1 else None

    @property
    def new_id(self) -> str:
        """What a change creates takes the change's own id, so ids sort by age."""
        return self.history.next_id()

    @property
    def speaker_id(self) -> str | None:
        return self.speaker.id if self.speaker else None

    @property
    def speaker_name(self) -> str | None:
        return self.speaker.name if self.speaker else None

    @property
    def this_month(self) -> Month:
        return Month.of(self.today)

    @property
    def household(self) -> Household:
        return self.get(Household)

    @property
    def budget(self) -> Budget:
        return self.get(Budget)

    @property
    def goals(self) -> Goals:
        return self.get(Goals)

    @property
    def rates(self) -> Rates:
        return self.get(Rates)

    @property
    def accounts(self) -> Accounts:
        return self.get(Accounts)

    @cached_property
    def categories(self) -> set[str]:
        """A category exists while a planned line, a rule or an expense uses it."""
        return self.budget.categories | self.expenses.categories()

    def member_name(self, member_id: str | None) -> str | None:
        return None if member_id is None else self.household.name_of(member_id)

    def member_or_speaker(self, name: str | None) -> Member | None:
        return self.household.member(name) if name else self.speaker

    def account_name(self, account_id: str | None) -> str | None:
        return None if account_id is None else self.accounts.with_id(account_id).name

    def money(self, amount: Decimal) -> Money:
        return Money.of(amount, self.currency)

    def card_name(self, expense: Expense) -> str | None:
        return None if expense.card_id is None else self.budget.card_with_id(expense.card_id).name
