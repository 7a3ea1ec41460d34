"""Telling the figures of a Portuguese text (amounts, percentages, bare numbers) from its dates and counts."""

import re
from collections.abc import Iterator
from itertools import chain, repeat

from attrs import evolve

from .amounts import Written, in_digits, written_in
from .pt_br import figures as words

_SMALL = 31
_NEAR = 40
_YEAR = re.compile(r"19[7-9]\d|2[01]\d\d")
_BARE_CELL = re.compile(r"^([\s*_+−~-]*\d[\d.,]*)(?=[\s*_]*$)")
_LINK = re.compile(r"https?://\S+")


def figures_in(text: str, this_year: int | None = None) -> Iterator[tuple[Written, str]]:
    """Each figure, and the text that its `start` refers to, which has digits where `text` spelt numbers out."""
    text = words.NO_FIGURE.sub(_blank, in_digits(_LINK.sub(_blank, text)))
    text = words.AND_A_BIT.sub(r"mais de \1", text)
    text = words.SHARED_UNIT.sub(r"\1\2", "\n".join(_with_units(text.split("\n"))))
    for number in written_in(text):
        before, after = text[max(0, number.start - _NEAR) : number.start], text[number.end : number.end + _NEAR]
        if _is_figure(number, before, after, this_year):
            is_money = number.is_money or (not number.percent and _reads_as_money(before, after))
            yield evolve(number, is_money=is_money), text


def amounts_in(text: str) -> list[str]:
    """The figures of a text as it writes them, each once."""
    return list(dict.fromkeys(figure.text for figure, _ in figures_in(text)))


def _is_figure(number: Written, before: str, after: str, this_year: int | None) -> bool:
    if number.currency:
        return True
    if number.percent:
        return number.value not in (0, 100)  # "none" and "all"
    if words.COUNTED.match(after) or (number.value < 2 and words.UNDER_TWO.match(after)):
        return False
    if number.is_money:
        return True
    if before[-1:].isalpha() or after[:1].isalpha() or words.NUMBERED.search(before):  # "C6", "10x", "2º", "dia 5"
        return False
    if _YEAR.fullmatch(number.text):
        recent = this_year is None or number.value >= this_year - 1
        return not (words.BEFORE_A_YEAR.search(before) or (recent and words.BEFORE_A_TIME.search(before)))
    if number.value.denominator == 1 and number.value <= _SMALL:
        return number.value > 2 and _reads_as_money(before, after)
    return True


def _reads_as_money(before: str, after: str) -> bool:
    return bool(words.BEFORE_MONEY.search(before) or words.AFTER_MONEY.match(after))


def _with_units(lines: list[str]) -> Iterator[str]:
    """A bare cell of a table takes the unit of its row's label, or else of its column's heading."""
    columns: list[str] = []
    for line in lines:
        cells = line.split("|")
        if len(cells) == 1 or not columns:
            columns = [_unit(cell) for cell in cells] if len(cells) > 1 else []
            yield line
        else:
            row = _unit(label) if not any(map(str.isdigit, label := cells[0] or cells[1])) else ""
            units = chain(columns, repeat(""))
            yield "|".join(_BARE_CELL.sub(rf"\1{row or unit}", cell) for cell, unit in zip(cells, units, strict=False))


def _unit(heading: str) -> str:
    return next((unit for unit, pattern in words.HEADINGS if pattern.search(heading)), "")


def _blank(match: re.Match[str]) -> str:
    return "#" * len(match[0])
