"""Invariants that no single aggregate checks as it loads.

The tools keep them as they go. An undo brings back old records beside newer ones, so it has to look.
"""

from collections.abc import Hashable, Iterable, Iterator

from attrs import frozen

from ..shared import fold
from .repositories.schema import MAPPERS
from .unit_of_work import UnitOfWork


@frozen
class Clash:
    texts: frozenset[str]
    """The stored texts at odds: two spellings of one name, or the id of a member who is not there."""


def clashes(uow: UnitOfWork) -> set[Clash]:
    """Loads every aggregate, so it raises whatever they refuse."""
    for aggregate in MAPPERS:
        uow.get(aggregate)
    household, budget = uow.household, uow.budget
    sharing = {member_id for split in household.splits for member_id, _ in split.shares}
    return {
        *_spelt_twice((fold(name), name) for name in budget.categories | uow.expenses.categories()),
        *_spelt_twice((fold(rule.contains), rule.contains) for rule in budget.rules),
        *_spelt_twice(((line.key, line.since, line.once), line.name or "") for line in budget.lines),
        *_spelt_twice(((each.key, each.since, each.once), each.name or "") for each in household.incomes),
        *(Clash(frozenset([id])) for id in sharing - {member.id for member in household.members}),
    }


def _spelt_twice(named: Iterable[tuple[Hashable, str]]) -> Iterator[Clash]:
    spellings: dict[Hashable, set[str]] = {}
    for identity, name in named:
        spellings.setdefault(identity, set()).add(name)
    return (Clash(frozenset(names)) for names in spellings.values() if len(names) > 1)
