"""What this feature's tools take and give."""

from pydantic import Field

from ....contexts.agent.memory import NoteKind
from ....contexts.agent.memory.records import Prose
from ....contexts.agent.wire import Arguments, Name, Result


class RememberArguments(Arguments):
    text: Prose = Field(description="In the person's own words")
    kind: NoteKind = "fact"


class RecallArguments(Arguments):
    query: str | None = Field(None, description="Leave out for the latest")


class ForgetArguments(Arguments):
    id: Name = Field(description="From recall")


class Recalled(Result):
    id: str
    text: str


class Recollection(Result):
    memories: list[Recalled]
    omitted: int
