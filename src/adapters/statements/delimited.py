"""CSV and TXT. The separator is whichever one brings out a header."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from ...app.ports.statements import MAX_ROWS
from .columns import HEADER_WITHIN, find_header
from .errors import BrokenQuotes, NoStatement, TooManyRows
from .sheet import Row, Sheet

_SEPARATORS = (";", ",", "\t", "|")
_ALIGNED = re.compile(r"\s{2,}")
_STARTS_WITH_A_DATE = re.compile(r'\n"?[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}"?[;,\t|]')
_SAMPLE = 100_000
_END = "\0"
_FILLED_LINE = re.compile(r"^[ \t;,|\"]*+[^\n]", re.MULTILINE)


def delimited_sheet(text: str) -> Sheet:
    if text.count("\n") > MAX_ROWS and next(islice(_FILLED_LINE.finditer(text), MAX_ROWS + 1, None), None):
        raise TooManyRows
    open_ended = not text.rstrip(" \t").endswith("\n")
    widths = {separator: _header_width(text[:_SAMPLE], separator) for separator in _SEPARATORS}
    separator = max(widths, key=widths.__getitem__)
    if widths[separator]:
        return Sheet(list(_rows(text, separator)), open_ended=open_ended)
    lines = enumerate(text.split("\n"), 1)
    if not find_header([(0, _ALIGNED.split(line.strip())) for line in text[:_SAMPLE].split("\n") if line.strip()]):
        raise NoStatement
    rows = [(number, _ALIGNED.split(line.strip())) for number, line in lines if line.strip()]
    return Sheet(rows, open_ended=open_ended, ragged=True)


def _header_width(sample: str, separator: str) -> int:
    rows: list[Row] = []
    with suppress(BrokenQuotes):
        rows.extend(islice(_rows(sample, separator), HEADER_WITHIN))
    found = find_header(rows)
    return len(found[1].places) + sum(map(bool, found[1].names)) if found else 0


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
