"""Gathering the household's subscriptions."""

from ....contexts.budget import MONTHS_LOOKED_AT, ExpenseQuery, Subscription, subscriptions
from ...unit_of_work import UnitOfWork


def known_subscriptions(uow: UnitOfWork) -> list[Subscription]:
    recent = ExpenseQuery(since=(uow.this_month - MONTHS_LOOKED_AT).first_day, until=uow.today)
    return subscriptions(uow.budget, uow.expenses.purchases(recent), uow.today)
