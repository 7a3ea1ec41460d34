"""One attempt to read a message as a call. Each argument takes its tokens; what stays was not understood."""

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import define, field, frozen

from .....contexts.agent import Json, Situation
from .. import phrases
from ..spotting import Reading, Token


@frozen
class Doubt:
    """An argument that cannot be filled without guessing holds the question to ask instead."""

    question: str


class Several(dict[str, Any]):
    """Arguments that are read together, such as a period's two ends. One that is None no longer stands."""


@define
class Filling:
    said: Reading
    earlier: Json
    """The arguments of the question being followed up, or of the call being corrected."""
    args: Json
    """Those that stand so far."""
    taken: set[int] = field(factory=set)

    @property
    def situation(self) -> Situation:
        return self.said.situation

    @property
    def rest(self) -> Reading:
        return self.said.only(token for token in self.said.tokens if token.place not in self.taken)

    def says(self, patterns: str) -> bool:
        return self.said.says(patterns)

    def hears(self, patterns: str) -> bool:
        """Whether it is said, taking the words that say it. Amounts and times stay for their own readers."""
        marked = [token for match in self.said.matches(patterns) for token in match]
        self.take(token for token in marked if token.tags.isdisjoint(("@amount", "@time")))
        return bool(marked)

    def free(self, *kinds: str, within: str = "") -> list[Token]:
        found = self.said.within(within, *kinds) if within else self.said.all(*kinds)
        # A "%" with no number before it is a word, and no argument.
        return [each for each in found if each.place not in self.taken and (each.word, each.value) != ("PERCENT", None)]

    def take(self, tokens: Iterable[Token]) -> list[Token]:
        found = list(tokens)
        self.taken.update(token.place for token in found)
        return found

    def take_all(self, *kinds: str, within: str = "") -> list[Token]:
        return self.take(self.free(*kinds, within=within))

    def take_first(self, *kinds: str, within: str = "") -> Token | None:
        return next(iter(self.take(self.free(*kinds, within=within)[:1])), None)

    def name(self, kind: str, within: str = "") -> str | Doubt | None:
        """The one name of that kind that is said."""
        return named(self.take_all(kind, within=within))


def named(tokens: Sequence[Token]) -> str | Doubt | None:
    """Two words may narrow each other down to one name, as in "a reserva de emergência"."""
    if not tokens:
        return None
    common = [name for name in tokens[0].value if all(name in token.value for token in tokens)]
    return one_of(tokens[0].word, common or [name for token in tokens for name in token.value])


def one_of(kind: str, names: Sequence[str]) -> str | Doubt:
    distinct = list(dict.fromkeys(names))
    return distinct[0] if len(distinct) == 1 else Doubt(phrases.which(kind, distinct))


def stated(**args: object) -> Several:
    """The arguments that the message gave. A trailing underscore escapes a keyword: `from_`."""
    return Several({name.rstrip("_"): value for name, value in args.items() if value is not None})
