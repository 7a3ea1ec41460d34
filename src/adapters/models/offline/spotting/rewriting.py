"""Replacing the tokens that match a pattern with the value that they spell."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from .tokens import Token
from .vocabulary import vocabulary

Build: TypeAlias = Callable[[Sequence[Token]], tuple[str, Any] | None]
"""Gives the kind and the value of the matched tokens, or None to leave them as they are."""


def rewrite(tokens: list[Token], source: str, build: Build) -> list[Token]:
    words = [token.word for token in tokens]
    for pattern in vocabulary().grammar.patterns(source):
        for start, end in reversed(list(pattern.spans(words))):
            if built := build(tokens[start:end]):
                tokens = [*tokens[:start], Token.over(tokens[start:end], *built), *tokens[end:]]
                words[start:end] = [built[0]]
    return tokens


def values(tokens: Sequence[Token], *kinds: str) -> list[Any]:
    return [token.value for token in tokens if token.word in kinds]


def place_in(series: str, tokens: Sequence[Token]) -> int:
    """The number of the first month, weekday or ordinal among the tokens; 0 if there is none."""
    places = vocabulary().numbered[series]
    return next((places[token.word] for token in tokens if token.word in places), 0)


def without_idioms(tokens: list[Token]) -> list[Token]:
    """An idiom's words must not be read one by one: "aqui em casa" names no category."""
    for source, word in vocabulary().idioms.items():
        tokens = rewrite(tokens, source, lambda _, word=word: (word, None))  # type: ignore[misc]
    return [token for token in tokens if token.word]
