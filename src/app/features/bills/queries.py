"""Gathering the bills that are open, planned or of a card."""

from collections import defaultdict
from datetime import date

from ....contexts.budget import Bill, Charge, Expense, ExpenseQuery, against_the_plan, open_bills, pays_a_planned_bill
from ....contexts.importing import TYPED_WITHIN, Entry, imported_as
from ....shared import Month
from ...unit_of_work import UnitOfWork
from ..cards.queries import card_bills
from .schemas import DueBill


def planned_bills(uow: UnitOfWork, first: Month, last: Month) -> list[Bill]:
    budget, months = uow.budget, first.through(last)
    categories = {line.category for line in budget.lines if line.due_day}
    if not (categories and months):
        return []
    paid: dict[Month, list[Charge]] = defaultdict(list)
    for charge in uow.expenses.charges(ExpenseQuery(plan_months=(first, last), categories=categories)):
        paid[charge.plan_month].append(charge)
    return [bill for month in months for bill in open_bills(budget, month, paid[month], uow.today)]


def owed_bills(uow: UnitOfWork, until: date) -> list[DueBill]:
    """All that is overdue or falls due by that day, the oldest first."""
    planned = planned_bills(uow, uow.budget.first_owed(uow.today), Month.of(until))
    on_cards = (bill for card in uow.budget.cards for bill in card_bills(uow, card).all)
    owed = [
        *(DueBill.planned(bill, uow) for bill in planned if not bill.presumed),
        *(DueBill.of_a_card(bill) for bill in on_cards if bill.owed),
    ]
    return sorted((bill for bill in owed if bill.due_on <= until), key=lambda bill: bill.due_on)


def imported_payment(uow: UnitOfWork, payment: Expense) -> tuple[Entry, Expense] | None:
    """The statement's line that a bill's payment is, with its expense, unless that already counts toward a bill."""
    near = ExpenseQuery(
        since=payment.date - TYPED_WITHIN, until=payment.date + TYPED_WITHIN, purchase_of=payment.amount
    )
    spare: dict[str | None, Expense] = {}
    for charge in uow.expenses.charges(near):
        beside = against_the_plan(charge.plan_month, charge.plan_month, [charge.expense.category])
        if not pays_a_planned_bill(charge.expense, uow.budget, uow.expenses.charges(beside)):
            spare[charge.expense.id] = charge.expense
    entries = uow.statements.counting_through([each.id for each in spare.values()])
    return imported_as(payment, ((entry, spare[entry.expense_id]) for entry in entries))
