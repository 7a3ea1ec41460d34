"""The use cases, and their declarations as tools."""

from datetime import timedelta

from ....shared import Month, total
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT, omitted, read
from . import pt_br
from .schemas import DueBill, UpcomingBills, UpcomingBillsArguments


def upcoming_bills(uow: UnitOfWork, args: UpcomingBillsArguments) -> UpcomingBills:
    until = uow.today + timedelta(days=args.days)
    months = uow.this_month.through(Month.of(until))
    planned = [DueBill.planned(bill) for month in months for bill in uow.open_bills(month)]
    on_cards = [
        DueBill(kind="card", name=card.name, amount=uow.card_bill_total(card, month), due_on=card.due_on(month))
        for card in uow.budget.cards
        for month in months
        if month not in card.paid_bills
    ]
    due = [bill for bill in (*planned, *on_cards) if uow.today <= bill.due_on <= until and bill.amount.minor > 0]
    overdue = [bill for bill in planned if bill.due_on < uow.today]
    return UpcomingBills(
        until=until,
        total=total((bill.amount for bill in due), uow.currency),
        bills=sorted(due, key=lambda bill: bill.due_on)[:LIST_LIMIT],
        overdue=overdue[:LIST_LIMIT],
        omitted=omitted(len(due)) + omitted(len(overdue)),
    )


OPERATIONS = (
    read(
        "upcomingBills",
        "Contas a vencer",
        "Open planned bills (contas, boletos) and unpaid card bills that are due from today on.",
        upcoming_bills,
        pt_br.upcoming_bills,
        cues="contas boleto vence próximas pagar",
    ),
)
