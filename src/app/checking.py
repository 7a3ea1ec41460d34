"""Verifying what is stored: the database itself, then the domain's invariants."""

from collections.abc import Iterator

from ..contexts.budget import CategoryTotal
from ..contexts.household import balances
from ..shared import CofrinhoError, Month, OutsideError, total
from .books import Books
from .clashes import clashes
from .errors import ChargesDisagree, Unsound
from .home import Home
from .phrases import findings
from .ports.damage import Unreadable
from .ports.expenses import Selection


def check(home: Home) -> None:
    """Raises `Unsound` with what is wrong. Changes nothing."""
    problems = home.store.problems(home.household_id)
    if not problems:
        try:
            with home.reading() as books:
                problems = list(broken_invariants(books))
        except Unreadable as error:  # the household itself, which is loaded as the books open
            problems = [findings.against_the_rules(error.kind)]
    if problems:
        raise Unsound(problems=findings.listed(problems))


def broken_invariants(books: Books) -> Iterator[str]:
    """Each problem as a sentence. It stops at the first record that cannot be loaded."""
    try:
        yield from _disagreements(books)
    except Unreadable as error:
        yield findings.against_the_rules(error.kind)
    except OutsideError:
        raise
    except CofrinhoError as error:
        yield error.message


def _disagreements(books: Books) -> Iterator[str]:
    """Loading an aggregate runs its own checks. What is left is that the sums agree with the expenses."""
    yield from sorted(findings.clash(each.texts) for each in clashes(books.records))
    books.finances(books.today)
    balances(books.household, books.expenses.shared_payments(books.this_month), through=books.this_month)
    by_month: dict[Month, list[CategoryTotal]] = {}
    for summed in books.expenses.totals(Selection()):
        by_month.setdefault(summed.month, []).append(summed)
    for month, sums in by_month.items():
        charges = books.expenses.charges(Selection().in_month(month))
        counted = total((charge.amount for charge in charges if Month.of(charge.on) == month), books.currency)
        if counted != total((each.amount for each in sums), books.currency):
            yield ChargesDisagree(what=month).message
        for expense in (charge.expense for charge in charges if charge.number == 1):
            if total(expense.parts, books.currency) != expense.amount:
                yield ChargesDisagree(what=expense.id).message
