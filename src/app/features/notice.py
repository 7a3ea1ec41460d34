"""Something that needs attention today. Any feature may give them, and `notices` gathers them."""

import hashlib
from typing import Self

from ...contexts.agent.wire import Result


class Notice(Result):
    id: str
    kind: str
    text: str

    @classmethod
    def of(cls, kind: str, about: object, text: str) -> Self:
        """`about` tells it from others of its kind, so that it keeps its id from day to day and stays dismissed."""
        return cls(id=hashlib.sha256(f"{kind} {about}".encode()).hexdigest()[:12], kind=kind, text=text)
