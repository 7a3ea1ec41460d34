"""What this feature's tools take and give."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field

from ....contexts.agent.wire import Arguments, Count, MoneyOut, Result
from ....contexts.budget import Bill


class DueBill(Result):
    kind: Literal["planned", "card"]
    name: str
    amount: MoneyOut
    due_on: date

    @classmethod
    def planned(cls, bill: Bill) -> Self:
        return cls(kind="planned", name=bill.line.label, amount=bill.line.amount, due_on=bill.due_on)


class UpcomingBillsArguments(Arguments):
    days: Annotated[Count, Field(ge=0, le=366, description="Default: 30")] = 30


class UpcomingBills(Result):
    until: date
    total: MoneyOut
    bills: list[DueBill]
    overdue: list[DueBill] = Field(description="Planned bills past due and not recorded; not in `total`")
    omitted: int
