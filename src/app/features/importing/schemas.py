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
    import_id: Name | None = Field(None, description="From listImports")
    offset: Annotated[Count, Field(ge=0, le=1_000_000)] = 0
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
    stands_for: IfAny[str] = Field(None, description="What it was matched with, or taken for")
    file: str

    @classmethod
    def of(cls, entry: Entry, category: str | None, stands_for: str | None) -> Self:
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
            stands_for=stands_for,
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
    same_shop: bool | None = Field(None, description="Give the category to the shop's other imported lines too")
    member: Name | None = Field(None, description="The member on its other side, or whose income it is")
    card: Name | None = Field(None, description="The card whose bill it pays")
    separate: bool | None = Field(None, description="It was matched, but is another purchase")
    always: bool | None = Field(None, description="Give this kind to future lines with the same words")


class ListImportsArguments(Arguments):
    limit: Annotated[Count, Field(ge=1, le=500)] = 20


class Import(Result):
    id: str
    file: str
    date: date
    member: str | None = Field(description="Who imported it")
    rows: int
    on_card: bool
    card: str | None
    account: str | None
    paid_by: str | None = Field(description="Null for common money")


class OpenQuestion(Result):
    id: str
    text: str
    assumed: bool = Field(description="The answer that holds meanwhile")
    lines: int
    amount: MoneyOut


class ConnectedBank(Result):
    member: str
    bank: str | None
    read_on: date | None = Field(description="When the bank was last heard from")
    trouble: str | None


class Imports(Result):
    imports: list[Import]
    omitted: int
    questions: list[OpenQuestion]
    connections: list[ConnectedBank]


class ImportId(Arguments):
    id: Name = Field(description="From listImports")


class UpdateImportArguments(ImportId):
    paid_by: Name | None = None
    joint: bool | None = Field(None, description="It was all common money")
    card: Annotated[str, Field(max_length=200)] | None = Field(None, description="Empty for none")
    account: Annotated[str, Field(max_length=200)] | None = Field(None, description="Empty for none")
    bill_month: MonthIn | None = Field(None, description="YYYY-MM in which the bill is due")


class AnswerImportArguments(Arguments):
    question: Name = Field(description="Its id, from listImports")
    yes: bool
