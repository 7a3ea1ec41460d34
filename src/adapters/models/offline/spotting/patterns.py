"""The small pattern language of the forms. A pattern is a row of steps, each matching one token.

`a|b` is either word, `gast*` any word that starts so, `de?` an optional step and `@name` any word of that list.
`MONEY` is a spotted value of that kind, `WORD` any plain word, `_` any token, `...` a short gap within a sentence, and
`^` and `$` the two ends. `[DAY]` marks the part that the pattern is about, and `!nao` forbids that word just before
the match. Commas part alternatives, and `{name}` stands for that phrase of `data/words.toml`.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from .tokens import Token
from .vocabulary import vocabulary

_GAP = 5
_CLOSING = ("PAUSE", "ASKS")


class Match(NamedTuple):
    start: int
    end: int
    marked: tuple[int, ...]
    """The places of the steps in brackets or, with none, of every step but the gaps."""


class _Step(NamedTuple):
    tags: frozenset[str]
    prefixes: tuple[str, ...]
    optional: bool
    marked: bool
    gap: bool

    def fits(self, token: Token) -> bool:
        return not self.tags.isdisjoint(token.tags) or token.word.startswith(self.prefixes)


class Pattern:
    def __init__(self, source: str) -> None:
        parts = source.split()
        self._at_start, self._at_end = parts[0] == "^", parts[-1] == "$"
        self._not_after = _step(parts.pop(0)[1:]) if parts[0][0] == "!" else None
        self._steps = [_step(part) for part in parts if part not in "^$"]
        self._marks = any(step.marked for step in self._steps)
        self.needed = [step.tags for step in self._steps if not (step.optional or step.prefixes)]

    def matches(self, tokens: Sequence[Token]) -> Iterator[Match]:
        """From left to right and without overlaps."""
        free, first = 0, self._steps[0]
        for start, token in enumerate(tokens[:1] if self._at_start else tokens):
            if start < free or not (first.optional or first.fits(token)):
                continue
            if self._not_after and start and self._not_after.fits(tokens[start - 1]):
                continue
            if (found := self._rest(tokens, start, 0)) and found[0] > start:
                free = found[0]
                yield Match(start, *found)

    def _rest(self, tokens: Sequence[Token], at: int, done: int) -> tuple[int, tuple[int, ...]] | None:
        if done == len(self._steps):
            return None if self._at_end and any(each.word not in _CLOSING for each in tokens[at : at + 3]) else (at, ())
        step = self._steps[done]
        if step.gap:
            for end in range(at, min(at + _GAP, len(tokens)) + 1):
                if found := self._rest(tokens, end, done + 1):
                    return found
                if end < len(tokens) and "STOP" in tokens[end].tags:
                    break
            return None
        if at < len(tokens) and step.fits(tokens[at]) and (found := self._rest(tokens, at + 1, done + 1)):
            return (found[0], (at, *found[1])) if step.marked or not self._marks else found
        return self._rest(tokens, at, done + 1) if step.optional else None


def candidates(source: str, tags: frozenset[str]) -> Iterator[Pattern]:
    """The few of the source's patterns that are worth trying on tokens with these tags."""
    for pattern in _compiled(source):
        for needed in pattern.needed:
            if needed.isdisjoint(tags):
                break
        else:
            yield pattern


def tags_of(tokens: Sequence[Token]) -> frozenset[str]:
    return frozenset().union(*(token.tags for token in tokens))


@cache
def _compiled(source: str) -> list[Pattern]:
    return [Pattern(each) for each in source.format_map(vocabulary().phrases).split(",") if each.strip()]


@cache
def _step(source: str) -> _Step:
    if source == "...":
        return _Step(frozenset(), (), optional=True, marked=False, gap=True)
    options = source.removesuffix("?").strip("[]").replace("_", "*").split("|")
    prefixes = tuple(each[:-1] for each in options if each[-1] == "*")
    return _Step(frozenset(options), prefixes, source[-1] == "?", source[0] == "[", gap=False)
