"""The "Excel" files that are really a web page, or XML, holding a table."""

import html
import re

from ...app.ports.statements import MAX_ROWS
from .columns import WIDEST
from .errors import TooManyRows, Truncated
from .sheet import Row, Sheet

_TAG = re.compile(r"<(/?)(?:\w++:)?(\w++)([^<>]*+)>")
_SPAN = re.compile(r"(?:colspan|(mergeacross))\W{1,3}([0-9]{1,2})", re.IGNORECASE)
_INDEX = re.compile(r"index\W{1,3}([0-9]{1,2})", re.IGNORECASE)


def markup_sheet(text: str) -> Sheet:
    rows: list[list[str]] = []
    pieces: list[str] | None = None
    position, tables, width = 0, 0, 1
    for tag in _TAG.finditer(text):
        closing, name = tag[1], tag[2].lower()
        if pieces is not None:
            pieces.append(text[position : tag.start()] + " " * (name == "br"))
            if name in ("td", "th", "cell", "tr", "row", "table"):
                rows[-1] += [" ".join(html.unescape("".join(pieces)).split()), *[""] * (width - 1)]
                pieces = None
        position = tag.end()
        if name == "table":
            tables += -1 if closing else 1
        elif name in ("tr", "row") and not closing:
            rows.append([])
            if len(rows) > MAX_ROWS + 1:
                raise TooManyRows
        elif name in ("td", "th", "cell") and rows and len(rows[-1]) < WIDEST and not closing:
            span, index = _SPAN.search(tag[3]), _INDEX.search(tag[3])
            rows[-1] += [""] * (int(index[1]) - 1 - len(rows[-1]) if index and name == "cell" else 0)
            pieces, width = [], int(span[2]) + bool(span[1]) if span else 1
    if tables > 0:
        raise Truncated
    filled: list[Row] = [(number, cells) for number, cells in enumerate(rows, 1) if any(cells)]
    return Sheet(filled)
