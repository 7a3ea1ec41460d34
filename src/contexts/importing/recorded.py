"""What importing needs to know of a household. Expenses and entries are many, so it asks only for those near a file."""

from collections.abc import Collection
from datetime import date
from typing import Protocol

from ...shared import Rates
from ..budget import Budget, Charge, Expense, ExpenseQuery
from ..household import Household
from .statement import Entry


class Expenses(Protocol):
    def get(self, id: str) -> Expense | None: ...

    def charges(self, query: ExpenseQuery) -> list[Charge]: ...

    def precedents(self, shops: Collection[str]) -> dict[str, str]: ...

    def categories_of(self, ids: Collection[str]) -> dict[str, str]: ...


class Entries(Protocol):
    def between(self, since: date, until: date) -> list[Entry]: ...

    def counting_through(self, expense_ids: Collection[str]) -> list[Entry]: ...

    def taught(self) -> list[Entry]: ...


class Recorded(Protocol):
    @property
    def household(self) -> Household: ...

    @property
    def budget(self) -> Budget: ...

    @property
    def rates(self) -> Rates: ...

    @property
    def categories(self) -> set[str]: ...

    @property
    def expenses(self) -> Expenses: ...

    @property
    def statements(self) -> Entries: ...

    @property
    def new_id(self) -> str: ...
