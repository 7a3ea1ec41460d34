"""The plan: incomes, planned lines, cards and the split. It is also where an empty household starts."""

from attrs import frozen
from fastapi import APIRouter, Request, Response

from ....app.ports.expenses import Selection
from ....app.tools.members import Income
from ....contexts.agent.finance.tools import BudgetTotal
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
    with visitor.home.reading() as books:
        return FirstSteps(
            income=bool(books.household.incomes),
            plan=bool(books.budget.lines),
            expense=bool(books.expenses.charges(Selection(), limit=1)),
            goal=bool(books.goals),
        )


@router.get("/plano")
def plan(request: Request, visitor: SignedIn) -> Response:
    with visitor.home.reading() as books:
        lines, split = books.budget.lines_in(books.this_month), books.household.split_in(books.this_month)
    return page(
        request,
        visitor,
        "plan.html",
        here="plano",
        steps=first_steps(visitor),
        income=visitor.read("income", Income),
        planned=visitor.read("budgetTotal", BudgetTotal),
        lines=lines,
        split=split.rule,
    )
