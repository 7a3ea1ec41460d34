"""What this feature's tools take and give."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema

from ....contexts.agent.wire import Arguments, MonthIn, Name, read_month
from ....shared import Month

MonthOrNone: TypeAlias = Annotated[
    Month | Literal[""],
    PlainValidator(lambda given: given if given == "" else read_month(given)),
    PlainSerializer(str, when_used="json"),
    WithJsonSchema({"type": "string"}),
]


class AddMemberArguments(Arguments):
    name: Name
    since: MonthIn | None = Field(None, description="YYYY-MM from which they share expenses; default: this month")


class UpdateMemberArguments(Arguments):
    member: str
    name: Name | None = None
    full_name: Name | None = Field(None, description="As banks write it")
    pix_key: Annotated[str, Field(max_length=200)] | None = Field(None, description="An empty text forgets it")
    left_in: MonthOrNone | None = Field(None, description="YYYY-MM, the last that they share; an empty text is none")
    daily_notices: bool | None = Field(None, description="On Telegram, in the morning")
