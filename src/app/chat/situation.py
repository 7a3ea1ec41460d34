"""What the household already knows, as a model is told it."""

from ...contexts.agent import KnownCard, KnownGoal, KnownLine, PendingCall, Situation
from ..unit_of_work import UnitOfWork


def situation_of(uow: UnitOfWork, waiting: tuple[PendingCall, ...]) -> Situation:
    lines = uow.budget.lines_in(uow.this_month)
    return Situation(
        today=uow.today,
        member=uow.speaker_name,
        currency=uow.currency,
        members=tuple(member.name for member in uow.household.members),
        categories=tuple(sorted(uow.categories)),
        lines=tuple(KnownLine(line.category, line.amount, line.name, line.due_day) for line in lines),
        cards=tuple(KnownCard(card.name, uow.member_name(card.owner_id)) for card in uow.budget.cards),
        goals=tuple(KnownGoal(goal.name, goal.currency, goal.deadline, goal.archived) for goal in uow.goals),
        waiting=waiting,
    )
