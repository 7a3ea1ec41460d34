"""Finding an imported line, and correcting what it was taken for."""

from collections import Counter
from datetime import date
from typing import Annotated, Self

from attrs import evolve
from pydantic import Field

from ...contexts.agent.wire import Arguments, Count, DateIn, IfAny, MoneyOut, MonthIn, Name, Result
from ...contexts.budget import SPENDING, Entry, Expense, Kind, check_correction, existing_category
from ...shared import Money, mentions
from ..books import Books
from ..errors import NothingToChange
from ..statements import phrases
from ..statements.errors import UnknownEntry
from ..statements.filing import Filing
from .operation import Done, omitted, read, write


class ListImportedArguments(Arguments):
    month: MonthIn | None = Field(None, description="YYYY-MM; default: the latest lines")
    since: DateIn | None = None
    until: DateIn | None = None
    kind: Kind | None = None
    search: Name | None = Field(None, description="Text in the description")
    limit: Annotated[Count, Field(ge=1, le=500)] = 20


class ImportedLine(Result):
    id: str
    date: date
    description: str
    amount: MoneyOut = Field(description="Negative for money out")
    installment: IfAny[list[int]] = None
    kind: Kind
    category: str | None
    expense: str | None = Field(description="The expense through which it counts; null if none, or removed")
    matched: bool = Field(description="Taken for an expense that was already there")
    file: str

    @classmethod
    def of(cls, entry: Entry, category: str | None) -> Self:
        line = entry.line
        return cls(
            id=entry.id,
            date=line.day,
            description=line.description,
            amount=line.amount,
            installment=list(line.installment) if line.installment else None,
            kind=entry.kind,
            category=category,
            expense=entry.expense_id if category else None,
            matched=entry.joined,
            file=entry.source.file,
        )


class ImportedLines(Result):
    lines: list[ImportedLine]
    count: int
    totals: list[MoneyOut] = Field(description="Of all the lines found, one for each currency")
    omitted: int


def list_imported(books: Books, args: ListImportedArguments) -> ImportedLines:
    since = args.since or (args.month.first_day if args.month else date.min)
    until = args.until or (args.month.last_day if args.month else date.max)
    every = books.records.statements.between(since, until, args.kind)
    found = [entry for entry in every if not args.search or mentions(entry.line.description, args.search)]
    shown = found[::-1][: args.limit]
    categories = books.expenses.categories_of({entry.expense_id for entry in shown if entry.expense_id})
    sums: Counter[str] = Counter()
    for entry in found:
        sums[entry.line.amount.currency] += entry.line.amount.minor
    return ImportedLines(
        lines=[ImportedLine.of(entry, categories.get(entry.expense_id or "")) for entry in shown],
        count=len(found),
        totals=[Money(minor, currency) for currency, minor in sums.items()],
        omitted=omitted(len(found), args.limit),
    )


class CorrectImportedArguments(Arguments):
    id: Name = Field(description="From listImported")
    kind: Kind | None = None
    category: Name | None = None
    separate: bool | None = Field(None, description="It was matched, but is another purchase")
    always: bool | None = Field(None, description="Give this kind to future lines with the same words")


def correct_imported(books: Books, args: CorrectImportedArguments) -> Done:
    """A typed expense is the couple's own, and stays. An imported purchase goes whole, with all its instalments."""
    old = books.records.statements.get(args.id)
    if old is None:
        raise UnknownEntry(id=args.id)
    if args.model_fields_set == {"id"}:
        raise NothingToChange
    kind = args.kind or old.kind
    check_correction(old, kind, categorised=bool(args.category), separate=bool(args.separate))
    expense = books.expenses.get(old.expense_id) if old.expense_id else None
    new = evolve(old, kind=kind, always=old.always if args.always is None else args.always)
    kept: Expense | None = expense
    if kind not in SPENDING or args.separate or expense is None:
        new = evolve(new, expense_id=books.new_id if kind in SPENDING else None, typed=False, rests_on=None)
        kept = Filing(books, [new.line]).expense(new) if kind in SPENDING else None
        expense = None if old.typed or args.separate else expense
    if kept and args.category:
        kept = evolve(kept, category=existing_category(args.category, books.categories))
    if (new, kept) == (old, expense):
        raise NothingToChange
    books.expenses.replace([expense] if expense else [], [kept] if kept else [])
    books.records.statements.replace([old], [new])
    understood = args.completed(category=args.category and kept and kept.category)
    return Done(understood, phrases.corrected(old, new, expense, kept), id=old.id)


OPERATIONS = (
    read(
        "listImported",
        "Linhas importadas",
        "Lines imported from bank statements (extrato), newest first, with incomes and transfers.",
        list_imported,
        phrases.listed,
    ),
    write(
        "correctImported",
        "Corrigir uma linha importada",
        "Change what an imported line was taken for.",
        correct_imported,
    ),
)
