"""Keeping imported lines in step with what is typed, or undone, after them."""

from typing import Any

from attrs import evolve

from ....contexts.agent.pt_br.style import sentences
from ....contexts.importing import Draft, join_typed, lookalike_of, release
from ...unit_of_work import UnitOfWork
from ..operation import Done, Operation, Write
from . import pt_br
from .recorded import RecordedIn, store

_MAKE_A_RECORD = frozenset(
    ("recordIncome", "recordSettlement", "transfer", "recordLoan", "recordRepayment", "contribute", "payCardBill")
)


def meeting_its_lines(operation: Operation) -> Operation:
    """A write of money that a statement has already shown is that line, and says so. So does one that no longer is."""
    if not (isinstance(operation, Write) and operation.declaration.name in _MAKE_A_RECORD):
        return operation

    def apply(uow: UnitOfWork, args: Any) -> Done:
        done, draft = operation.apply(uow, args), Draft(RecordedIn(uow))
        joined = join_typed(draft, uow.new_id, args.date or uow.today) if draft.sources.now else []
        rejoined = {each.id for each in joined}
        apart = (pt_br.counts_apart(each) for each in uow.released if each.id not in rejoined)
        done = evolve(done, warning=sentences(done.warning, *apart))
        if not (entry := joined[0] if joined else lookalike_of(draft, uow.new_id)):
            return done
        if joined:
            store(uow, draft)
        meaning = pt_br.a_record(draft.records.now[entry.record_id or ""], uow)
        warning = pt_br.already_imported(entry, meaning, joined=bool(joined))
        return evolve(done, warning=sentences(done.warning, warning))

    return evolve(operation, apply=apply)


def release_lines(uow: UnitOfWork, tool: str, record_id: str) -> None:
    """Once the change that made a record is undone."""
    if tool in _MAKE_A_RECORD and (entries := uow.statements.confirming(record_id)):
        draft = Draft(RecordedIn(uow))
        release(draft, entries)
        uow.released += entries
        store(uow, draft)
