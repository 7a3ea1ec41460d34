"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.wire import Arguments, DateIn, MoneyOut, MonthIn, MonthOut, Number, Result
from ....contexts.household import SplitRule
from ..bills.schemas import DueBill


class SuggestedTransfer(Result):
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    amount: MoneyOut


class MemberBalance(Result):
    name: str
    paid: MoneyOut
    share: MoneyOut
    settled: MoneyOut = Field(description="Settlements handed over, less those received")
    balance: MoneyOut = Field(description="Positive when the others owe them")


class Settlement(Result):
    through: MonthOut
    rule: SplitRule
    transfers: list[SuggestedTransfer]
    members: list[MemberBalance]
    unrecorded_bills: list[DueBill] = Field(description="Past due, of this month and the last")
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
    amount: Number
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
