"""Replacing the tokens that match a pattern with the value that they spell."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from .patterns import candidates, tags_of
from .tokens import Token
from .vocabulary import vocabulary

Build: TypeAlias = Callable[[Sequence[Token]], tuple[str, Any] | None]
"""Gives the kind and the value of the matched tokens, or None to leave them as they are."""


def rewrite(tokens: list[Token], source: str, build: Build) -> list[Token]:
    """Where a pattern marks some of its steps, the others are only their surroundings, and stay."""
    for pattern in candidates(source, tags_of(tokens)):
        rewritten, done = [], 0
        for match in pattern.matches(tokens):
            start, end = match.marked[0], match.marked[-1] + 1
            if built := build(tokens[start:end]):
                rewritten += [*tokens[done:start], Token.over(tokens[start:end], *built)]
                done = end
        tokens = rewritten + tokens[done:]
    return tokens


def renamed(tokens: list[Token], source: str, word: str, value: Any = None) -> list[Token]:
    return rewrite(tokens, source, lambda _: (word, value))


def values(tokens: Sequence[Token], *kinds: str) -> list[Any]:
    return [token.value for token in tokens if token.word in kinds]


def place_in(series: str, tokens: Sequence[Token]) -> int:
    """The number of the first month, weekday or ordinal among the tokens; 0 if there is none."""
    places = vocabulary().numbered[series]
    return next((places[token.word] for token in tokens if token.word in places), 0)


def without_idioms(tokens: list[Token]) -> list[Token]:
    """An idiom's words must not be read one by one: "aqui em casa" names no category."""
    tags = tags_of(tokens)
    for word, source in vocabulary().idioms.items():
        if any(candidates(source, tags)):
            tokens = renamed(tokens, source, word)
            tags = tags_of(tokens)
    return [token for token in tokens if token.word]
