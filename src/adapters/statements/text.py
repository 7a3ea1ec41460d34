"""From bytes to text, going by the bytes: what a file says of its own encoding is often wrong."""

import codecs
import re
import unicodedata

from ...shared import fold, printable
from ...shared.names import MAX_TEXT
from .errors import NoStatement, Truncated

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = ("cp1252", "mac_roman", "cp850")
_PORTUGUESE = "áàâãçéêíóôõúÁÂÃÇÉÊÍÓÔÕÚ"
_ESCAPED = re.compile("[\udc80-\udcff]+")
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_HOLE = "\0" * 256
"""Fixed-width exports pad with NULs, but not this many."""
_SAMPLE = 65536


def decode(content: bytes) -> str:
    """With every line ending in a bare newline. What is not UTF-8 is read as the old encoding that fits best."""
    if wide := _wide_encoding(content):
        try:
            text = content.decode(wide)
        except UnicodeDecodeError:
            raise Truncated from None
    else:
        try:
            text = content.decode()
        except UnicodeDecodeError as error:
            text = _legacy(content, error)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if _HOLE in text:
        raise NoStatement
    return text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")


def tidy(text: str) -> str:
    """A bank's text as one printable line, cut to the length that a description may have."""
    if text.isprintable() and unicodedata.is_normalized("NFC", text):
        line = " ".join(text.split())
    else:
        line = " ".join(printable(unicodedata.normalize("NFC", _COLOURS.sub("", text))).split())
    line = line[:MAX_TEXT].rstrip()
    return line if line[:1].isalnum() or fold(line) else ""


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:200]
    if start[1::2].count(0) > len(start) // 3:
        return "utf-16-le"
    return "utf-16-be" if start[::2].count(0) > len(start) // 3 else None


def _legacy(content: bytes, error: UnicodeDecodeError) -> str:
    if error.reason == "unexpected end of data" and not content[: error.start].isascii():
        raise Truncated
    sample = content[error.start :][:_SAMPLE]
    scores = {name: sum(map(sample.decode(name, "replace").count, _PORTUGUESE)) for name in _LEGACY}
    # Windows' curly quotes and dashes are letters in the other two, so they must win by a wide margin.
    encoding = max(_LEGACY, key=lambda name: scores[name] * 3 + 2 if name == "cp1252" else scores[name])
    readable = content[:_SAMPLE].decode(errors="ignore")
    if not any(letter in readable for letter in _PORTUGUESE):
        return content.removeprefix(codecs.BOM_UTF8).decode(encoding, "replace")
    # Some banks write their own words in one encoding and the shops' names in another.
    mixed = content.decode(errors="surrogateescape")
    return _ESCAPED.sub(lambda found: found[0].encode(errors="surrogateescape").decode("cp1252", "replace"), mixed)
