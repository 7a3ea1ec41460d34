"""A statement's closing balance states its account's, and its lines say when that moved."""

from collections.abc import Iterable, Iterator
from datetime import timedelta

from attrs import evolve

from ...shared import Money
from ..account import Movement, StatedBalance
from ..goal import Contribution
from .draft import Draft
from .entry import Entry, Source
from .statement import Balance, Statement

_NEXT_STATEMENT = timedelta(days=10)
"""A balance this long before a statement's first line is taken to be where the statement starts."""
TYPED_WITHIN = timedelta(days=10)
"""The furthest that a line is from what it is taken for."""


def as_the_banks_show(
    movements: Iterable[Movement], entries: Iterable[Entry], from_goals: Iterable[Contribution]
) -> Iterator[Movement]:
    """What has a line moves its account on the earlier of their days: typing is late, and so is posting at a weekend.

    An expense that a goal paid lowers only where the goal sits, so its line moves any other account itself.
    """
    held_in = {each.id: each.held_in for each in from_goals if each.kind == "spending"}
    lines: dict[tuple[str | None, str | None], Entry] = {}
    for entry in entries:
        account_id = entry.source.account_id
        lines[entry.record_id or entry.expense_id, account_id] = entry
        if entry.moves or held_in.get(entry.expense_id or "", account_id) != account_id:
            yield Movement(account_id, entry.line.amount, entry.line.day, entry.id)
    for each in movements:
        its = lines.get((each.id, each.account_id))
        if its and its.moves:
            continue
        if its and timedelta() <= each.on - its.line.day <= TYPED_WITHIN:
            yield evolve(each, on=its.line.day, id=min(each.id, its.id))
        else:
            yield each


def state_closing(draft: Draft, statement: Statement, source: Source, *, has_news: bool) -> tuple[bool, Money | None]:
    """Whether it was stated, and what it moved beyond what the lines explain, since the balance before it."""
    closing = source.closing
    if not (closing and source.account_id):
        return False, statement.gap
    draft.balances.load(draft.recorded.stated_balances(source.account_id))
    known = [each for each in draft.balances if each.account_id == source.account_id and each.on <= closing.day]
    before = max(known, key=lambda each: (each.on, each.id), default=None)
    if before and before.amount == closing.amount and not has_news and (source.is_feed or before.on == closing.day):
        return False, statement.gap
    state(draft, source)
    return True, statement.gap or (_gap_since(before, statement) if before else None)


def state(draft: Draft, source: Source) -> None:
    if source.closing and source.account_id:
        draft.balances.put(
            StatedBalance(source.balance_id, source.account_id, source.closing.amount, source.closing.day)
        )


def unstate(draft: Draft, source: Source) -> None:
    if source.account_id:
        draft.balances.load(draft.recorded.stated_balances(source.account_id))
        draft.balances.remove(source.balance_id)


def _gap_since(before: StatedBalance, statement: Statement) -> Money | None:
    """A balance seen in the middle of a day may or may not have had that day's lines."""
    if not statement.lines or before.on < min(line.day for line in statement.lines) - _NEXT_STATEMENT:
        return None
    gap = evolve(statement, opening=Balance(before.on, before.amount)).gap
    that_day = [line.amount.minor for line in statement.lines if line.day == before.on][:12]
    explained = {0}
    for minor in that_day:
        explained |= {each + minor for each in explained}
    return gap if gap and gap.minor not in explained else None
