"""What this feature's tools take and give."""

from datetime import date
from typing import Annotated, Self

from pydantic import Field

from ....contexts.agent.wire import Arguments, Count, DateIn, IfAny, MoneyOut, MonthIn, Name, Result
from ....contexts.importing import Entry, Kind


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


class CorrectImportedArguments(Arguments):
    id: Name = Field(description="From listImported")
    kind: Kind | None = None
    category: Name | None = None
    separate: bool | None = Field(None, description="It was matched, but is another purchase")
    always: bool | None = Field(None, description="Give this kind to future lines with the same words")
