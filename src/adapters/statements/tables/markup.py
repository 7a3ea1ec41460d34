"""The "Excel" files that are really a web page, or Excel 2003's XML, holding a table."""

import re

from lxml import etree

from ....app.ports.statements import MAX_ROWS
from ..errors import BadWorkbook, TooManyRows, Truncated
from .columns import WIDEST
from .sheet import Sheet

_ROWS = ("tr", "row", "ss:row")
_CELLS = ("td", "th", "cell", "ss:cell")
_OPENED = re.compile(r"<(/?)(?:\w+:)?(table|tr|row)\b", re.IGNORECASE)


def markup_sheet(text: str) -> Sheet:
    _measure(text)
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True)
    page = etree.fromstring(text.encode(errors="replace"), parser)
    if page is None or parser.error_log.filter_from_fatals():
        raise BadWorkbook
    for line_break in page.iter("br"):
        line_break.tail = f" {line_break.tail or ''}"
    rows = enumerate(map(_cells, page.iter(*_ROWS)), 1)
    return Sheet([(number, cells) for number, cells in rows if any(cells)])


def _measure(text: str) -> None:
    """A parser closes whatever a cut file left open, and holds the whole page in memory."""
    tables = rows = 0
    for tag in _OPENED.finditer(text):
        if tag[2].lower() == "table":
            tables += -1 if tag[1] else 1
        elif not tag[1] and (rows := rows + 1) > MAX_ROWS + 1:
            raise TooManyRows
    if tables > 0:
        raise Truncated


def _cells(row: etree._Element) -> list[str]:
    cells: list[str] = []
    for cell in row.iter(*_CELLS):
        if len(cells) >= WIDEST or cell.find(".//tr") is not None:  # a table inside a cell has its own rows
            break
        cells += [""] * (_number(cell.get("ss:index")) - 1 - len(cells))
        cells.append(" ".join("".join(map(str, cell.itertext())).split()))
        cells += [""] * max(_number(cell.get("colspan")) - 1, _number(cell.get("ss:mergeacross")))
    return cells


def _number(attribute: str | None) -> int:
    return int(attribute) if attribute and len(attribute) <= 2 and attribute.isdecimal() else 0
