"""From bytes to text, going by the bytes: what a file says of its own encoding is often wrong."""

import re
import unicodedata

from ...shared import fold, printable
from ...shared.names import MAX_TEXT
from .errors import NoStatement

_WRITTEN_BY_BANKS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252", "mac-roman", "cp850")
_READ_TWICE = re.compile(r"[ÂÃ][^\x00-\x7f]")
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_HOLE = b"\0" * 256
"""Fixed-width exports pad with NULs, but not this many."""


def decode(content: bytes) -> str:
    """With every line ending in a bare newline."""
    from chardet import detect

    # Bradesco ends its lines as old Macs did, which would be taken as a sign of their encoding.
    sample = content.replace(b"\r", b"\n")
    encoding = detect(sample, include_encodings=_WRITTEN_BY_BANKS, max_bytes=len(content) + 1)["encoding"]
    if encoding is None or _HOLE in content.rstrip(b"\0"):
        raise NoStatement
    text = content.decode(encoding, "replace").lstrip("\ufeff").rstrip("\0\x1a")
    return text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")


def tidy(text: str) -> str:
    """A bank's text as one printable line, cut to the length that a description may have."""
    if _READ_TWICE.search(text):  # some banks write their own words in one encoding and the shops' in another
        from ftfy import fix_encoding

        text = fix_encoding(text[: 2 * MAX_TEXT])
    if text.isprintable() and unicodedata.is_normalized("NFC", text):
        line = " ".join(text.split())
    else:
        line = " ".join(printable(unicodedata.normalize("NFC", _COLOURS.sub("", text))).split())
    line = line[:MAX_TEXT].rstrip()
    return line if line[:1].isalnum() or fold(line) else ""
