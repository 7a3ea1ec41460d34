"""Gathering how a month stands."""

from collections.abc import Sequence

from ....contexts.budget import Bill, Standing, against_the_plan, standings
from ....shared import Month
from ...unit_of_work import UnitOfWork


def month_standings(uow: UnitOfWork, month: Month, bills: Sequence[Bill]) -> dict[str, Standing]:
    spent = uow.expenses.totals(against_the_plan(month, month))
    if rolling := uow.budget.rolling_over(month):
        spent += uow.expenses.totals(against_the_plan(min(rolling.values()), month - 1, rolling))
    return standings(uow.budget, month, spent, bills, uow.today)
