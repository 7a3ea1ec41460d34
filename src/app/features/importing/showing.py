"""Entries as one member may read them. The line of a private expense is its author's alone."""

from collections.abc import Iterable, Sequence

from attrs import evolve

from ....contexts.budget import PRIVATE_DESCRIPTION, Expense
from ....contexts.importing import Draft, Entry, Question
from ....shared import total
from ...unit_of_work import UnitOfWork
from ..operation import LIST_LIMIT
from . import pt_br
from .schemas import OpenQuestion


def as_seen(uow: UnitOfWork, entries: Sequence[Entry], unstored: Iterable[Expense] = ()) -> list[Entry]:
    hidden = uow.privacy.hidden() | {e.id for e in unstored if e.private and not uow.privacy.sees(e.payer_id)}
    return [masked(entry) if entry.expense_id in hidden else entry for entry in entries]


def masked(entry: Entry) -> Entry:
    return evolve(entry, line=evolve(entry.line, description=PRIVATE_DESCRIPTION, payee=None, category=None))


def stands_for(uow: UnitOfWork, draft: Draft, entries: Sequence[Entry]) -> dict[str, str]:
    """By id: the expense that an entry joined, or the record that it is."""
    joined = [entry for entry in entries if entry.joined]
    expenses, said = draft.expenses_of(joined), {}
    for entry in joined:
        if expense := expenses.get(entry.expense_id or ""):
            said[entry.id] = pt_br.an_expense(expense)
    for entry in draft.with_records(entries):
        said[entry.id] = pt_br.a_record(draft.records.now[entry.record_id or ""], uow)
    return said


def open_questions(uow: UnitOfWork, draft: Draft, questions: Iterable[Question]) -> list[OpenQuestion]:
    """Those about the most money first. None is asked about a private expense, as it would name the payee."""
    asked, private = [], draft.recorded.private_ids
    for question in questions:
        current = [draft.entries.now[entry.id] for entry in question.entries]
        if entries := list({entry.id: entry for entry in current if entry.expense_id not in private}.values()):
            amounts = (uow.rates.convert(abs(each.line.amount), uow.currency, each.line.day) for each in entries)
            text = pt_br.question(question, entries, uow.member_name(question.member_id))
            amount = total(amounts, uow.currency)
            asked.append(
                OpenQuestion(id=question.id, text=text, assumed=question.assumed, lines=len(entries), amount=amount)
            )
    return sorted(asked, key=lambda each: (each.id.startswith("income"), -each.amount.minor, each.id))[:LIST_LIMIT]
