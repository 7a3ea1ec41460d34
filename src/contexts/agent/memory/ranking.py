"""Ranked search over a few hundred short texts, without regard to case or accents."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from ....shared import words
from ..phrases.memory import COMMON_WORDS
from .records import Record

R = TypeVar("R", bound=Record)

_STEM = 5


def stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:_STEM] or word for word in words(text) if word not in COMMON_WORDS}


def search(records: Sequence[R], query: str) -> list[R]:
    """Those that share a word with the query. A rarer word counts for more; ties keep their order."""
    wanted = stems(query)
    shared = [stems(record.wording) & wanted for record in records]
    spread = Counter(stem for found in shared for stem in found)
    scores = [sum(Fraction(1, spread[stem]) for stem in found) for found in shared]
    return [records[index] for index in sorted(range(len(records)), key=lambda i: -scores[i]) if scores[index]]
