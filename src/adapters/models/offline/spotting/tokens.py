"""A message as a row of tokens, each of which remembers where it was typed."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import frozen

from .....shared import fold
from .vocabulary import vocabulary

_PIECE = re.compile(
    r"\d{4}-\d\d(?:-\d\d)?|\d\d?[:h][0-5]\d\b|\d+(?:[.,/]\d+)*|(?i:r|us|u)\$|[ºª°]|[^\W\d]+&[^\W\d]+|[^\W\d_]+(?:\d(?![\d.,]\d|\d))?|[-=]>|\n|\S"
)
_LAUGHTER = re.compile(r"kk+|(?:ha|he|rs){2,}h?", re.IGNORECASE)
_STRETCHED = re.compile(r"([a-z])\1{2,}")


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
    """Other things that the same words name: "carro" may be both a category and a goal."""

    @classmethod
    def over(cls, parts: Sequence["Token"], word: str, value: Any = None) -> "Token":
        return cls(word, " ".join(part.text for part in parts), parts[0].start, parts[-1].end, value)


def tokenise(text: str) -> list[Token]:
    """Abbreviations are spelt out and punctuation is named. Signs that mean nothing to us are dropped."""
    return [Token(word, word, *piece.span()) for piece in _PIECE.finditer(text) for word in _spelt(piece[0])]


def _spelt(piece: str) -> Iterator[str]:
    spelling = vocabulary().spelling
    word = piece if piece in spelling else _STRETCHED.sub(r"\1", fold(piece))
    if _LAUGHTER.fullmatch(piece):
        yield "PAUSE"
    elif word in spelling:
        yield from spelling[word].split()
    elif word[:1].isalnum():
        yield from word.split()
