"""Verifying what is stored: the database itself, then the domain's invariants."""

from collections.abc import Collection, Iterator

from ....contexts.budget import CategoryTotal, ExpenseQuery
from ....contexts.household import balances
from ....shared import CofrinhoError, Month, OutsideError, total
from ...errors import Unreadable, Unsound
from ...invariants import clashes
from ...ports.tables import Table
from ...repositories.columns import EntityTable
from ...repositories.schema import MAPPERS, TABLES
from ...tenant import Tenant
from ...unit_of_work import UnitOfWork
from ..accounts.queries import worth
from ..planning.queries import finances
from . import pt_br
from .rows import unsound_rows


def check(tenant: Tenant) -> None:
    """Raises `Unsound` with what is wrong. Changes nothing."""
    if problems := tenant.store.problems() or faults_of(tenant):
        raise Unsound(problems=f"{pt_br.listed(problems)}\n{pt_br.GO_BACK}")


def faults_of(tenant: Tenant) -> list[str]:
    try:
        with tenant.reading() as uow:
            return faults(uow, TABLES.values())
    except Unreadable as error:  # the household's own row, which is read as the unit of work begins
        return [pt_br.against_the_rules(error.kind)]


def faults(uow: UnitOfWork, tables: Collection[Table]) -> list[str]:
    """Each as a sentence. `check`, a backup, an export and a restore all ask this, so they cannot disagree."""
    return list(dict.fromkeys(unsound_rows(uow, tables))) or list(_broken_invariants(uow))


def _broken_invariants(uow: UnitOfWork) -> Iterator[str]:
    """It stops at the first record that cannot be loaded."""
    try:
        yield from _disagreements(uow)
    except Unreadable as error:
        yield pt_br.against_the_rules(error.kind)
    except OutsideError:
        raise
    except CofrinhoError as error:
        yield error.message


def _disagreements(uow: UnitOfWork) -> Iterator[str]:
    uow.reload()
    """Loading an aggregate runs its own checks. What is left is that the sums agree with the expenses."""
    yield from sorted(pt_br.clash(each.texts) for each in clashes(uow))
    finances(uow, uow.today)
    worth(uow)
    uow.history.next_id()
    in_aggregates = {table for mapper in MAPPERS.values() for table in mapper.tables}
    for table in TABLES.values():
        if isinstance(table, EntityTable) and table.audited and table not in in_aggregates:
            uow.repository(table).all()
    paid = {
        (charge.expense.id, charge.expense.goal_id) for charge in uow.expenses.charges(ExpenseQuery(from_goal=True))
    }
    taken = {(made.id, goal.id) for goal in uow.goals for made in goal.contributions if made.kind == "spending"}
    yield from (pt_br.goal_disagrees(id) for id in sorted({id for id, _ in paid ^ taken}))
    balances(uow.household, uow.expenses.shared_payments(uow.this_month), through=uow.this_month)
    by_month: dict[Month, list[CategoryTotal]] = {}
    for summed in uow.expenses.totals(ExpenseQuery()):
        by_month.setdefault(summed.month, []).append(summed)
    for month, sums in by_month.items():
        charges = uow.expenses.charges(ExpenseQuery().in_month(month))
        counted = total((charge.amount for charge in charges if Month.of(charge.on) == month), uow.currency)
        if counted != total((each.amount for each in sums), uow.currency):
            yield pt_br.charges_disagree(month)
        for expense in (charge.expense for charge in charges if charge.number == 1):
            if total(expense.parts, uow.currency) != expense.amount:
                yield pt_br.charges_disagree(expense.id)
