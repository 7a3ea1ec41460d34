"""Gathering what will come in and go out in the days ahead."""

from collections.abc import Sequence
from datetime import date, timedelta

from ....contexts.agent import Json
from ....contexts.budget import Bill, rest_of_the_plan
from ....contexts.household import Earning, Member
from ....contexts.planning import CashEvent, forecast_days, leaves_on, pay_events
from ....shared import Money, Month
from ...unit_of_work import UnitOfWork
from ..accounts.queries import movements, worth
from ..bills.queries import planned_bills
from ..cards.queries import card_bills
from ..income.queries import earnings
from ..operation import LIST_LIMIT
from ..plan.queries import month_standings
from . import pt_br
from .schemas import DailyForecast, DatedAmount, DayAhead, LowestPoint, UnplacedPay

FORECAST_DAYS = timedelta(days=30)


def daily_forecast(uow: UnitOfWork, until: date, member: Member | None = None) -> DailyForecast:
    only, today = member.id if member else None, uow.today
    have = worth(uow)
    counted = have.cash_accounts(only)
    theirs = (
        each for each in have.balances if only in (None, each.account.owner_id) and each.account.kind != "voucher"
    )
    unknown = [each.account.name for each in theirs if each.balance is None]
    if not counted:
        nothing: Json = dict.fromkeys(("opening", "stated_on", "closing", "lowest"))
        return DailyForecast(until=until, days=[], unplaced=[], unknown_accounts=unknown, **nothing)

    def share(amount: Money, month: Month) -> Money:
        return amount if only is None else uow.household.shares_of(amount, month).get(only, amount * 0)

    months = uow.this_month.through(Month.of(until))
    earned = earnings(uow, months[0], months[-1] + 1)
    expected = (each for month in (*months, months[-1] + 1) for each in earned.of(month, only))
    dated, undated = pay_events(expected, today, uow.accounts.voucher_ids)
    bills = planned_bills(uow, uow.budget.first_owed(today), months[-1])
    ahead = movements(uow, {each.account.id for each in counted}, today + timedelta(days=1), until)
    events = [
        *(CashEvent(each.payday or today, _pay_name(uow, each), each.to_receive) for each in dated),
        *(
            CashEvent(leaves_on(bill, uow.budget, today), bill.line.label, -share(bill.open, bill.month))
            for bill in bills
            if not bill.presumed
        ),
        *(
            CashEvent(
                bill.due_on,
                pt_br.card_bill_name(card.name),
                -(bill.owed if card.owner_id else share(bill.owed, bill.month)),
            )
            for card in uow.budget.cards
            if only is None or card.owner_id in (None, only)
            for bill in card_bills(uow, card).all
            if bill.owed
        ),
        *(CashEvent(each.on, pt_br.SCHEDULED, each.amount) for each in ahead),
    ]
    rest = {month: share(_rest(uow, month, bills), month) for month in months}
    days = forecast_days(have.cash(only), events, rest, today, until)
    lowest = min(days, key=lambda day: day.balance)
    return DailyForecast(
        until=until,
        opening=have.cash(only),
        stated_on=min(each.stated_on for each in counted if each.stated_on),
        days=[
            DayAhead(
                date=day.on,
                incoming=day.incoming,
                outgoing=day.outgoing,
                balance=day.balance,
                items=[DatedAmount(name=each.name, amount=each.amount) for each in day.events[:LIST_LIMIT]],
            )
            for day in days
        ],
        closing=days[-1].balance,
        lowest=LowestPoint(date=lowest.on, balance=lowest.balance),
        unplaced=[
            UnplacedPay(
                name=pt_br.in_month(_pay_name(uow, each), each.month), amount=each.to_receive, payday=each.payday
            )
            for each in undated[:LIST_LIMIT]
            if each.month <= months[-1]
        ],
        unknown_accounts=unknown,
    )


def _rest(uow: UnitOfWork, month: Month, bills: Sequence[Bill]) -> Money:
    its = [bill for bill in bills if bill.month == month]
    return rest_of_the_plan(uow.budget, month, month_standings(uow, month, its))


def _pay_name(uow: UnitOfWork, earning: Earning) -> str:
    return pt_br.pay_name(earning.name, uow.household.name_of(earning.member_id))
