"""The household's books, open for one transaction, on one day, before one speaker."""

from datetime import date, datetime
from functools import cached_property

from attrs import frozen

from ..contexts.budget import Bill, Budget, Card, Expense, open_bills
from ..contexts.goal import Goal
from ..contexts.household import Household, Member
from ..contexts.planning import Finances
from ..shared import Currency, Money, Month, Rates, total
from .ports import Records
from .ports.changes import Change
from .ports.expenses import ExpenseBook, Selection


@frozen
class Books:
    records: Records
    today: date
    now: datetime
    speaker: Member | None
    via: str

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
        return self.records.aggregates.household()

    @property
    def currency(self) -> Currency:
        return self.household.currency

    @property
    def budget(self) -> Budget:
        return self.records.aggregates.budget()

    @property
    def goals(self) -> tuple[Goal, ...]:
        return self.records.aggregates.goals()

    @property
    def rates(self) -> Rates:
        return self.records.aggregates.rates()

    @property
    def expenses(self) -> ExpenseBook:
        return self.records.expenses

    @cached_property
    def categories(self) -> set[str]:
        """A category exists while a planned line, a rule or an expense uses it."""
        return self.budget.categories | self.expenses.categories()

    @property
    def new_id(self) -> str:
        """What a change creates takes the change's own id."""
        return self.records.changes.next_id()

    def member_name(self, member_id: str | None) -> str | None:
        return None if member_id is None else self.household.name_of(member_id)

    def card_name(self, expense: Expense) -> str | None:
        return None if expense.card_id is None else self.budget.card_with_id(expense.card_id).name

    def open_bills(self, month: Month) -> list[Bill]:
        categories = {line.category for line in self.budget.lines_in(month) if line.due_day}
        paid = Selection(categories=categories).in_month(month)
        return open_bills(self.budget, month, self.expenses.charges(paid)) if categories else []

    def card_bill_total(self, card: Card, bill: Month) -> Money:
        totals = self.expenses.totals(Selection(card_id=card.id, bill=bill))
        return total((each.amount for each in totals), self.currency)

    def finances(self, today: date) -> Finances:
        ahead = self.expenses.totals(Selection(since=Month.of(today).first_day))
        return Finances(self.household, self.budget, self.goals, today=today, rates=self.rates, spending=tuple(ahead))

    def save(self, aggregate: Household | Budget | Rates | Goal) -> None:
        self.records.aggregates.save(aggregate)

    def log(
        self,
        tool: str,
        summary: str,
        *,
        reversible: bool = True,
        undoes: str | None = None,
        request_key: str | None = None,
    ) -> str:
        """Close a write with its audit entry, and give the entry's id."""
        change = Change(
            id=self.new_id,
            at=self.now,
            member_id=self.speaker_id,
            via=self.via,
            tool=tool,
            summary=summary,
            reversible=reversible,
            undoes=undoes,
            request_key=request_key,
        )
        self.records.changes.record(change)
        return change.id
