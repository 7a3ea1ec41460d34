"""Households kept in a host's own tables, as JSON, with no SQLAlchemy. `StoreContract` proves it in the tests."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cofrinho import Database
from cofrinho.ports import HouseholdExists, Key, Row, Store, Table, Transaction

TABLES = """
CREATE TABLE IF NOT EXISTS tenants (id TEXT PRIMARY KEY, folded_name TEXT UNIQUE, document TEXT);
CREATE TABLE IF NOT EXISTS documents (tenant TEXT, kind TEXT, key TEXT, document TEXT, PRIMARY KEY (tenant, kind, key));
"""


class DocumentStore(Store):
    def __init__(self, path: Path) -> None:
        self._path = path
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(TABLES)

    def households(self, name: str | None = None) -> list[str]:
        query = "SELECT id FROM tenants WHERE :name IS NULL OR :name IN (id, folded_name) ORDER BY id"
        with self._connection(write=False) as connection:
            return [id for (id,) in connection.execute(query, {"name": name})]

    @contextmanager
    def create(self, household: Row) -> Iterator[Transaction]:
        with self._connection(write=True) as connection:
            try:
                values = household["id"], household["folded_name"], json.dumps(household)
                connection.execute("INSERT INTO tenants VALUES (?, ?, ?)", values)
            except sqlite3.IntegrityError:
                raise HouseholdExists(name=household["name"]) from None
            yield Documents(connection, household["id"])

    @contextmanager
    def transaction(self, household_id: str, *, write: bool = False) -> Iterator[Transaction]:
        with self._connection(write=write) as connection:
            yield Documents(connection, household_id)

    def delete(self, household_id: str) -> None:
        with self._connection(write=True) as connection:
            connection.execute("DELETE FROM documents WHERE tenant = ?", [household_id])
            connection.execute("DELETE FROM tenants WHERE id = ?", [household_id])
            connection.commit()

    @contextmanager
    def _connection(self, *, write: bool) -> Iterator[sqlite3.Connection]:
        """Closing it rolls back whatever was not committed."""
        with closing(sqlite3.connect(self._path, timeout=60, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection


class Documents(Transaction):
    def __init__(self, connection: sqlite3.Connection, tenant: str) -> None:
        self._connection = connection
        self._tenant = tenant

    def household(self) -> Row | None:
        found = self._connection.execute("SELECT document FROM tenants WHERE id = ?", [self._tenant]).fetchone()
        return json.loads(found[0]) if found else None

    def rows(self, table: Table) -> list[Row]:
        query = "SELECT document FROM documents WHERE tenant = ? AND kind = ?"
        return [json.loads(document) for (document,) in self._connection.execute(query, [self._tenant, table.name])]

    def insert(self, table: Table, rows: Sequence[Row]) -> None:
        self._connection.executemany(
            "INSERT INTO documents VALUES (?, ?, ?, ?)",
            (
                (self._tenant, table.name, json.dumps([row[name] for name in table.key]), json.dumps(row))
                for row in rows
            ),
        )

    def delete(self, table: Table, keys: Sequence[Key]) -> None:
        self._connection.executemany(
            "DELETE FROM documents WHERE tenant = ? AND kind = ? AND key = ?",
            ((self._tenant, table.name, json.dumps(key)) for key in keys),
        )

    def commit(self) -> None:
        self._connection.commit()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, Database(DocumentStore(Path(scratch, "host.db"))) as database:
        casa = database.create("Casa", members=["Ana", "Rui"])
        for text in ("gastei 45 no uber", "sim", "quanto gastamos esse mês?"):
            print(casa.ask_sync(text, member="Ana", chat_id="c1").reply.content)
