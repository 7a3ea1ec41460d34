"""A household's rows, all out and all in. It follows the metadata, so a new table is exported with no change here."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Integer, Table

from ...app.ports.archive import Tables
from ...app.statements.errors import BadExport
from ...contexts.agent import ChatMessage
from ...shared import CofrinhoError, Currency, Month
from . import findings
from .changes import change_parts
from .edits import Row, unpack
from .pairings import pairing_codes, pairing_misses, pairings
from .rows import Rows, batches
from .schema import columns_of, households, key_of, metadata
from .soundness import unsound_rows
from .tokens import tokens

_CREDENTIALS = (tokens, pairings, pairing_codes, pairing_misses)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_ID = re.compile(r"[\w-]+")
_LARGEST_AMOUNT = 10**17
_LARGEST_COUNT = 2**31 - 1


def _day(text: str) -> bool:
    return str(date.fromisoformat(text)) == text


_SPELLINGS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("day", "counts_on", "started_on", "deadline"), _day),
    **dict.fromkeys(("since", "month", "bill"), Month.parse),
    **dict.fromkeys(("currency", "original_currency"), Currency),
    "at": lambda text: datetime.fromisoformat(text).tzinfo,
    "id": _ID.fullmatch,
    **dict.fromkeys(("args", "record"), lambda text: isinstance(json.loads(text), dict)),
    "messages": lambda text: all(map(ChatMessage.from_json, json.loads(text))),
}
"""What the text in a column of that name must be, in any table."""


class SqlArchivist:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def dump(self) -> Tables:
        return {name: _rows_of(self._rows, table) for name, table in _exported().items()}

    def load(self, tables: Tables) -> None:
        known = _exported()
        if odd := sorted(set(tables) ^ set(known)):
            raise BadExport(cause=findings.odd_table(odd[0], expected=odd[0] in known))
        for name, table in known.items():
            given = list(tables[name])
            _check(table, given)
            _check_unique(table, given)
            for batch in batches(given):
                self._rows.insert(table, batch)
        for part in tables[change_parts.name]:
            _check_edits(part, known)
        if problem := next(unsound_rows(self._rows), None):
            raise BadExport(cause=problem.rstrip("."))


def _exported() -> dict[str, Table]:
    every = sorted(metadata.tables.items())
    return {name: table for name, table in every if table not in {households, *_CREDENTIALS}}


def _rows_of(rows: Rows, table: Table) -> Iterator[Row]:
    names = columns_of(table)
    for row in rows.run(rows.query(table).order_by(*table.primary_key)):
        yield dict(zip(names, row, strict=True))


def _check(table: Table, given: Iterable[Row]) -> None:
    columns = {name: _test_for(table.c[name]) for name in columns_of(table)}
    for number, row in enumerate(given, 1):
        if row.keys() != columns.keys():
            raise BadExport(cause=findings.wrong_columns(table.name, number))
        for name, value in row.items():
            try:
                fits = table.c[name].nullable if value is None else columns[name](value)
            except (CofrinhoError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
                fits = False
            if not fits:
                raise BadExport(cause=findings.wrong_value(table.name, number, name))


def _test_for(column: Column[Any]) -> Callable[[Any], object]:
    if isinstance(column.type, Boolean):
        return lambda value: type(value) is bool
    if isinstance(column.type, Integer):
        largest = _LARGEST_AMOUNT if isinstance(column.type, BigInteger) else _LARGEST_COUNT
        return lambda value: type(value) is int and abs(value) <= largest
    spelled = _SPELLINGS.get(column.name, lambda _: True)
    return lambda value: type(value) is str and not _UNSTORABLE.search(value) and spelled(value)


def _check_unique(table: Table, given: list[Row]) -> None:
    unique = [[c.name for c in index.columns if c.name != "household_id"] for index in table.indexes if index.unique]
    for names in (key_of(table), *unique):
        keys = [key for row in given if None not in (key := tuple(row[name] for name in names))]
        if len(set(keys)) < len(keys):
            raise BadExport(cause=findings.repeated_rows(table.name))


def _check_edits(part: Row, known: dict[str, Table]) -> None:
    """An undo writes these rows, so they are held to the same rules, and may name no other table or household."""
    try:
        table, edits = known[part["kind"]], unpack(part["edits"])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BadExport(cause=findings.broken_edits(part["change_id"])) from None
    _check(table, (row for edit in edits for row in edit if row is not None))
