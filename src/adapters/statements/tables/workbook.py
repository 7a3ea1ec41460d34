"""XLS and XLSX, unpacked by calamine."""

import io
import re
import zipfile
import zlib

from ....app.ports.statements import MAX_BYTES, MAX_ROWS
from ..child import opened
from ..errors import BadWorkbook, TooManyRows, UnpacksTooLarge
from .sheet import Sheet

_SECONDS = 300
_ROW = re.compile(rb"</(?:\w+:)?row>")


def workbook_sheets(content: bytes) -> list[Sheet]:
    if content.startswith(b"PK"):
        _measure(content)
    refusals = {"rows": TooManyRows(), "characters": UnpacksTooLarge(), "damaged": BadWorkbook(), "slow": BadWorkbook()}
    limits = {"rows": MAX_ROWS + 1, "characters": MAX_BYTES}
    sheets = opened("workbook", content, limits, seconds=_SECONDS, refusals=refusals)
    return [Sheet([(number, cells) for number, cells in rows], name) for name, rows in sheets]


def _measure(content: bytes) -> None:
    """Reading each part checks it against its stated size, so a ZIP cannot lie its way under the limit."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as packed:
            if sum(part.file_size for part in packed.infolist()) > MAX_BYTES:
                raise UnpacksTooLarge
            rows = 0
            for part in packed.infolist():
                with packed.open(part) as stream:
                    rows += len(_ROW.findall(stream.read(part.file_size + 1)))
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise BadWorkbook from None
    if rows > MAX_ROWS + 1:
        raise TooManyRows
