"""A message as a row of tokens, each of which remembers where it was typed."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from attrs import frozen

from .....shared import fold
from .vocabulary import tags_of_word, vocabulary

_PIECE = re.compile(
    r"\d{4}-\d\d(?:-\d\d)?|\d\d?[:h][0-5]\d(?::\d\d)?\b|\d+[a-wyz]\d+|\d+(?:[.,/]\d+)*|(?i:r|usd?|u)\$|[ºª°]|[^\W\d]+&[^\W\d]+"
    r"|[^\W\d_]+(?:\d(?![\d.,]\d|\d))?|[-=]>|\n|\S"
)
_LAUGHTER = re.compile(r"kk+|(?:ha|he|rs){2,}h?", re.IGNORECASE)
_STRETCHED = re.compile(r"([a-z])\1{2,}")
_STOPS = ".!?\n"


@frozen
class Token:
    word: str
    """A word without case or accents; or, in capitals, the kind of value that was spotted here."""
    text: str
    """The normalised words that it stands for."""
    start: int
    end: int
    value: Any = None
    also: tuple["Token", ...] = ()
    """Other things that the same words name: "itaú" may be both a card and an account."""
    aliases: frozenset[str] = frozenset()
    """What else a pattern may call it: a name's own word, STOP at a sentence's end, NOW for today or this month."""
    place: int = 0
    """In the whole message, once that is read."""

    @classmethod
    def over(cls, parts: Sequence["Token"], word: str, value: Any = None) -> "Token":
        return cls(word, " ".join(part.text for part in parts), parts[0].start, parts[-1].end, value)

    @cached_property
    def tags(self) -> frozenset[str]:
        """All that a pattern's step may match it by."""
        return tags_of_word(self.word).union(
            self.aliases, (each.word for each in self.also), ["WORD"] * self.word.islower()
        )

    def meaning(self, *kinds: str) -> "Token | None":
        return next((each for each in (self, *self.also) if each.word in kinds), None)


def tokenise(text: str) -> list[Token]:
    """Abbreviations are spelt out and punctuation is named. Signs that mean nothing to us are dropped."""
    return [
        Token(word, word, *piece.span(), aliases=frozenset({"STOP"} if piece[0] in _STOPS else ()))
        for piece in _PIECE.finditer(text)
        if not _is_a_hyphen(text, *piece.span())
        for word in _spelt(piece[0])
    ]


def _is_a_hyphen(text: str, start: int, end: int) -> bool:
    return text[start] == "-" and text[start - 1 : start].isalpha() and text[end : end + 1].isalpha()


def _spelt(piece: str) -> Iterator[str]:
    spelling = vocabulary().spelling
    word = piece if piece in spelling else _STRETCHED.sub(r"\1", fold(piece))
    if _LAUGHTER.fullmatch(piece):
        yield "PAUSE"
    elif word in spelling:
        yield from spelling[word].split()
    elif word[:1].isalnum():
        yield from word.split()
