"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.wire import Arguments, DateIn, Name, Result


class ChangesArguments(Arguments):
    member: str | None = None
    since: DateIn | None = Field(None, description="YYYY-MM-DD")
    search: Name | None = Field(None, description="Text in the summary")


class ListedChange(Result):
    id: str = Field(description="What `undo` takes")
    at: str
    member: str | None
    via: str
    tool: str
    summary: str
    undone: bool


class Changes(Result):
    changes: list[ListedChange] = Field(description="The latest first")
    more: bool = Field(description="There are older ones")


class UndoArguments(Arguments):
    change: Name | None = Field(None, description="An id from `changes`; default: the speaker's latest change")
    batch: bool | None = Field(None, description="With all that the same yes saved; the default when there is no id")
