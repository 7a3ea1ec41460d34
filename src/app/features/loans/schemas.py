"""What this feature's tools take and give."""

from datetime import date

from pydantic import Field

from ....contexts.agent.wire import Arguments, DateIn, MoneyOut, Name, Number, Result


class RecordLoanArguments(Arguments):
    person: Name = Field(description="Somebody outside the household")
    amount: Number
    borrowed: bool | None = Field(None, description="They took the money; default: they lent it")
    member: str | None = Field(None, description="Default: the speaker")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    account: str | None = None


class RecordRepaymentArguments(Arguments):
    person: str
    amount: Number | None = Field(None, description="Default: all of it")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    account: str | None = None
    forgiven: bool | None = Field(None, description="No money moved")


class LoansArguments(Arguments):
    person: str | None = None


class ListedLoan(Result):
    person: str
    borrowed: bool = Field(description="The household is who owes")
    amount: MoneyOut
    repaid: MoneyOut = Field(description="With what was forgiven")
    remaining: MoneyOut
    member: str | None
    since: date


class LoanList(Result):
    loans: list[ListedLoan]
    owed_to_us: MoneyOut
    owed_by_us: MoneyOut
    omitted: int
