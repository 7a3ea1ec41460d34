"""What importing needs to know of a household. Expenses and entries are many, so it asks only for those near a file."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import Protocol, TypeAlias

from ...shared import Rates
from ..account import Accounts, AccountTransfer, LoanEntry, StatedBalance
from ..budget import Budget, CardPayment, CategoryTotal, Charge, Expense, ExpenseQuery
from ..goal import Contribution
from ..household import Household, Receipt, Settlement
from .entry import Entry, Source
from .questions import Lessons

Record: TypeAlias = AccountTransfer | CardPayment | Contribution | LoanEntry | Receipt | Settlement
"""Money that moved and is no expense."""


class Expenses(Protocol):
    def among(self, ids: Collection[str]) -> Iterable[Expense]: ...

    def charges(self, query: ExpenseQuery) -> list[Charge]: ...

    def totals(self, query: ExpenseQuery) -> list[CategoryTotal]: ...

    def precedents(self, shops: Collection[str]) -> dict[str, str]: ...


class Entries(Protocol):
    def sources(self) -> list[Source]: ...

    def between(self, since: date, until: date) -> list[Entry]: ...

    def of_sources(self, ids: Collection[str]) -> list[Entry]: ...

    def counting_through(self, expense_ids: Collection[str]) -> list[Entry]: ...

    def taught(self) -> list[Entry]: ...


class Recorded(Protocol):
    @property
    def household(self) -> Household: ...

    @property
    def budget(self) -> Budget: ...

    @property
    def accounts(self) -> Accounts: ...

    @property
    def rates(self) -> Rates: ...

    @property
    def lessons(self) -> Lessons: ...

    @property
    def categories(self) -> set[str]: ...

    @property
    def expenses(self) -> Expenses: ...

    @property
    def statements(self) -> Entries: ...

    @property
    def private_ids(self) -> Collection[str]:
        """Of the expenses that are private, or were when they were removed."""

    @property
    def today(self) -> date: ...

    @property
    def new_id(self) -> str: ...

    def records_between(self, since: date, until: date) -> Iterable[Record]: ...

    def stated_balances(self, account_id: str) -> Iterable[StatedBalance]: ...
