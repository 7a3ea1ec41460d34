"""Memory as rows. They bypass the audit trail, so that what is forgotten is nowhere."""

import json

from sqlalchemy import BigInteger, Column, ColumnElement, bindparam, func, select

from ...contexts.agent import Json
from .decoding import decoding
from .rows import HOUSEHOLD, Rows
from .schema import household_table, text

memories = household_table(
    "memories",
    text("owner"),
    text("kind"),
    text("key"),
    Column("place", BigInteger, nullable=False),
    text("record"),
    key=["owner", "kind", "key"],
)
_c = memories.c
_ON_A_SHELF = (
    select(_c.record)
    .where(_c.household_id == HOUSEHOLD, _c.owner == bindparam("owner"), _c.kind == bindparam("kind"))
    .order_by(_c.place)
)


class SqlMemoryStore:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def put(self, owner: str, kind: str, key: str, record: Json) -> None:
        last = self._rows.run(self._rows.query(memories, func.max(_c.place)).where(*_shelf(owner, kind))).scalar()
        self.remove(owner, kind, key)
        row = {"owner": owner, "kind": kind, "key": key, "place": (last or 0) + 1}
        self._rows.insert(memories, [row | {"record": json.dumps(record, ensure_ascii=False)}])

    @decoding(memories)
    def all(self, owner: str, kind: str) -> list[Json]:
        return [json.loads(record) for record in self._rows.prepared(_ON_A_SHELF, owner=owner, kind=kind).scalars()]

    def remove(self, owner: str, kind: str, key: str) -> None:
        self._rows.delete(memories, *_shelf(owner, kind), _c.key == key)


def _shelf(owner: str, kind: str) -> list[ColumnElement[bool]]:
    return [_c.owner == owner, _c.kind == kind]
