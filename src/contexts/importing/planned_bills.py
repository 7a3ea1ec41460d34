"""A bank's line that pays a planned bill of the month before or after its own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache

from attrs import evolve

from ...shared import Month, mentions
from ..budget import BillPayment, Budget, Charge, Expense, ExpenseQuery, PlannedLine, open_bills
from .draft import Draft
from .matching import NEAR_PERCENT, is_within

_EARLY_DAYS, _LATE_DAYS = 10, 20


def pay_across_months(draft: Draft, bought: Iterable[Expense]) -> None:
    """Each that became an expense pays the bill that is due nearest to its day, if that one is open."""
    budget = draft.recorded.budget
    wanted = list(_candidates(budget, (each for each in bought if each.id in draft.expenses.now)))
    if not wanted:
        return
    months, categories = [month for _, month, _ in wanted], {expense.category for expense, *_ in wanted}
    draft.load_expenses(ExpenseQuery(plan_months=(min(months), max(months)), categories=categories))
    paid: dict[tuple[str, Month], list[Charge]] = defaultdict(list)
    for charge in (charge for each in draft.expenses if each.category in categories for charge in each.charges):
        paid[charge.expense.category, charge.plan_month].append(charge)
    for expense, month, line in sorted(wanted, key=lambda each: each[0].date):
        charges = paid[line.category, month]
        unchanged = (each for each in charges if draft.expenses.now[each.expense.id] is each.expense)
        if draft.expenses.now[expense.id] is expense and line in (b.line for b in open_bills(budget, month, unchanged)):
            charges += draft.expenses.put(evolve(expense, pays=BillPayment(month, line.name))).charges


def _candidates(budget: Budget, bought: Iterable[Expense]) -> Iterator[tuple[Expense, Month, PlannedLine]]:
    @cache
    def due_about(category: str, day: date) -> list[tuple[Month, PlannedLine]]:
        beside = ((month, line) for month in (Month.of(day) - 1, Month.of(day) + 1) for line in lines_in(month))
        return [(month, line) for month, line in beside if line.category == category and _is_due(day, line, month)]

    categories, lines_in = {line.category for line in budget.lines if line.due_day}, cache(budget.bills_and_lines)
    for expense in (each for each in bought if each.category in categories) if categories else ():
        for month, line in due_about(expense.category, expense.date):
            if _fits(expense, line):
                yield expense, month, line


def _fits(expense: Expense, line: PlannedLine) -> bool:
    if mentions(expense.description, line.label):
        return expense.amount * 2 > line.amount
    return is_within(0 if line.name else NEAR_PERCENT, line.amount, expense.amount)


def _is_due(day: date, line: PlannedLine, month: Month) -> bool:
    if not line.due_day:
        return False
    late, in_its_own = ((day - each.day(line.due_day)).days for each in (month, Month.of(day)))
    return -_EARLY_DAYS <= late <= _LATE_DAYS and (line.every > 1 or abs(late) < abs(in_its_own))
