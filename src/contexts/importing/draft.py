"""Changes that are being worked out, laid over what is recorded. Nothing is stored here."""

from collections.abc import Collection, Iterable, Iterator
from datetime import date, timedelta
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from ..account import StatedBalance
from ..budget import Expense, ExpenseQuery
from .doubts import Doubt
from .entry import Entry, Source
from .recorded import Record, Recorded

_A_MONTH = timedelta(days=31)


class _Identified(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=_Identified)


class Overlay(Generic[T]):
    """The things of one kind that were loaded or made: as they are stored, and as they are now."""

    def __init__(self) -> None:
        self.stored: dict[str, T] = {}
        self.now: dict[str, T] = {}

    def __iter__(self) -> Iterator[T]:
        return iter(self.now.values())

    def load(self, found: Iterable[T]) -> None:
        for each in found:
            if each.id not in self.stored:
                self.stored[each.id] = self.now[each.id] = each

    def put(self, changed: T) -> T:
        self.now[changed.id] = changed
        return changed

    def remove(self, id: str) -> None:
        self.now.pop(id, None)

    def replaced(self) -> list[T]:
        """The stored ones that were changed or removed."""
        return [old for id, old in self.stored.items() if (new := self.now.get(id)) is not old and new != old]

    def written(self) -> list[T]:
        """Those that were changed or made."""
        return [
            new
            for id, new in self.now.items()
            if (old := self.stored.get(id)) is None or (new is not old and new != old)
        ]


class Draft:
    def __init__(self, recorded: Recorded) -> None:
        self.recorded = recorded
        self.entries: Overlay[Entry] = Overlay()
        self.expenses: Overlay[Expense] = Overlay()
        self.records: Overlay[Record] = Overlay()
        self.balances: Overlay[StatedBalance] = Overlay()
        self.lessons = recorded.lessons
        self.doubts: list[Doubt] = []
        self._spans: list[tuple[date, date]] = []

    @cached_property
    def sources(self) -> Overlay[Source]:
        sources: Overlay[Source] = Overlay()
        sources.load(self.recorded.statements.sources())
        return sources

    @property
    def has_changes(self) -> bool:
        overlays = (self.sources, self.entries, self.expenses, self.records, self.balances)
        return self.lessons != self.recorded.lessons or any(each.written() or each.replaced() for each in overlays)

    def of_sources(self, sources: Iterable[Source]) -> list[Entry]:
        ids = {source.id for source in sources}
        self.entries.load(self.recorded.statements.of_sources(ids))
        return [entry for entry in self.entries if entry.source.id in ids]

    def with_records(self, entries: Iterable[Entry]) -> list[Entry]:
        """Those that are a record which still exists, and is then loaded."""
        linked = [entry for entry in entries if entry.record_id]
        if days := [entry.line.day for entry in linked if entry.record_id not in self.records.now]:
            self.load_records(min(days) - _A_MONTH, max(days) + _A_MONTH)
        return [entry for entry in linked if entry.record_id in self.records.now]

    def load_records(self, since: date, until: date) -> None:
        self.records.load(self.recorded.records_between(since, until))

    def between(self, since: date, until: date) -> list[Entry]:
        """By the day that the bank wrote."""
        if not any(first <= since and until <= last for first, last in self._spans):
            self._spans.append((since, until))
            self.entries.load(self.recorded.statements.between(since, until))
        return [entry for entry in self.entries if since <= entry.line.day <= until]

    def counting_through(self, expense_ids: Collection[str]) -> list[Entry]:
        self.entries.load(self.recorded.statements.counting_through(expense_ids))
        return [entry for entry in self.entries if entry.expense_id in expense_ids] if expense_ids else []

    def load_expenses(self, query: ExpenseQuery) -> None:
        self.expenses.load(charge.expense for charge in self.recorded.expenses.charges(query))

    def expenses_of(self, entries: Iterable[Entry]) -> dict[str, Expense]:
        """By id, those that still exist."""
        ids = {entry.expense_id for entry in entries if entry.expense_id}
        self.expenses.load(self.recorded.expenses.among(ids - self.expenses.now.keys() - self.expenses.stored.keys()))
        return {id: self.expenses.now[id] for id in ids if id in self.expenses.now}
