"""The files that banks export, told apart by their content, and the files that we export."""

import re
from collections.abc import Iterable
from typing import IO

from ...app.ports.statements import Archive, Hints, NamedCharge, Reading
from . import exports, writers
from .errors import EmptyFile
from .ofx import read_ofx
from .text import decode

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OFX = re.compile(r"\s*(?:OFXHEADER|<\?OFX)|.{0,4000}?<OFX[\s>]", re.IGNORECASE | re.DOTALL)
_MARKUP = re.compile(r"\s*<.{0,100000}?<(?:\w+:)?t(?:able|r)\b", re.IGNORECASE | re.DOTALL)


class Formats:
    def read(self, content: bytes, hints: Hints) -> Reading:
        if content.startswith(_WORKBOOKS):
            from .tables import read_sheets, workbook

            return read_sheets(workbook.workbook_sheets(content), hints)
        if b"%PDF-" in content[:1024]:
            from .bills import read_pdf

            return read_pdf(content, hints)
        text = decode(content)
        if not text.strip():
            raise EmptyFile
        return read_ofx(text, hints) if _OFX.match(text) else _read_text(text, hints)

    def write_archive(self, archive: Archive, out: IO[bytes]) -> None:
        exports.write(archive, out)

    def read_archive(self, file: IO[bytes], latest: int) -> Archive:
        return exports.read(file, latest)

    def write_csv(self, charges: Iterable[NamedCharge], out: IO[bytes]) -> None:
        writers.write_csv(charges, out)

    def write_journal(self, charges: Iterable[NamedCharge], out: IO[bytes]) -> None:
        writers.write_journal(charges, out)


def _read_text(text: str, hints: Hints) -> Reading:
    from .bills import read_printed
    from .tables import delimited, read_sheets

    if _MARKUP.match(text):
        from .tables.markup import markup_sheet

        return read_sheets([markup_sheet(text)], hints)
    return read_printed(text, hints) or read_sheets([delimited.delimited_sheet(text, hints)], hints)
