"""An argument that cannot be filled without guessing holds the question to ask instead."""

from collections.abc import Sequence

from attrs import frozen

from .....contexts.agent import Json
from .. import phrases


@frozen
class Doubt:
    question: str


def one_of(kind: str, names: Sequence[str]) -> str | Doubt:
    distinct = list(dict.fromkeys(names))
    return distinct[0] if len(distinct) == 1 else Doubt(phrases.which(kind, distinct))


def stated(**args: object) -> Json:
    """The arguments that the message gave. A trailing underscore escapes a keyword: `from_`."""
    return {name.rstrip("_"): value for name, value in args.items() if value is not None}
