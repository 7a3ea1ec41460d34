"""Memory as rows. They bypass the audit trail, so that what is forgotten is nowhere."""

import json

from sqlalchemy import BigInteger, Column, ColumnElement, func

from ...contexts.agent import Json
from .decoding import decoding
from .rows import Rows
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
        query = self._rows.query(memories, _c.record).where(*_shelf(owner, kind)).order_by(_c.place)
        return [json.loads(record) for record in self._rows.run(query).scalars()]

    def remove(self, owner: str, kind: str, key: str) -> None:
        self._rows.delete(memories, *_shelf(owner, kind), _c.key == key)


def _shelf(owner: str, kind: str) -> list[ColumnElement[bool]]:
    return [_c.owner == owner, _c.kind == kind]
