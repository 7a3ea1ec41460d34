"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.wire import DateIn, Rate


class SetRateArguments(Rate):
    date: DateIn | None = Field(None, description="YYYY-MM-DD from which it holds; default: today")
