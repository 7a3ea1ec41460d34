"""A bank's line that pays a planned bill of the month before or after its own."""

from collections.abc import Iterable

from attrs import evolve

from ...shared import Month, mentions
from ..budget import Bill, BillPayment, Expense, ExpenseQuery, PlannedLine, open_bills
from .draft import Draft
from .matching import NEAR_PERCENT, is_within

_EARLY_DAYS, _LATE_DAYS = 10, 20


def pay_across_months(draft: Draft, bought: Iterable[Expense]) -> None:
    """Each that became an expense pays the bill that is due nearest to its day, if that one is open."""
    categories = {line.category for line in draft.recorded.budget.lines if line.due_day}
    new = (each for each in bought if each.category in categories and each.id in draft.expenses.now)
    for expense in sorted(new, key=lambda each: each.date):
        month = Month.of(expense.date)
        for other in (month - 1, month + 1):
            if bill := _bill_paid(draft, expense, other):
                draft.expenses.put(evolve(expense, pays=BillPayment(other, bill.line.name)))
                break


def _bill_paid(draft: Draft, expense: Expense, month: Month) -> Bill | None:
    budget = draft.recorded.budget
    lines = [line for line in budget.bills_and_lines(month) if _fits(expense, line) and _is_due(expense, line, month)]
    if not lines:
        return None
    draft.load_expenses(ExpenseQuery(plan_months=(month, month), categories=[expense.category]))
    charges = (charge for each in draft.expenses if each.category == expense.category for charge in each.charges)
    return next((bill for bill in open_bills(budget, month, charges) if bill.line in lines), None)


def _fits(expense: Expense, line: PlannedLine) -> bool:
    if line.category != expense.category:
        return False
    if mentions(expense.description, line.label):
        return expense.amount * 2 > line.amount
    return is_within(0 if line.name else NEAR_PERCENT, line.amount, expense.amount)


def _is_due(expense: Expense, line: PlannedLine, month: Month) -> bool:
    if not line.due_day:
        return False
    late, in_its_own = ((expense.date - each.day(line.due_day)).days for each in (month, Month.of(expense.date)))
    return -_EARLY_DAYS <= late <= _LATE_DAYS and (line.every > 1 or abs(late) < abs(in_its_own))
