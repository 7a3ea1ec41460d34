"""Where notices come from, the most pressing first."""

from collections.abc import Callable, Iterable, Iterator

from ....contexts.budget import DUE_SOON, RECENT, ExpenseQuery, double_charges, recent_rises, running_out
from ....shared import Month, fold
from ...ports.store import Where
from ...repositories.notices import DISMISSED, REMINDERS
from ...unit_of_work import UnitOfWork
from ..archive.backups import backup_notices
from ..bills.queries import owed_bills
from ..forecast.queries import FORECAST_DAYS, daily_forecast
from ..importing.connections import bank_notices
from ..notice import Notice
from ..plan.queries import month_standings
from ..trends.queries import known_subscriptions
from . import pt_br


def _bills(uow: UnitOfWork) -> Iterator[Notice]:
    """One that is charged on a card needs nobody's hand."""
    for bill in (each for each in owed_bills(uow, uow.today + DUE_SOON) if not each.card):
        kind = "bill_overdue" if bill.pay_by < uow.today else "bill_due"
        yield Notice.of(kind, (bill.kind, bill.category, bill.name, str(bill.month)), pt_br.bill_due(bill, uow.today))


def _reminders(uow: UnitOfWork) -> Iterator[Notice]:
    for reminder in uow.repository(REMINDERS).all(Where("day", "<=", uow.today.isoformat())):
        yield Notice(id=reminder.id, kind="reminder", text=pt_br.reminder(reminder, uow.today))


def _forecast(uow: UnitOfWork) -> Iterator[Notice]:
    if not uow.accounts.active:
        return
    ahead = daily_forecast(uow, uow.today + FORECAST_DAYS)
    if first := next((day for day in ahead.days if day.balance.minor < 0), None):
        yield Notice.of("low_balance", Month.of(first.date), pt_br.below_zero(ahead, first.date))


def _double_charges(uow: UnitOfWork) -> Iterator[Notice]:
    for one, other in double_charges(uow.expenses.charges(ExpenseQuery(since=uow.today - RECENT, until=uow.today))):
        yield Notice.of("double_charge", (one.id, other.id), pt_br.charged_twice(one, other))


def _budget(uow: UnitOfWork) -> Iterator[Notice]:
    month = uow.this_month
    for category, it in running_out(uow.budget, month, month_standings(uow, month, [])).items():
        yield Notice.of("budget", (category, str(month), it.remaining.minor < 0), pt_br.running_out(category, it))


def _rises(uow: UnitOfWork) -> Iterator[Notice]:
    for each in recent_rises(known_subscriptions(uow), uow.today):
        yield Notice.of("price_rise", (fold(each.name), each.amount.minor), pt_br.price_rise(each))


SOURCES: tuple[Callable[[UnitOfWork], Iterable[Notice]], ...] = (
    _bills,
    _reminders,
    backup_notices,
    _forecast,
    bank_notices,
    _double_charges,
    _budget,
    _rises,
)


def current_notices(uow: UnitOfWork) -> list[Notice]:
    found = [notice for source in SOURCES for notice in source(uow)]
    dismissed = {row["id"] for row in uow.rows.among(DISMISSED, "id", (notice.id for notice in found))}
    return [notice for notice in found if notice.id not in dismissed]
