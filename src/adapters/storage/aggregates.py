"""The small aggregates: each is loaded once in a transaction, and saved as the difference from that."""

from sqlalchemy import Table

from ...contexts.budget import Budget
from ...contexts.goal import Goal
from ...contexts.household import Household
from ...shared import Rates
from . import budget, goals, household, rates
from .edits import Row
from .rows import Rows


class SqlAggregates:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self.forget()

    def forget(self) -> None:
        self._household: Household | None = None
        self._budget: Budget | None = None
        self._rates: Rates | None = None
        self._goals: tuple[Goal, ...] | None = None

    def household(self) -> Household:
        self._household = self._household or household.load(self._rows)
        return self._household

    def budget(self) -> Budget:
        self._budget = self._budget or budget.load(self._rows, self.household().currency)
        return self._budget

    def rates(self) -> Rates:
        self._rates = self._rates or rates.load(self._rows)
        return self._rates

    def goals(self) -> tuple[Goal, ...]:
        if self._goals is None:
            self._goals = goals.load(self._rows)
        return self._goals

    def save(self, aggregate: Household | Budget | Rates | Goal) -> None:
        match aggregate:
            case Household():
                self._replace(household.dump(self.household()), household.dump(aggregate))
                self._household = aggregate
            case Budget():
                self._replace(budget.dump(self.budget()), budget.dump(aggregate))
                self._budget = aggregate
            case Rates():
                self._replace(rates.dump(self.rates()), rates.dump(aggregate))
                self._rates = aggregate
            case Goal():
                stored = [goal for goal in self.goals() if goal.id == aggregate.id]
                self._replace(goals.dump(*stored), goals.dump(aggregate))
                self._goals = None

    def _replace(self, before: dict[Table, list[Row]], after: dict[Table, list[Row]]) -> None:
        for table in after:
            self._rows.replace(table, before[table], after[table])
