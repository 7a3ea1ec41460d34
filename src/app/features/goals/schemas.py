"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.finance.schemas import GoalStatus
from ....contexts.agent.wire import Arguments, CurrencyCode, DateIn, Deadline, Name, Number, Result


class GoalList(Result):
    goals: list[GoalStatus]
    archived: list[str]
    omitted: int


class CreateGoalArguments(Arguments):
    name: Name
    amount: Number
    deadline: Deadline = Field(description="YYYY-MM-DD, or YYYY-MM for its first day")
    currency: CurrencyCode | None = Field(None, description="ISO code, if foreign")
    started_on: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    saved: Number | None = Field(None, description="What was already put by")
    refill: bool | None = Field(None, description="A reserve: what is spent must be saved again")
    account: str | None = Field(None, description="Where its money sits")


class UpdateGoalArguments(Arguments):
    goal: str
    name: Name | None = None
    amount: Number | None = Field(None, description="In the goal's currency")
    deadline: Deadline | None = Field(None, description="YYYY-MM-DD, or YYYY-MM for its first day")
    archived: bool | None = None
    refill: bool | None = None
    account: str | None = Field(None, description="Where its money sits; an empty text is none")


class ContributeArguments(Arguments):
    goal: str
    amount: Number = Field(description="Negative takes out")
    member: str | None = Field(None, description="Default: the speaker")
    date: DateIn | None = Field(None, description="YYYY-MM-DD; default: today")
    currency: CurrencyCode | None = Field(None, description="ISO code; default: the goal's")
    account: str | None = Field(None, description="That the money left, or went to")
    is_yield: bool | None = Field(None, alias="yield", description="Interest that it earned")
    rate: Number | None = Field(None, description="The exchange rate really paid")
