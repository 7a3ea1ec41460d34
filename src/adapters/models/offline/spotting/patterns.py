"""The small pattern language of the vocabulary. A pattern is a row of steps, each matching one token.

`a|b` is either word, `gast*` any word that starts so, `de?` an optional step and `@name` any word of that list.
`MONEY` is a spotted value of that kind, `_` any token, `...` a short gap, and `^` and `$` the two ends.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

_GAP = ["_?"] * 5


class _Step(NamedTuple):
    words: frozenset[str]
    prefixes: tuple[str, ...]
    optional: bool


class Pattern:
    def __init__(self, source: str, step_of: Callable[[str], _Step]) -> None:
        parts = [each for part in source.split() for each in (_GAP if part == "..." else [part])]
        self._at_start, self._at_end = parts[0] == "^", parts[-1] == "$"
        self._steps = [step_of(part) for part in parts if part not in "^$"]
        self._needed = [step.words for step in self._steps if not (step.optional or step.prefixes)]
        self.rarest = min(self._needed, key=len, default=None)
        """Words of which every match has one, if there are such."""

    def spans(self, words: Sequence[str]) -> Iterator[tuple[int, int]]:
        """Where it matches, from left to right and without overlaps."""
        for needed in self._needed:
            if needed.isdisjoint(words):
                return
        free = 0
        first = self._steps[0]
        for start, word in enumerate(words[:1] if self._at_start else words):
            opens = first.optional or word in first.words or word.startswith(first.prefixes)
            if opens and start >= free and (end := self._end(words, start, 0)) and end > start:
                yield start, end
                free = end

    def _end(self, words: Sequence[str], at: int, done: int) -> int | None:
        if done == len(self._steps):
            return None if self._at_end and any(word not in ("PAUSE", "ASKS") for word in words[at:]) else at
        step = self._steps[done]
        fits = at < len(words) and (words[at] in step.words or words[at].startswith(step.prefixes))
        if fits and (end := self._end(words, at + 1, done + 1)) is not None:
            return end
        return self._end(words, at, done + 1) if step.optional else None


class Grammar:
    """Compiles patterns against the word lists that they may name."""

    def __init__(self, lists: Mapping[str, frozenset[str]]) -> None:
        self._lists = lists
        self._steps: dict[str, _Step] = {}
        self._patterns: dict[str, list[Pattern]] = {}

    def patterns(self, source: str) -> list[Pattern]:
        """`source` holds one or more patterns, with commas between them."""
        if source not in self._patterns:
            self._patterns[source] = [Pattern(each, self._step) for each in source.split(",") if each.strip()]
        return self._patterns[source]

    def candidates(self, source: str, words: Sequence[str]) -> list[Pattern]:
        """The few of its patterns that are worth trying on these words."""
        return [each for each in self.patterns(source) if not (each.rarest and each.rarest.isdisjoint(words))]

    def _step(self, source: str) -> _Step:
        if source not in self._steps:
            options = source.removesuffix("?").replace("_", "*").split("|")
            words = {word for each in options for word in (self._lists[each[1:]] if each[0] == "@" else [each])}
            prefixes = tuple(sorted(word[:-1] for word in words if word[-1] == "*"))
            self._steps[source] = _Step(frozenset(words), prefixes, source.endswith("?"))
        return self._steps[source]
