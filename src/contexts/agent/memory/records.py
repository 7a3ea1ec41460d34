"""The four kinds of thing that are remembered. They come from people, models and files, so each is bounded."""

import json
from datetime import datetime
from hashlib import blake2s
from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import AfterValidator, Field, JsonValue

from ....shared import fold, printable
from ..errors import BadMetadata
from ..wire import Name, Wire

NoteKind: TypeAlias = Literal["fact", "preference", "decision", "interaction"]
"""What sort of thing a note says."""

MAX_NOTE = 1000
Prose: TypeAlias = Annotated[
    str, Field(min_length=1, max_length=MAX_NOTE, pattern=r"\S"), AfterValidator(lambda text: printable(text).strip())
]
Attributes: TypeAlias = Annotated[dict[Name, Name], Field(max_length=20)]


def _bounded(metadata: dict[str, JsonValue]) -> dict[str, JsonValue]:
    if len(json.dumps(metadata)) > MAX_NOTE:
        raise BadMetadata(limit=MAX_NOTE)
    return metadata


Metadata: TypeAlias = Annotated[
    dict[str, JsonValue], AfterValidator(_bounded), Field(exclude_if=lambda given: not given)
]


class Record(Wire):
    """Anything that is remembered."""

    shelf: ClassVar[str]
    limit: ClassVar[int]
    """How many one member may have."""

    @property
    def identity(self) -> str:
        """What makes two records the same one."""
        raise NotImplementedError

    @property
    def wording(self) -> str:
        raise NotImplementedError

    @property
    def substance(self) -> str:
        """The words that forgetting must remove from wherever they were said."""
        return self.identity

    @property
    def id(self) -> str:
        """A digest, so that an id may be shown and stored without the words."""
        return self.shelf[0] + blake2s(fold(self.identity).encode(), digest_size=5).hexdigest()


class Note(Record):
    """Something that a person asked to be remembered, in their words."""

    shelf = "note"
    limit = 1000

    text: Prose
    kind: NoteKind = "fact"
    at: datetime
    metadata: Metadata = Field(default_factory=dict)
    """The host's own. It is kept with the note, and reaches no model."""

    @property
    def identity(self) -> str:
        return self.text

    @property
    def wording(self) -> str:
        return self.text


class Fact(Record):
    shelf = "fact"
    limit = 200

    key: Name
    value: Prose
    by_hand: bool = True

    @property
    def identity(self) -> str:
        return self.key

    @property
    def wording(self) -> str:
        return f"{self.key}: {self.value}"

    @property
    def substance(self) -> str:
        return self.value


class Summary(Record):
    """Stands in for the turns of a chat that no longer fit. Past the limit, the oldest makes room."""

    shelf = "summary"
    limit = 100

    text: Prose
    chat_id: str = ""
    at: datetime

    @property
    def identity(self) -> str:
        return f"{self.chat_id} {self.text}"

    @property
    def wording(self) -> str:
        return self.text


class Mention(Wire):
    """A person, place or thing, as one exchange spoke of it."""

    name: Name
    type: Name = "thing"
    description: Prose | Literal[""] = ""
    attributes: Attributes = Field(default_factory=dict)


class Entity(Record, Mention):
    """A person, place or thing, with all its mentions merged."""

    shelf = "entity"
    limit = 500

    first_seen: datetime
    last_seen: datetime
    mentions: int = Field(default=1, ge=1)
    by_hand: bool = True

    @property
    def identity(self) -> str:
        return self.name

    @property
    def wording(self) -> str:
        details = [self.description, *(f"{key}: {value}" for key, value in self.attributes.items())]
        return "; ".join(filter(None, [f"{self.name} ({self.type})", *details]))

    def merged(self, new: "Entity") -> "Entity":
        """The newer words win, except over what was set by hand; the counts and dates add up either way."""
        weaker, stronger = (new, self) if self.by_hand and not new.by_hand else (self, new)
        attributes = stronger.attributes | {k: v for k, v in weaker.attributes.items() if k not in stronger.attributes}
        return Entity(
            name=self.name,
            type=weaker.type if stronger.type == "thing" else stronger.type,
            description=stronger.description or weaker.description,
            attributes=dict(list(attributes.items())[:20]),
            first_seen=self.first_seen,
            last_seen=new.last_seen,
            mentions=self.mentions + new.mentions,
            by_hand=self.by_hand or new.by_hand,
        )
