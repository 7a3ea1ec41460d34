"""The use cases, and their declarations as tools."""

from collections import Counter
from datetime import date

from ....contexts.importing import correct
from ....shared import Money, mentions
from ...errors import NothingToChange
from ...unit_of_work import UnitOfWork
from ..operation import Done, omitted, read, write
from . import pt_br
from .errors import UnknownEntry
from .schemas import CorrectImportedArguments, ImportedLine, ImportedLines, ListImportedArguments


def list_imported(uow: UnitOfWork, args: ListImportedArguments) -> ImportedLines:
    since = args.since or (args.month.first_day if args.month else date.min)
    until = args.until or (args.month.last_day if args.month else date.max)
    every = uow.statements.between(since, until, args.kind)
    found = [entry for entry in every if not args.search or mentions(entry.line.description, args.search)]
    shown = found[::-1][: args.limit]
    categories = uow.expenses.categories_of({entry.expense_id for entry in shown if entry.expense_id})
    sums: Counter[str] = Counter()
    for entry in found:
        sums[entry.line.amount.currency] += entry.line.amount.minor
    return ImportedLines(
        lines=[ImportedLine.of(entry, categories.get(entry.expense_id or "")) for entry in shown],
        count=len(found),
        totals=[Money(minor, currency) for currency, minor in sums.items()],
        omitted=omitted(len(found), args.limit),
    )


def correct_imported(uow: UnitOfWork, args: CorrectImportedArguments) -> Done:
    old = uow.statements.get(args.id)
    if old is None:
        raise UnknownEntry(id=args.id)
    if args.model_fields_set == {"id"}:
        raise NothingToChange
    made = correct(old, uow, kind=args.kind, category=args.category, separate=bool(args.separate), always=args.always)
    if (made.entry, made.kept) == (old, made.removed):
        raise NothingToChange
    uow.expenses.replace([made.removed] if made.removed else [], [made.kept] if made.kept else [])
    uow.statements.replace([old], [made.entry])
    understood = args.completed(category=args.category and made.kept and made.kept.category)
    return Done(understood, pt_br.corrected(old, made.entry, made.removed, made.kept), id=old.id)


OPERATIONS = (
    read(
        "listImported",
        "Linhas importadas",
        "Lines imported from bank statements (extrato), newest first, with incomes and transfers.",
        list_imported,
        pt_br.listed,
        cues="importado importação extrato transferência",
    ),
    write(
        "correctImported",
        "Corrigir uma linha importada",
        "Change what an imported line was taken for.",
        correct_imported,
        cues="importado transferência classificou",
    ),
)
