"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.wire import Arguments, MonthIn, Name


class AddMemberArguments(Arguments):
    name: Name
    since: MonthIn | None = Field(None, description="YYYY-MM from which they share expenses; default: this month")
