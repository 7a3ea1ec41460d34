"""A tool's result laid out for people, to stand under the answer that came from it. Nothing is computed here."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal

from attrs import frozen
from pydantic import TypeAdapter

from ...contexts.agent import Json
from ...contexts.agent.pt_br import style
from ...contexts.agent.wire import MoneyOut
from ...shared import CofrinhoError, Money
from .labels import FIELDS, HIDDEN_FIELDS, SHOWN_IF_SO, VALUES, WORDED_FIELDS

_MONEY: TypeAdapter[Money] = TypeAdapter(MoneyOut)
_DAY_OR_MONTH = re.compile(r"[0-9]{4}-[0-9]{2}(-[0-9]{2})?")


@frozen
class Figure:
    label: str
    value: Money | str


@frozen
class Table:
    caption: str
    headings: list[str]
    rows: list[list[Money | str]]


@frozen
class Source:
    title: str
    figures: list[Figure]
    tables: list[Table]


def source(title: str, result: Json) -> Source:
    """A field that has no Portuguese label, as in a host's own tool, goes by its name."""
    parts = list(_parts(result, ""))
    figures = [part for part in parts if isinstance(part, Figure)]
    return Source(title, figures, [part for part in parts if isinstance(part, Table)])


def _parts(result: Json, within: str) -> Iterator[Figure | Table]:
    for name, value in result.items():
        if name in HIDDEN_FIELDS or value in (None, [], "") or (name in SHOWN_IF_SO and not value):
            continue
        label = within + FIELDS.get(name, name)
        if isinstance(value, list) and all(isinstance(row, dict) for row in value):
            yield _table(label, value)
        elif isinstance(value, dict) and _money(value) is None:
            yield from _parts(value, f"{label} › ")
        else:
            yield Figure(label, _shown(name, value))


def _table(caption: str, rows: list[Json]) -> Table:
    filled = (name for row in rows for name, value in row.items() if value not in (None, [], ""))
    names = [name for name in dict.fromkeys(filled) if name not in HIDDEN_FIELDS]
    cells = [[_shown(name, row.get(name)) for name in names] for row in rows]
    return Table(caption, [FIELDS.get(name, name) for name in names], cells)


def _shown(name: str, value: object) -> Money | str:
    match value:
        case dict() if (money := _money(value)) is not None:
            return money
        case dict():
            return " ".join(str(_shown(*each)) for each in value.items() if each[0] not in HIDDEN_FIELDS).strip()
        case list():
            return ("/" if name == "installment" else ", ").join(str(_shown(name, each)) for each in value)
        case bool() | None:
            return VALUES[value]
        case int() | float():
            return style.number(Decimal(repr(value)))
        case str() if _DAY_OR_MONTH.fullmatch(value):
            return "/".join(reversed(value.split("-")))
    return WORDED_FIELDS.get(name, {}).get(str(value), str(value))


def _money(value: object) -> Money | None:
    """A host's tool may give anything, even an amount in a currency that does not exist."""
    if isinstance(value, dict) and value.keys() == {"amount", "currency"}:
        with suppress(CofrinhoError, ArithmeticError, ValueError):
            return _MONEY.validate_python(value)
    return None
