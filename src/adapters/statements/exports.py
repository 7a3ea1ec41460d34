"""The JSON export. Its format has a number, and every later Cofrinho reads every earlier format."""

import codecs
import json
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import IO, Any, TypeAlias

from ...app.features.archive.errors import BadExport
from ...app.ports.statements import Archive
from ...app.ports.tables import Row
from .errors import NOT_JSON, NOT_OURS, NewerExport

_Events: TypeAlias = Iterator[tuple[str, Any]]

_HOUSEHOLD = ("name", "currency", "timezone")
_ACCENTS = "ação"
"""In the head of each export: if it reads differently, a shell has re-encoded the file."""
_DEPTHS = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=repr).encode


def write(archive: Archive, out: IO[bytes]) -> None:
    """A row to a line, so that two exports can be compared with `diff`."""
    household = {name: getattr(archive, name) for name in _HOUSEHOLD}
    head = _encode({"format": "cofrinho", "version": archive.format, "accents": _ACCENTS, "household": household})
    out.write(f'{head[:-1]},"tables":{{'.encode())
    for place, (name, rows) in enumerate(archive.tables):
        out.write(f"{',' * bool(place)}\n{_encode(name)}:[".encode())
        for number, row in enumerate(rows):
            out.write(f"{',' * bool(number)}\n{_encode(row)}".encode(errors="backslashreplace"))
        out.write(b"]")
    out.write(b"}}\n")


def read(file: IO[bytes], latest: int) -> Archive:
    """In two passes, so that a cut file is refused before anything is created, and keys may come in any order."""
    with _parsing(file) as events:
        head = {key: _flat(events) if key == "household" else _scalar(events) for key in _keys(events)}
        deque(events, maxlen=0)
    match head:
        case {"format": "cofrinho", "version": int(version)} if version > latest:
            raise NewerExport(format=version)
        case {
            "format": "cofrinho",
            "version": int(version),
            "household": {"name": str(name), "currency": str(currency), "timezone": str(timezone)},
            "tables": _,
        } if version >= 1:
            return Archive(version, name, currency, timezone, _tables(file), head.get("accents", _ACCENTS) != _ACCENTS)
    raise BadExport(cause=NOT_OURS)


@contextmanager
def _parsing(file: IO[bytes]) -> Iterator[_Events]:
    import ijson  # type: ignore[import-untyped]

    file.seek(0)
    encoding = json.detect_encoding(file.read(4))  # Windows PowerShell redirects into UTF-16
    file.seek(0)
    # With its `read` alone, since ijson would otherwise use the `readinto` of the file underneath.
    recoded = SimpleNamespace(read=codecs.EncodedFile(file, "utf-8", encoding).read)
    try:
        yield ijson.basic_parse(file if encoding == "utf-8" else recoded)
    except (ijson.JSONError, ValueError, ArithmeticError):
        raise BadExport(cause=NOT_JSON) from None


def _tables(file: IO[bytes]) -> Iterator[tuple[str, Iterator[Row]]]:
    with _parsing(file) as events:
        for key in _keys(events):
            if key == "tables":
                yield from ((name, _rows(events)) for name in _keys(events))
            else:
                _scalar(events)


def _keys(events: _Events) -> Iterator[str]:
    """Of the object that comes next. The caller takes each one's value."""
    if next(events)[0] != "start_map":
        raise BadExport(cause=NOT_OURS)
    while (event := next(events))[0] == "map_key":
        yield event[1]


def _scalar(events: _Events) -> Any:
    """The next value. An object or a list is passed over, as None."""
    kind, value = next(events)
    depth = _DEPTHS.get(kind, 0)
    while depth:
        depth += _DEPTHS.get(next(events)[0], 0)
    return value


def _flat(events: _Events) -> Row:
    return {key: _scalar(events) for key in _keys(events)}


def _rows(events: _Events) -> Iterator[Row]:
    """As `_flat` for each, written out because this runs for every value of the file."""
    if next(events)[0] != "start_array":
        raise BadExport(cause=NOT_OURS)
    while (start := next(events)[0]) == "start_map":
        row = {}
        for kind, name in events:
            if kind == "end_map":
                break
            kind, row[name] = next(events)
            if kind in _DEPTHS:
                raise BadExport(cause=NOT_OURS)
        yield row
    if start != "end_array":
        raise BadExport(cause=NOT_OURS)
