"""Gathering planned and received income."""

from ....contexts.household import Earnings
from ....contexts.ledger import with_vouchers_placed
from ....shared import Month
from ...ports.store import Where
from ...repositories.household import RECEIPTS
from ...unit_of_work import UnitOfWork


def earnings(uow: UnitOfWork, first: Month, last: Month) -> Earnings:
    months = Where("month", ">=", str(first)), Where("month", "<=", str(last))
    household = with_vouchers_placed(uow.household, uow.accounts)
    return Earnings(household, uow.repository(RECEIPTS).all(*months, order=("month", "id")), uow.today)
