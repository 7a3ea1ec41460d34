"""The JSON export. Its format has a number, and every later Cofrinho reads every earlier format."""

import json
from typing import IO, Any

from ...app.features.archive.errors import BadExport
from ...app.ports.statements import Archive
from .errors import NOT_JSON, NOT_OURS, NewerExport

_HOUSEHOLD = ("name", "currency", "timezone")

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def write(archive: Archive, out: IO[bytes]) -> None:
    """A row to a line, so that two exports can be compared with `diff`."""
    household = {name: getattr(archive, name) for name in _HOUSEHOLD}
    head = _encode({"format": "cofrinho", "version": archive.format, "household": household})
    out.write(f'{head[:-1]},"tables":{{'.encode())
    for place, (name, rows) in enumerate(archive.tables.items()):
        out.write(f"{',' * bool(place)}\n{_encode(name)}:[".encode())
        for number, row in enumerate(rows):
            out.write(f"{',' * bool(number)}\n{_encode(row)}".encode(errors="backslashreplace"))
        out.write(b"]")
    out.write(b"}}\n")


def read(content: bytes, latest: int) -> Archive:
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        raise BadExport(cause=NOT_JSON) from None
    match data:
        case {"format": "cofrinho", "version": int(version)} if version > latest:
            raise NewerExport(format=version)
        case {
            "format": "cofrinho",
            "version": int(version),
            "household": {"name": str(name), "currency": str(currency), "timezone": str(timezone)},
            "tables": dict(tables),
        } if version >= 1 and all(map(_is_rows, tables.values())):
            return Archive(version, name, currency, timezone, tables)
    raise BadExport(cause=NOT_OURS)


def _is_rows(rows: Any) -> bool:
    return isinstance(rows, list) and all(isinstance(row, dict) for row in rows)
