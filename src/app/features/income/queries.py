"""Gathering planned and received income."""

from ....contexts.household import Earnings
from ....shared import Month
from ...ports.store import Where
from ...repositories.household import RECEIPTS
from ...unit_of_work import UnitOfWork


def earnings(uow: UnitOfWork, first: Month, last: Month) -> Earnings:
    months = Where("month", ">=", str(first)), Where("month", "<=", str(last))
    return Earnings(uow.household, uow.repository(RECEIPTS).all(*months, order=("month", "id")), uow.today)
