"""Looking at a database, and tampering with it, from outside the product."""

from contextlib import contextmanager
from unittest.mock import patch

from sqlalchemy import Engine, NullPool, create_engine, event, select
from sqlalchemy.engine.default import DefaultDialect

from cofrinho.adapters.storage.sql import SqlStore
from cofrinho.adapters.storage.sql.schema import Schema

metadata = Schema().whole()
households = metadata.tables["households"]


def is_sqlite(database):
    return "://" not in str(database)


@contextmanager
def connected(database):
    url = f"sqlite:///{database}" if is_sqlite(database) else database.replace("://", "+psycopg://")
    with create_engine(url, poolclass=NullPool).begin() as connection:
        yield connection


def sql(database, *statements):
    """On SQLite, with no foreign keys enforced. Gives the rows of the last statement."""
    with connected(database) as connection:
        for statement in statements:
            result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


def contents(database, household_id=None):
    """Every row of every table, or one household's."""
    found = {}
    with connected(database) as connection:
        for table in metadata.sorted_tables:
            query = select(table).order_by(*table.primary_key)
            if household_id:
                query = query.where(table.c["id" if table is households else "household_id"] == household_id)
            found[table.name] = [dict(row) for row in connection.execute(query).mappings()]
    return found


def copy_household(source, target, name):
    """The source's only household, with the very same ids inside it. `name` is its new name and id."""
    SqlStore.open(target, create=True).close()
    own = {"id": name, "name": name, "folded_name": name}
    with connected(target) as connection:
        for table, rows in contents(source).items():
            if rows:
                renamed = own if table == households.name else {"household_id": name}
                connection.execute(metadata.tables[table].insert(), [row | renamed for row in rows])
    return target


@contextmanager
def listening(name, listener):
    event.listen(Engine, name, listener)
    try:
        yield
    finally:
        event.remove(Engine, name, listener)


@contextmanager
def statements_run():
    """Collects each statement with its parameters."""
    seen = []
    with listening("before_cursor_execute", lambda _, __, text, values, *rest: seen.append((text, values))):
        yield seen


@contextmanager
def before_step(number, act, *, storing_only=False):
    """Calls `act` with the dialect just before the driver gets the statement or commit of that number.

    They count from 0: from the very first, or with `storing_only`, from the first insert.
    """
    steps = []

    def counted(name):
        original = getattr(DefaultDialect, name)

        def step(dialect, *arguments):
            if steps or not storing_only or (name != "do_commit" and arguments[1].startswith("INSERT")):
                steps.append(name)
                if len(steps) == number + 1:
                    act(dialect)
            return original(dialect, *arguments)

        return step

    with patch.multiple(
        DefaultDialect, **{name: counted(name) for name in ("do_execute", "do_executemany", "do_commit")}
    ):
        yield steps


def with_pragma(pragma):
    """For each SQLite connection opened meanwhile."""
    return listening("connect", lambda connection, _: connection.execute(f"PRAGMA {pragma}"))
