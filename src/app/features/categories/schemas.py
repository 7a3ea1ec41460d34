"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.wire import Arguments, Name


class AddRuleArguments(Arguments):
    contains: Name = Field(description="Text in a description")
    category: Name


class RenameCategoryArguments(Arguments):
    old: Name = Field(alias="from")
    new: Name = Field(alias="to")
