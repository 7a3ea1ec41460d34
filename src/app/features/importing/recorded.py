"""The household as importing reads it, and storing what importing worked out."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import cached_property
from typing import Any

from attrs import evolve

from ....contexts.account import AccountTransfer, Loans, StatedBalance
from ....contexts.budget import CardPayment
from ....contexts.household import Receipt, Settlement
from ....contexts.importing import Draft, Lessons, Record
from ....contexts.ledger import goals_after
from ...ports.store import Where
from ...repositories.accounts import STATED_BALANCES, TRANSFERS
from ...repositories.budget import CARD_PAYMENTS
from ...repositories.columns import EntityTable
from ...repositories.household import RECEIPTS
from ...unit_of_work import UnitOfWork

_BATCH = 500  # few enough for their rows to stay in the processor's cache
_PROGRESS_EVERY = 2000


class RecordedIn:
    def __init__(self, uow: UnitOfWork) -> None:
        self._uow = uow
        self.household, self.budget, self.accounts, self.rates = uow.household, uow.budget, uow.accounts, uow.rates
        self.expenses, self.statements, self.lessons = uow.expenses, uow.statements, uow.get(Lessons)
        self.today = uow.today

    @cached_property
    def new_id(self) -> str:
        return self._uow.new_id

    @property
    def categories(self) -> set[str]:
        return self._uow.categories

    @cached_property
    def private_ids(self) -> set[str]:
        return self._uow.privacy.hidden() | self._uow.privacy.readable().keys()

    def records_between(self, since: date, until: date) -> Iterable[Record]:
        uow, days = self._uow, (Where("day", ">=", str(since)), Where("day", "<=", str(until)))
        deposits = (made for goal in uow.goals for made in goal.contributions if made.kind == "deposit")
        whole: list[Record] = [*uow.household.settlements, *uow.get(Loans).entries, *deposits]
        return [
            *(record for record in whole if since <= record.on <= until),
            *uow.repository(RECEIPTS).all(*days),
            *uow.repository(CARD_PAYMENTS).all(*days),
            *uow.repository(TRANSFERS).all(*days),
        ]

    def stated_balances(self, account_id: str) -> Iterable[StatedBalance]:
        return self._uow.repository(STATED_BALANCES).all(account_id=account_id)


def store(uow: UnitOfWork, draft: Draft, progress: Callable[[int, int], None] | None = None) -> None:
    uow.save(draft.lessons)
    uow.statements.replace_sources(draft.sources.replaced(), draft.sources.written())
    uow.repository(STATED_BALANCES).replace(draft.balances.replaced(), draft.balances.written())
    _store_records(uow, draft.records.replaced(), draft.records.written())
    expenses, entries = draft.expenses, draft.entries
    changed = expenses.replaced()
    uow.expenses.replace(changed, [expenses.now[old.id] for old in changed if old.id in expenses.now])
    for old in (each for each in changed if each.goal_id):
        uow.save(goals_after(uow.goals, old, expenses.now.get(old.id), uow.rates, uow.budget, uow.accounts))
    gone = entries.replaced()
    uow.statements.replace(gone, (entries.now[old.id] for old in gone if old.id in entries.now))
    unwritten = {id: expense for id, expense in expenses.now.items() if id not in expenses.stored}
    new = [entry for id, entry in entries.now.items() if id not in entries.stored]
    for start in range(0, len(new), _BATCH):
        batch = new[start : start + _BATCH]
        uow.expenses.replace([], [unwritten.pop(entry.expense_id) for entry in batch if entry.expense_id in unwritten])
        uow.statements.replace([], batch)
        done = start + len(batch)
        if progress and (done == len(new) or not done % _PROGRESS_EVERY):
            progress(done, len(new))
    uow.expenses.replace([], list(unwritten.values()))
    uow.statements.tally(gone, entries.written())


def _store_records(uow: UnitOfWork, old: list[Record], new: list[Record]) -> None:
    """Importing makes only these kinds, and settlements."""
    tables: dict[type, EntityTable[Any]] = {Receipt: RECEIPTS, CardPayment: CARD_PAYMENTS, AccountTransfer: TRANSFERS}
    for kind, table in tables.items():
        uow.repository(table).replace(*([each for each in records if isinstance(each, kind)] for records in (old, new)))
    gone = {each.id for each in old}
    kept = (each for each in uow.household.settlements if each.id not in gone)
    settlements = (*kept, *(each for each in new if isinstance(each, Settlement)))
    uow.save(evolve(uow.household, settlements=tuple(sorted(settlements, key=lambda each: each.id))))
