"""A row's edit, and the JSON in which the audit trail keeps a batch of them."""

import json
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, TypeAlias

Row: TypeAlias = dict[str, Any]
Values: TypeAlias = tuple[Any, ...]
RowEdit: TypeAlias = tuple[Row | None, Row | None]
"""Before and after. None is a row that is not there."""


def picker(names: Sequence[str]) -> Callable[[Row], Values]:
    """A function from a row to the values of these columns."""
    return itemgetter(*names) if len(names) > 1 else lambda row: (row[names[0]],)


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, check_circular=False, separators=(",", ":"))


def pack(columns: Sequence[str], edits: Sequence[tuple[Values | None, Values | None]]) -> str:
    """The names are kept with each batch, so that a later format can tell what an old entry held."""
    return as_json({"columns": columns, "edits": edits})


def unpack(packed: str) -> list[RowEdit]:
    data = json.loads(packed)

    def row(values: list[Any] | None) -> Row | None:
        return None if values is None else dict(zip(data["columns"], values, strict=True))

    return [(row(before), row(after)) for before, after in data["edits"]]
