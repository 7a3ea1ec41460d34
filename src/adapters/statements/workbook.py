"""XLS and XLSX, unpacked by calamine in a process of its own.

A damaged workbook can make calamine ask for terabytes, and a failed allocation aborts the process: no exception
can be caught. That must not be the process that serves a household.
"""

import io
import json
import re
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

from ...app.ports.statements import MAX_BYTES, MAX_ROWS
from .errors import BadWorkbook, TooManyRows, UnpacksTooLarge
from .sheet import Sheet

_UNPACKER = Path(__file__).with_name("unpacker.py")
_SECONDS = 300
_ROW = re.compile(rb"</(?:\w+:)?row>")
_REFUSALS = {3: TooManyRows, 4: UnpacksTooLarge}


def workbook_sheets(content: bytes) -> list[Sheet]:
    if content.startswith(b"PK"):
        _measure(content)
    command = [sys.executable, "-P", str(_UNPACKER), str(MAX_ROWS + 1), str(MAX_BYTES), *sys.path]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise BadWorkbook from None
    if done.returncode:
        raise _REFUSALS.get(done.returncode, BadWorkbook)
    return [Sheet([(number, cells) for number, cells in rows], name) for name, rows in json.loads(done.stdout)]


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
