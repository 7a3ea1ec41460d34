"""Planned bills: which are open in a month, what is left of each, and which one a payment is for."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from functools import partial

from attrs import evolve, frozen

from ...shared import Money, Month, fold, mentions, pay_by, total
from .budget import Budget
from .expense import BillPayment, Charge, Expense
from .plan import PlannedLine

_PAID_AHEAD = timedelta(days=20)
"""How early a bill may be paid without its month being said, once the one before is paid."""


@frozen
class Bill:
    line: PlannedLine
    month: Month
    due_on: date
    open: Money
    """What is still to be paid."""
    presumed: bool = False
    """It was past due before we knew of it. Its money is still set aside in its month, but it raises no alarm."""

    @property
    def pay_by(self) -> date:
        return pay_by(self.due_on)

    def overdue(self, today: date) -> bool:
        return not self.presumed and today > self.pay_by

    def payment(self, id: str, amount: Money, on: date, *, partial: bool = False) -> Expense:
        """The expense that pays it: dated on the day that it was paid, and counted against the bill's own month."""
        return Expense(
            id=id,
            description=self.line.label,
            category=self.line.category,
            date=on,
            amount=amount,
            parts=(amount,),
            pays=BillPayment(self.month, self.line.name, partial),
        )

    def paid_by(self, expense: Expense, *, partial: bool = False) -> Expense:
        """An expense that was there already, as its payment."""
        return evolve(expense, category=self.line.category, pays=BillPayment(self.month, self.line.name, partial))

    def skipped_in(self, budget: Budget) -> Budget:
        """Only what is open leaves the plan. What was paid of it stays, as an extra of that month."""
        budget = budget.mark(self.line, self.month, skipped=True)
        if paid := self.line.amount - self.open:
            name = f"{self.line.label} (parte paga)"
            return budget.plan(self.line.category, paid, since=self.month, name=name, once=True)
        return budget


def pays_a_planned_bill(expense: Expense, budget: Budget, charges: Sequence[Charge]) -> bool:
    """Whether a bill would be more open without it. `charges` are those of its category and month."""
    month, others = expense.charges[0].plan_month, [each for each in charges if each.expense.id != expense.id]
    return open_bills(budget, month, charges) != open_bills(budget, month, others)


def was_history(due_on: date, entered_on: date, today: date) -> bool:
    return pay_by(due_on) < min(entered_on, today)


def open_bills(budget: Budget, month: Month, charges: Iterable[Charge], today: date = date.min) -> list[Bill]:
    """The month's bills that its expenses have not closed, soonest first."""
    lines = budget.bills_and_lines(month)
    spent = [charge for charge in charges if charge.amount.minor > 0 and charge.plan_month == month]
    bills = []
    for category in {line.category for line in lines if line.due_day}:
        its = [line for line in lines if line.category == category]
        for line, paid in _payments(its, [each for each in spent if each.expense.category == category]).items():
            if line.due_day and (left := _left(line, paid)):
                due_on = month.day(line.due_day)
                history = was_history(due_on, line.entered_on or budget.history_until, today) and not budget.follows(
                    line, month
                )
                bills.append(Bill(line, month, due_on, left, history))
    return sorted(bills, key=lambda bill: (bill.due_on, bill.line.key))


def bill_being_paid(unpaid: Sequence[Bill], day: date, *, recurs_now: bool) -> Bill | None:
    """Of one line's open bills in order: the oldest that is owed, else the one due nearest to that day."""
    month = Month.of(day)
    if owed := [bill for bill in unpaid if bill.month <= month and not bill.presumed]:
        return owed[0]
    coming = next((bill for bill in unpaid if bill.month > month), None)
    if coming and recurs_now and coming.due_on - day > _PAID_AHEAD:
        coming = None
    near = [bill for bill in unpaid if bill.month == month or bill is coming]
    return min(near, key=lambda bill: abs(bill.due_on - day), default=None)


def _left(line: PlannedLine, paid: Sequence[Charge]) -> Money | None:
    """A payment closes a bill unless it is partial. A plain expense does once more than half is paid."""
    so_far = total((charge.amount for charge in paid), line.amount.currency)
    plain = any(charge.expense.pays is None for charge in paid)
    closed = any(charge.expense.closes_its_bill for charge in paid) or (plain and so_far * 2 > line.amount)
    return None if closed or so_far >= line.amount else line.amount - so_far


def _payments(lines: list[PlannedLine], charges: list[Charge]) -> dict[PlannedLine, list[Charge]]:
    """A charge pays one line of its category: one that it names, else one of its amount, else one with no name.

    The surest matches are all made first, so the order in which the expenses came does not matter.
    """
    paid: dict[PlannedLine, list[Charge]] = {line: [] for line in lines}
    charges = sorted(charges, key=lambda charge: (charge.expense.pays is None, -charge.amount.minor))

    def pay(charge: Charge, fits: Callable[[PlannedLine], bool]) -> bool:
        unpaid = (line for line in lines if fits(line) and _left(line, paid[line]))
        if nearest := min(unpaid, key=lambda line: abs(line.amount - charge.amount), default=None):
            paid[nearest].append(charge)
        return nearest is not None

    for charge in charges:
        pay(charge, partial(_names, charge))
    unnamed = [each for each in charges if not (each.expense.pays or any(_names(each, line) for line in lines))]
    for charge in [each for each in unnamed if not pay(each, partial(_has_amount, each))]:
        pay(charge, lambda line: not line.name)
    return paid


def _names(charge: Charge, line: PlannedLine) -> bool:
    if pays := charge.expense.pays:
        return bool(line.due_day) and fold(pays.name or "") == fold(line.name or "")
    return line.name is not None and mentions(charge.expense.description, line.name)


def _has_amount(charge: Charge, line: PlannedLine) -> bool:
    return line.amount == charge.amount
