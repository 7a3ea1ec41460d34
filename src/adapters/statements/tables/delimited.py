"""CSV and TXT. The separator is whichever one brings out a header."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ....app.ports.statements import MAX_ROWS, Hints
from ..errors import BrokenQuotes, TooManyRows
from .columns import HEADER_WITHIN, find_header, unknown_header
from .sheet import Row, Sheet

_SEPARATORS = (";", ",", "\t", "|")
_ALIGNED = re.compile(r"\s{2,}")
_STARTS_WITH_A_DATE = re.compile(r'\n"?[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}"?[;,\t|]')
_SAMPLE = 100_000
_END = "\0"
_FILLED_LINE = re.compile(r"^[ \t;,|\"]*+[^\n]", re.MULTILINE)


def delimited_sheet(text: str, hints: Hints) -> Sheet:
    if text.count("\n") > MAX_ROWS and next(islice(_FILLED_LINE.finditer(text), MAX_ROWS + 1, None), None):
        raise TooManyRows
    open_ended = not text.rstrip(" \t").endswith("\n")
    widths = {separator: _header_width(text[:_SAMPLE], separator, hints) for separator in _SEPARATORS}
    separator = max(widths, key=widths.__getitem__)
    understood, unknown = widths[separator]
    if not understood and (find_header(_aligned(text[:_SAMPLE]), hints) or not unknown):
        return Sheet(_aligned(text), open_ended=open_ended, ragged=True)
    return Sheet(list(_rows(text, separator)), open_ended=open_ended)


def _aligned(text: str) -> list[Row]:
    return [(number, _ALIGNED.split(line.strip())) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def _header_width(sample: str, separator: str, hints: Hints) -> tuple[int, int]:
    """Of a header that is understood, and of one that is not."""
    rows: list[Row] = []
    with suppress(BrokenQuotes):
        rows.extend(islice(_rows(sample, separator), HEADER_WITHIN))
    if found := find_header(rows, hints):
        return len(found[1].places) + sum(map(bool, found[1].names)), 0
    return 0, len(unknown_header(rows))


def _rows(text: str, separator: str) -> Iterator[Row]:
    """A quote that never closes would swallow the rows after it, so it refuses the file."""
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if cells == [_END]:
                return
            if reader.line_num > number and any(_END in cell or _STARTS_WITH_A_DATE.search(cell) for cell in cells):
                raise BrokenQuotes(line=number)
            stripped = [cell.strip() for cell in cells]
            if any(stripped):
                yield number, stripped
            number = reader.line_num + 1
    except csv.Error:
        raise BrokenQuotes(line=number) from None
