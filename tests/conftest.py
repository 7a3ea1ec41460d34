import os
import shutil
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import settings

from cofrinho import Cofrinho
from cofrinho.app.ports.tables import Column, Index, Table
from cofrinho.app.repositories.columns import BIG, ID, TEXT
from cofrinho.app.repositories.expense_rows import EXPENSES
from cofrinho.app.repositories.schema import TABLES, current_format
from cofrinho.bootstrap import open_store
from tests.postgres import fresh_database, running_server
from tests.support import MEMBERS, TODAY, fill

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Whatever needs a browser or a PostgreSQL server is slow."""
    for item in items:
        variants = getattr(item, "callspec", None) and item.callspec.params.values()
        if {"postgres_server", "browser"} & set(item.fixturenames) or "postgres" in map(str, variants or ()):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch, tmp_path):
    """No test sees the keys, the settings or the data of whoever runs it."""
    for name in list(os.environ):
        if name.startswith(("COFRINHO_", "OPENAI_", "ANTHROPIC_", "GOOGLE_")) or name.endswith("_API_KEY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture(scope="session")
def templates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    Cofrinho.create(folder / "empty.db", members=MEMBERS).close()
    with Cofrinho.open(shutil.copy(folder / "empty.db", folder / "sample.db"), today=TODAY) as casa:
        fill(casa)
    return folder


@pytest.fixture
def empty_db(templates, tmp_path):
    """The path of a household with Gabriel and Ana and nothing else."""
    return shutil.copy(templates / "empty.db", str(tmp_path / "empty.db"))


@pytest.fixture
def sample_db(templates, tmp_path):
    """The path of the household of `tests/data/household.jsonl`."""
    return shutil.copy(templates / "sample.db", str(tmp_path / "sample.db"))


@pytest.fixture
def empty(empty_db):
    with Cofrinho.open(empty_db, today=TODAY) as casa:
        yield casa


@pytest.fixture
def casa(sample_db):
    with Cofrinho.open(sample_db, today=TODAY) as casa:
        yield casa


@pytest.fixture(scope="session")
def postgres_server():
    with running_server() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """Where a database with no household yet is. A test that takes this runs on both kinds."""
    if request.param == "sqlite":
        return str(tmp_path / "casa.db")
    return fresh_database(request.getfixturevalue("postgres_server"))


@pytest.fixture
def cli():
    """Runs `cofrinho` in a new process, on 2026-08-10 unless the environment given says otherwise."""

    def run(*arguments, db, stdin="", **environment):
        return subprocess.run(
            [sys.executable, "-m", "cofrinho", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            timeout=120,
            env=os.environ | {"COFRINHO_DB": str(db), "COFRINHO_TODAY": str(TODAY)} | environment,
        )

    return run


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def any_store(request, tmp_path):
    """An empty store of each kind."""
    where = {"memory": ":memory:", "sqlite": tmp_path / "casa.db"}.get(request.param)
    with closing(open_store(where or fresh_database(request.getfixturevalue("postgres_server")), create=True)) as store:
        yield store


@pytest.fixture
def later_format(monkeypatch):
    """Makes this a later Cofrinho, whose format adds a table, and columns and an index to the ones that exist."""

    def install(nickname=lambda row: row["name"]):
        later = current_format() + 1
        added = {
            "members": Column("nickname", TEXT, since=later, default=nickname, attribute=None),
            "expenses": Column("tip", BIG, since=later, default=7, attribute=None),
        }
        for name, column in added.items():
            monkeypatch.setattr(TABLES[name], "columns", [*TABLES[name].columns, column])
        monkeypatch.setattr(EXPENSES, "indexes", [*EXPENSES.indexes, Index("expenses_by_tip", ["tip"], since=later)])
        pets = [Column("id", ID), Column("owner_id", TEXT, references="members")]
        monkeypatch.setitem(TABLES, "pets", Table("pets", pets, since=later))

    return install
