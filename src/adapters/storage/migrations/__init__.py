"""Format versions. Alembic is slow to import, so it is loaded only when there is something to migrate."""

import threading
from pathlib import Path

from sqlalchemy import Connection, inspect

from ....app.errors import NoHousehold
from ..database import Database
from ..errors import Damaged, ForeignDatabase, NewerFormat

FORMATS = ("1",)
"""The revisions in `versions/`, oldest first."""
SCRIPTS = Path(__file__).parent
FORMAT_TABLE = "cofrinho_format"
"""Alembic's version table, under a name that also tells a database of ours from anybody else's."""

_ALEMBIC_IS_GLOBAL = threading.Lock()


def is_current(connection: Connection, database: Database, *, create: bool) -> bool:
    stored = _stored_format(connection, database)
    if stored is None and not create:
        raise NoHousehold(database=database.name)
    return stored == FORMATS[-1]


def upgrade(connection: Connection, database: Database) -> None:
    """In the caller's transaction, which holds the write lock. Another process may have got there first."""
    from alembic import command
    from alembic.config import Config

    stored = _stored_format(connection, database)
    if stored == FORMATS[-1]:
        return
    if stored is not None:
        database.back_up(f"format-{stored}")
    config = Config(attributes={"connection": connection, "version_table": FORMAT_TABLE})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    with _ALEMBIC_IS_GLOBAL:
        command.upgrade(config, FORMATS[-1])


def _stored_format(connection: Connection, database: Database) -> str | None:
    tables = set(inspect(connection).get_table_names())
    if not tables:
        return None
    if FORMAT_TABLE not in tables:
        raise ForeignDatabase(database=database.name)
    stored = connection.exec_driver_sql(f"SELECT version_num FROM {FORMAT_TABLE}").scalar()
    if not (isinstance(stored, str) and stored.isalnum()):
        raise Damaged(database=database.name)
    if stored not in FORMATS:
        raise NewerFormat(database=database.name, format=stored)
    return stored
