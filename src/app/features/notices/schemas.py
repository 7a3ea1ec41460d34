"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.wire import Arguments, DateIn, Name, Result
from ..notice import Notice


class Notices(Result):
    notices: list[Notice]
    omitted: int


class SetReminderArguments(Arguments):
    text: Name
    date: DateIn = Field(description="YYYY-MM-DD")


class DismissNoticeArguments(Arguments):
    id: Name = Field(description="From notices")
