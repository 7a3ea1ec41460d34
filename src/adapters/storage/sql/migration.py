"""Bringing a database to today's format: add what the later formats declare, then upgrade the rows."""

from collections.abc import Iterator

import sqlalchemy as sa
from sqlalchemy.schema import CreateColumn

from ....app.ports.store import Query
from ....app.ports.tables import Table, picker
from ....app.repositories.columns import decoding
from ....app.repositories.household import HOUSEHOLDS
from ....app.repositories.schema import TABLES, current_format
from ....app.repositories.upgrades import UPGRADES, upgrade_from
from .database import Database
from .errors import Damaged, ForeignDatabase, NewerFormat
from .schema import Schema
from .transaction import SqlTransaction

FORMAT_TABLE = "cofrinho_format"
"""Holds the format's number, under a name that also tells a database of ours from anybody else's."""


def stored_format(connection: sa.Connection, database: Database) -> int:
    """0 for an empty database. Refuses a foreign, a damaged and a newer one."""
    tables = set(sa.inspect(connection).get_table_names())
    if not tables:
        return 0
    if FORMAT_TABLE not in tables:
        raise ForeignDatabase(database=database.name)
    stored = connection.exec_driver_sql(f"SELECT version_num FROM {FORMAT_TABLE}").scalar()
    if not (isinstance(stored, str) and stored.isalnum()):
        raise Damaged(database=database.name)
    if stored not in map(str, range(1, current_format() + 1)):
        raise NewerFormat(database=database.name, format=stored)
    return int(stored)


def migrate(connection: sa.Connection, database: Database, schema: Schema) -> None:
    """In the caller's transaction, which holds the write lock. Another process may have got there first."""
    stored = stored_format(connection, database)
    if stored == current_format():
        return
    if stored:
        database.back_up(f"format-{stored}")
    else:
        connection.exec_driver_sql(f"CREATE TABLE {FORMAT_TABLE} (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
    tables = [HOUSEHOLDS, *TABLES.values()]
    schema.whole().create_all(connection, [schema[each] for each in tables if each.since > stored], checkfirst=False)
    older = [table for table in tables if table.since <= stored]
    # All of the structure first: PostgreSQL alters no table that has deferred checks waiting.
    for table in older:
        _extend(connection, table, schema[table], stored)
    for household_id in connection.execute(sa.select(schema.households.c.id)).scalars().all():
        transaction = SqlTransaction(connection, schema, household_id, connection.commit)
        for table in older[1:]:
            _upgrade_rows(transaction, table, stored)
        transaction.insert(UPGRADES, [upgrade_from(stored)])
    connection.exec_driver_sql(f"DELETE FROM {FORMAT_TABLE}")
    connection.exec_driver_sql(f"INSERT INTO {FORMAT_TABLE} VALUES ('{current_format()}')")


def missing_structure(connection: sa.Connection, schema: Schema) -> Iterator[str]:
    """The names of the tables, columns and indexes that are not there."""
    inspector = sa.inspect(connection)
    stored = set(inspector.get_table_names())
    for table in schema.whole().tables.values():
        if table.name not in stored:
            yield table.name
            continue
        columns = {each["name"] for each in inspector.get_columns(table.name)}
        indexes = {each["name"] for each in inspector.get_indexes(table.name)}
        yield from (str(column) for column in table.columns if column.name not in columns)
        yield from (str(index.name) for index in table.indexes if index.name not in indexes)


def _extend(connection: sa.Connection, table: Table, in_sql: sa.Table, stored: int) -> None:
    for column in (each for each in table.columns if each.since > stored):
        definition = CreateColumn(in_sql.c[column.name]).compile(connection)
        connection.exec_driver_sql(f"ALTER TABLE {table.name} ADD COLUMN {definition}")
    later = {index.name for index in table.indexes if index.since > stored}
    for index in (each for each in in_sql.indexes if each.name in later):
        index.create(connection)


def _upgrade_rows(transaction: SqlTransaction, table: Table, stored: int) -> None:
    if not any(column.derive or column.since > stored for column in table.columns):
        return
    rows, had = list(transaction.select(table, Query())), table.names_in(stored)
    with decoding(table):
        upgraded = table.upgrade({name: row[name] for name in had} for row in rows)
        changed = [(row, new) for row, new in zip(rows, upgraded, strict=True) if new != row]
    transaction.delete(table, [picker(table.key)(row) for row, _ in changed])
    transaction.insert(table, [new for _, new in changed])
