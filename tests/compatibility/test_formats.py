"""The second promise: data stored by a release opens, whole, in every later one."""

import hashlib
import io
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from cofrinho import Cofrinho, bootstrap
from cofrinho.adapters.storage.sql.migration import FORMAT_TABLE
from cofrinho.adapters.storage.sql.schema import Schema
from cofrinho.app.access import holder_of
from cofrinho.app.features.archive.checking import check
from tests.adapters.storage.databases import connected, sql
from tests.support import TODAY

HERE = Path(__file__).parent
SOON_AFTER = datetime(2026, 8, 10, 15, 5, tzinfo=UTC)


@pytest.fixture(params=sorted(HERE.glob("format-*")), ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def expected(folder):
    return json.loads((folder / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def old_file(folder, tmp_path):
    return shutil.copyfile(folder / "casa.db", tmp_path / "old.db")


def holds(found, wanted):
    """Results may gain fields."""
    if isinstance(wanted, dict):
        return all(key in found and holds(found[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(holds, found, wanted))
    return found == wanted


def assert_whole(casa, expected):
    for tool, args, result in expected["answers"]:
        assert holds(casa.call(tool, args, member="Ana"), result), tool
    assert [change["summary"] for change in casa.history(1000)] == expected["history"]
    assert [entity.name for entity in casa.memory("Ana").entities()] == ["Amsterdam"]

    assert [run.failed for run in casa.ask_sync("sim", member="Ana", chat_id="c1").tool_calls] == [False]
    for change in casa.history(1000):
        if change["tool"] not in ("remember", "undo") and not change["undoneBy"]:
            casa.call("undo", {"change": change["id"]}, member=change["member"])
    assert casa.call("spending", {"until": "2030-01-01"})["count"] == 0
    assert casa.call("listGoals")["goals"] == []


def test_an_old_database_opens_whole(old_file, expected, cli):
    assert cli("check", db=old_file).returncode == 0
    with closing(bootstrap.open_store(old_file)) as store:
        assert holder_of(store, expected["token"]).member == "Ana"
    with Cofrinho.open(old_file, today=TODAY, clock=lambda: SOON_AFTER) as casa:
        assert_whole(casa, expected)


def test_an_old_export_is_restored_whole(folder, database, expected):
    with Cofrinho.restore(database, folder / "export.json", today=TODAY, clock=lambda: SOON_AFTER) as casa:
        assert_whole(casa, expected)


def test_the_fixtures_fill_every_table_and_are_never_regenerated(folder, old_file, expected):
    with closing(sqlite3.connect(old_file)) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        assert [name for name in tables if not database.execute(f"SELECT 1 FROM {name}").fetchone()] == []
    for name, digest in expected["sha256"].items():
        assert hashlib.sha256((folder / name).read_bytes()).hexdigest() == digest


def test_a_later_format_opens_checks_undoes_exports_and_restores_all_of_it(folder, old_file, expected, later_format):
    later_format()
    when = {"today": TODAY, "clock": lambda: SOON_AFTER}
    for casa in (Cofrinho.open(old_file, **when), Cofrinho.restore(":memory:", folder / "export.json", **when)):
        with casa:
            check(casa._tenant)
            casa.export(exported := io.BytesIO())
            tables = json.loads(exported.getvalue())["tables"]
            assert (tables["pets"], {row["tip"] for row in tables["expenses"]}) == ([], {7})
            assert all(row["nickname"] == row["name"] for row in tables["members"])
            for each in (casa, Cofrinho.restore(":memory:", exported.getvalue(), **when)):
                assert_whole(each, expected)
                check(each._tenant)


def test_derived_columns_are_computed_again(folder, old_file, later_format):
    sql(old_file, "UPDATE expenses SET search_text = 'stale'")
    export = json.loads((folder / "export.json").read_text(encoding="utf-8"))
    export["tables"]["expenses"] = [row | {"search_text": "stale"} for row in export["tables"]["expenses"]]
    later_format()
    for casa in (Cofrinho.open(old_file), Cofrinho.restore(":memory:", json.dumps(export).encode())):
        with casa:
            assert casa.call("spending", {"until": "2030-01-01", "search": "sofá"})["count"] == 10


def test_a_migration_builds_the_schema_that_a_new_database_gets(old_file, later_format):
    later_format()
    Cofrinho.open(old_file).close()
    assert differences_from_the_declared_schema(old_file) == []


def differences_from_the_declared_schema(database):
    with connected(database) as connection:
        context = MigrationContext.configure(connection, opts={"version_table": FORMAT_TABLE})
        return compare_metadata(context, Schema().whole())


def test_the_migrations_build_the_schema_that_the_code_declares(database):
    Cofrinho.create(database).close()
    assert differences_from_the_declared_schema(database) == []


def test_what_was_past_due_at_the_upgrade_from_format_1_raises_no_alarm_and_what_comes_later_does(tmp_path):
    def overdue(casa):
        with casa:
            return {each["month"] for each in casa.call("upcomingBills")["overdue"]}

    file, december = shutil.copyfile(HERE / "format-1/casa.db", tmp_path / "old.db"), date(2026, 12, 28)
    assert overdue(Cofrinho.restore(tmp_path / "new.db", HERE / "format-1/export.json", today=december)) == set()
    assert overdue(Cofrinho.open(file, today=december)) == set()
    for each in (file, tmp_path / "new.db"):
        assert overdue(Cofrinho.open(each, today=date(2027, 1, 28))) == {"2027-01"}
