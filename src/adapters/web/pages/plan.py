"""The plan: incomes, planned lines, cards and the split. It is also where an empty household starts."""

from attrs import frozen
from fastapi import APIRouter, Request, Response

from ....app.features.income.schemas import IncomeResult
from ....contexts.agent.finance.schemas import BudgetTotal
from ....contexts.budget import ExpenseQuery
from ..guard import SignedIn
from ..rendering import page
from ..site import Visitor

router = APIRouter()


@frozen
class FirstSteps:
    income: bool
    plan: bool
    expense: bool
    goal: bool

    @property
    def under_way(self) -> bool:
        """A goal is suggested, but nobody is nagged for one."""
        return self.income and self.plan and self.expense


def first_steps(visitor: Visitor) -> FirstSteps:
    with visitor.tenant.reading() as uow:
        return FirstSteps(
            income=bool(uow.household.incomes),
            plan=bool(uow.budget.lines),
            expense=bool(uow.expenses.charges(ExpenseQuery(), limit=1)),
            goal=bool(uow.goals),
        )


@router.get("/plano")
def plan(request: Request, visitor: SignedIn) -> Response:
    with visitor.tenant.reading() as uow:
        lines, split = uow.budget.lines_in(uow.this_month), uow.household.split_in(uow.this_month)
    return page(
        request,
        visitor,
        "plan.html",
        here="plano",
        steps=first_steps(visitor),
        income=visitor.read("income", IncomeResult),
        planned=visitor.read("budgetTotal", BudgetTotal),
        lines=lines,
        split=split.rule,
    )
