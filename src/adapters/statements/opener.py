"""A program: a line of JSON and a file on standard input, and what the file holds as JSON on standard output.

It imports nothing of ours, so it starts at once.
"""

import io
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from decimal import Decimal

_MEMORY = 2 * 1024**3


class Refused(Exception):
    pass


def workbook(file: io.BytesIO, rows: int, characters: int) -> object:
    """The name and the filled rows of each visible sheet."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, sheets = CalamineWorkbook.from_filelike(file), []
    for place, about in enumerate(book.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet, filled = book.get_sheet_by_index(place), []
        for number, row in enumerate(sheet.iter_rows() if sheet.start else (), 1):
            if row.count("") < len(row) and any(cells := list(map(_text, row))):
                filled.append((number, cells))
                rows, characters = rows - 1, characters - sum(map(len, cells)) - len(cells)
                if rows < 0 or characters < 0:
                    raise Refused("rows" if rows < 0 else "characters")
        sheets.append((about.name, filled))
    return sheets


def _text(cell: object) -> str:
    if isinstance(cell, float):  # to the cent, as the sheet shows it
        return str(int(cell)) if cell.is_integer() else f"{Decimal(repr(cell)):.2f}"
    return cell.isoformat()[:10] if isinstance(cell, date) else str(cell).strip()


def pdf(file: io.BytesIO, password: str | None, pages: int, words: int) -> object:
    """The width of each page, and its words with their left, right and top edges."""
    import pdfplumber
    from pdfminer.pdfdocument import PDFPasswordIncorrect
    from pdfplumber.utils.exceptions import PdfminerException

    try:
        document = pdfplumber.open(file, password=password)
    except PdfminerException as error:
        # A password outside Latin-1 cannot be encoded for the older ciphers, so it is not theirs.
        wrong = isinstance(error.args[0], PDFPasswordIncorrect | UnicodeEncodeError)
        raise Refused("password" if wrong else "damaged") from None
    if len(document.pages) > pages:
        raise Refused("large")
    read = []
    for page in document.pages:
        found = page.extract_words(x_tolerance=1)  # by default, Itaú's come glued together
        if (words := words - len(found)) < 0:
            raise Refused("large")
        read.append((page.width, [(word["text"], word["x0"], word["x1"], word["top"]) for word in found]))
        page.close()
    return read


if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # not every system has such a limit
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    request = json.loads(sys.stdin.buffer.readline())
    sys.path[:] = request["path"]
    openers: dict[str, Callable[..., object]] = {"workbook": workbook, "pdf": pdf}
    try:
        reply = {"result": openers[request["kind"]](io.BytesIO(sys.stdin.buffer.read()), **request["options"])}
    except Refused as refusal:
        reply = {"refused": str(refusal)}
    sys.stdout.write(json.dumps(reply))
