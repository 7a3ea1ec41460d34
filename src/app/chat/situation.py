"""What the household already knows, as a model is told it. Its cost does not grow with the history."""

from collections.abc import Iterable
from datetime import date

from attrs import evolve

from ...contexts.account import Loans
from ...contexts.agent import (
    KnownAccount,
    KnownCard,
    KnownGoal,
    KnownIncome,
    KnownLine,
    KnownLoan,
    KnownShop,
    Situation,
)
from ...contexts.budget import PlannedLine
from ...shared import Month
from ..unit_of_work import UnitOfWork

_CHARGES_READ = 400
_MONTHS_AHEAD = 12


def situation_of(uow: UnitOfWork, opening: Situation) -> Situation:
    """`opening` has what the chat itself knows, such as the calls that wait."""
    lines = uow.budget.lines_in(uow.this_month)
    charges = uow.expenses.latest(uow.today, _CHARGES_READ)
    return evolve(
        opening,
        today=uow.today,
        member=uow.speaker_name,
        currency=uow.currency,
        members=tuple(member.name for member in uow.household.members),
        categories=tuple(sorted(uow.categories)),
        lines=tuple(map(_line, lines)),
        later_lines=_later_lines(uow, lines),
        cards=tuple(
            KnownCard(card.name, uow.member_name(card.owner_id), card.last_digits, card.due_day)
            for card in uow.budget.cards
            if not card.archived
        ),
        accounts=tuple(
            KnownAccount(each.name, each.kind, uow.member_name(each.owner_id)) for each in uow.accounts.active
        ),
        loans=tuple(
            KnownLoan(each.person, each.outstanding.minor < 0)
            for each in uow.get(Loans).by_person()
            if each.outstanding
        ),
        goals=tuple(
            KnownGoal(each.name, each.currency, each.deadline, each.archived, each.target) for each in uow.goals
        ),
        incomes=tuple(
            KnownIncome(uow.household.name_of(each.member_id), each.amount, each.name)
            for each in uow.household.incomes_in(uow.this_month)
            if each.name or not each.once
        ),
        shops=_shops(charges),
        spending_since=min(day for *_, day in charges) if 0 < len(charges) < _CHARGES_READ else None,
    )


def _line(line: PlannedLine, month: Month | None = None) -> KnownLine:
    return KnownLine(line.category, line.amount, line.name, line.due_day, month)


def _later_lines(uow: UnitOfWork, now: list[PlannedLine]) -> tuple[KnownLine, ...]:
    current = {line.key for line in now}
    found: dict[tuple[str, ...], KnownLine] = {}
    if any(line.key not in current for line in uow.budget.lines):
        for month in (uow.this_month + ahead for ahead in range(_MONTHS_AHEAD, 0, -1)):
            found |= {line.key: _line(line, month) for line in uow.budget.lines_in(month) if line.key not in current}
    return tuple(found.values())


def _shops(charges: Iterable[tuple[str, str, date]]) -> tuple[KnownShop, ...]:
    found: dict[str, KnownShop] = {}
    for description, category, day in charges:
        if description not in found:
            found[description] = KnownShop(description, category, day)
    return tuple(found.values())
