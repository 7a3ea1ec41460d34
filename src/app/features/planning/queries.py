"""Gathering what planning reads."""

from datetime import date

from ....contexts.budget import against_the_plan
from ....contexts.planning import Finances
from ....shared import Month
from ...unit_of_work import UnitOfWork
from ..accounts.queries import vouchers
from ..income.queries import earnings


def finances(uow: UnitOfWork, today: date) -> Finances:
    first, last = Month.of(today), Month.of(date.max)
    earned = earnings(uow, first, last)
    return Finances(
        earned.household,
        uow.budget,
        uow.goals,
        today=today,
        rates=uow.rates,
        spending=tuple(uow.expenses.totals(against_the_plan(first, last))),
        receipts=tuple(earned.receipts),
        vouchers=vouchers(uow, first, last),
    )
