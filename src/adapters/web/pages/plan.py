"""The plan: incomes and planned lines, each with what is scheduled for it, the split, and the subscriptions."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Generic, TypeVar

from attrs import evolve, frozen
from fastapi import APIRouter, Request, Response

from ....app.access import accesses
from ....app.features.income.schemas import IncomeResult
from ....app.features.spending.schemas import Installments
from ....app.features.trends.schemas import Subscriptions
from ....contexts.agent.finance.schemas import BudgetTotal
from ....contexts.budget import ExpenseQuery
from ....shared import Month, Scheduled, holding
from ..guard import SignedIn
from ..rendering import page
from ..site import Visitor

router = APIRouter()

S = TypeVar("S", bound=Scheduled)


@frozen
class FirstSteps:
    account: bool
    income: bool
    plan: bool
    expense: bool
    goal: bool
    partner: bool

    @property
    def under_way(self) -> bool:
        """Accounts, a goal and an invitation are suggested, but nobody is nagged for them."""
        return self.income and self.plan and self.expense


@frozen
class Timeline(Generic[S]):
    """One line or income: what holds now, and its later changes, each beside what it replaces."""

    first: S
    """What holds now, or else what it will begin as."""
    changes: list[tuple[S, S]]


def first_steps(visitor: Visitor) -> FirstSteps:
    with visitor.reading() as uow:
        others = (each for each in uow.household.members if each.id != uow.speaker_id)
        return FirstSteps(
            account=bool(uow.accounts.all or uow.budget.cards),
            income=bool(uow.household.incomes),
            plan=bool(uow.budget.lines),
            expense=bool(uow.expenses.charges(ExpenseQuery(), limit=1)),
            goal=bool(uow.goals),
            partner=all(any(each.kind == "browser" for each in accesses(uow, other.id)) for other in others),
        )


@router.get("/plano")
def plan(request: Request, visitor: SignedIn) -> Response:
    with visitor.reading() as uow:
        month, household, budget = uow.this_month, uow.household, uow.budget
    return page(
        request,
        visitor,
        "plan.html",
        here="plano",
        income=visitor.read("income", IncomeResult),
        planned=visitor.read("budgetTotal", BudgetTotal),
        incomes=_timelines(household.incomes, month),
        lines=_timelines(budget.lines, month),
        skipped=[line for line in budget.lines if budget.skips(line, month)],
        card_names={card.id: card.name for card in budget.cards},
        split=household.split_in(month),
        later_splits=sorted((each for each in household.splits if each.since > month), key=lambda each: each.since),
    )


@router.get("/assinaturas")
def subscriptions(request: Request, visitor: SignedIn) -> Response:
    found, in_parts = visitor.read("subscriptions", Subscriptions), visitor.read("installments", Installments)
    return page(request, visitor, "subscriptions.html", here="assinaturas", subscriptions=found, installments=in_parts)


def _timelines(entries: Iterable[S], month: Month) -> list[Timeline[S]]:
    """An extra is a timeline of its own, after those that recur."""
    entries, found = sorted(entries, key=lambda entry: entry.since), []
    for key in sorted({entry.key for entry in entries}):
        later = [entry for entry in entries if entry.key == key and not entry.once and entry.since > month]
        steps = [now, *later] if (now := holding(entries, key, month)) else later
        while steps and not steps[0].amount:
            del steps[0]
        if steps:
            changes = [
                (old, new) for old, new in pairwise(steps) if evolve(old, since=new.since, resumes=new.resumes) != new
            ]
            found.append(Timeline(steps[0], changes))
    return found + [Timeline(entry, []) for entry in entries if entry.once and entry.amount and entry.since >= month]
