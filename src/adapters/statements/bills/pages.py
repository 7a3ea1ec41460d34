"""A PDF's pages as lines of text."""

import re
from collections.abc import Iterable
from importlib.util import find_spec
from itertools import pairwise
from typing import NamedTuple

from attrs import frozen

from ....app.ports.statements import PasswordNeeded, WrongPassword
from ..child import opened
from ..errors import BadPdf, MissingPage, NoPdfReader, NoText, PdfTooLarge

_LIMITS = {"megabytes": 20, "pages": 50, "words": 100, "seconds": 60}
_SAME_LINE = 3
"""How many points apart the tops of a line's words may be."""
_DAY = re.compile(r"[0-9]{2}/[0-9]{2}")
_AMOUNT = re.compile(r"[-−]?[0-9.]+,[0-9]{2}-?|US\$")
_NUMBERED = re.compile(r"\bp[aá]g(?:ina|\.)? ?([0-9]{1,2}) ?(?:de|/) ?([0-9]{1,2})\b", re.IGNORECASE)


class Word(NamedTuple):
    text: str
    left: float
    right: float
    top: float


@frozen
class Page:
    width: float
    words: list[Word]

    def lines(self, *, two_columns: bool = False) -> list[str]:
        cut = self._gutter() if two_columns else self.width
        columns = [word for word in self.words if word.left < cut], [word for word in self.words if word.left >= cut]
        return [" ".join(word.text for word in line) for column in columns for line in _lines(column)]

    def _gutter(self) -> float:
        """Where the left column's amounts end. Banks move it, so it is found by where the rows are."""
        lines = _lines(self.words)
        starts = [
            word.left
            for line in lines
            for word, after in pairwise(line)
            if word.left > self.width * 0.45 and _DAY.fullmatch(word.text) and after.text not in ("-", "−")
            if not _AMOUNT.fullmatch(after.text)  # before an amount it is an instalment
        ]
        if starts:
            right = min(starts)
            ends = [word.right for word in self.words if word.right < right and _AMOUNT.fullmatch(word.text)]
            return max([right - 45, *ends])
        rows = (line for line in lines if any(_DAY.fullmatch(word.text) for word in line[:2]))
        firsts = (next((word.right for word in row if _AMOUNT.fullmatch(word.text)), 0.0) for row in rows)
        return max(firsts, default=0.0) or self.width


def pdf_pages(content: bytes, password: str | None) -> list[Page]:
    if not find_spec("pdfplumber"):
        raise NoPdfReader
    too_large = PdfTooLarge(**_LIMITS)
    if len(content) > _LIMITS["megabytes"] * 2**20:
        raise too_large
    options = {"password": password, "pages": _LIMITS["pages"], "words": _LIMITS["words"] * 1000}
    locked = WrongPassword() if password else PasswordNeeded()
    refusals = {"password": locked, "large": too_large, "slow": too_large, "damaged": BadPdf()}
    read = opened("pdf", content, options, seconds=_LIMITS["seconds"], refusals=refusals)
    pages = [Page(width, [Word(*word) for word in words]) for width, words in read]
    texts = [word.text for page in pages for word in page.words]
    if sum(text[:1].isalnum() and "(cid:" not in text for text in texts) * 2 <= len(texts):
        raise NoText
    _check_numbering(pages)
    return pages


def _check_numbering(pages: list[Page]) -> None:
    """Where every page is numbered, none may be missing."""
    marks = [_NUMBERED.search("\n".join(page.lines())) for page in pages]
    numbers = [(int(mark[1]), int(mark[2])) for mark in marks if mark]
    if len(numbers) == len(pages) and (missing := set(range(1, numbers[0][1] + 1)) - {each for each, _ in numbers}):
        raise MissingPage(page=min(missing))


def _lines(words: Iterable[Word]) -> list[list[Word]]:
    lines: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.top):
        if not lines or word.top - lines[-1][-1].top > _SAME_LINE:
            lines.append([])
        lines[-1].append(word)
    return [sorted(line, key=lambda word: word.left) for line in lines]
