"""What this feature's tools take and give."""

from datetime import date

from pydantic import Field

from ....contexts.agent.wire import Arguments, DateIn, IfAny, MoneyOut, MonthIn, MonthOut, Number, Result
from ....contexts.household import SplitRule
from ..bills.schemas import DueBill


class SuggestedTransfer(Result):
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    amount: MoneyOut
    pix: IfAny[str] = Field(default=None, description="A copia e cola for that amount, to be passed on whole")


class MemberBalance(Result):
    name: str
    paid: MoneyOut
    share: MoneyOut
    settled: MoneyOut = Field(description="Settlements handed over, less those received")
    balance: MoneyOut = Field(description="Positive when the others owe them")


class SettledPayment(Result):
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    amount: MoneyOut
    date: date


class Settlement(Result):
    through: MonthOut
    rule: SplitRule
    transfers: list[SuggestedTransfer]
    members: list[MemberBalance]
    payments: list[SettledPayment] = Field(description="The settlements made, the latest first")
    paid: MoneyOut = Field(description="Their sum")
    unrecorded_bills: list[DueBill] = Field(description="Planned bills that are overdue")
    omitted: int


class Share(Arguments):
    member: str
    weight: Number


class SetSplitArguments(Arguments):
    rule: SplitRule
    shares: list[Share] | None = Field(None, description="For `custom`")
    month: MonthIn | None = Field(None, description="YYYY-MM, from then on; default: this month")


class RecordSettlementArguments(Arguments):
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    amount: Number | None = Field(None, description="Default: all that is owed")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
