"""Telling the figures of a Portuguese text (amounts, percentages, bare numbers) from its dates and counts."""

import re
from collections.abc import Iterator

from .amounts import Written, in_digits, written_in
from .pt_br import figures as words

_SMALL = 31
_NEAR = 40
_YEAR = re.compile(r"19[7-9]\d|2[01]\d\d")
_LINK = re.compile(r"https?://\S+")


def figures_in(text: str, this_year: int | None = None) -> Iterator[tuple[Written, str]]:
    """Each figure, and the text that its `start` refers to, which has digits where `text` spelt numbers out."""
    text = words.NO_FIGURE.sub(_blank, in_digits(_LINK.sub(_blank, text)))
    for number in written_in(text):
        before, after = text[max(0, number.start - _NEAR) : number.start], text[number.end : number.end + _NEAR]
        if _is_figure(number, before, after, this_year):
            yield number, text


def amounts_in(text: str) -> list[str]:
    """The figures of a text as it writes them, each once."""
    return list(dict.fromkeys(figure.text for figure, _ in figures_in(text)))


def _is_figure(number: Written, before: str, after: str, this_year: int | None) -> bool:
    if number.currency:
        return True
    if number.percent:
        return number.value not in (0, 100)  # "none" and "all"
    if words.COUNTED.match(after):
        return False
    if number.is_money:
        return True
    if before[-1:].isalpha() or after[:1].isalpha() or words.NUMBERED.search(before):  # "C6", "10x", "2º", "dia 5"
        return False
    if _YEAR.fullmatch(number.text):
        recent = this_year is None or number.value >= this_year - 1
        return not (words.BEFORE_A_YEAR.search(before) or (recent and words.BEFORE_A_TIME.search(before)))
    if number.value.denominator == 1 and number.value <= _SMALL:
        return number.value > 2 and bool(words.BEFORE_MONEY.search(before) or words.AFTER_MONEY.match(after))
    return True


def _blank(match: re.Match[str]) -> str:
    return "#" * len(match[0])
