"""A write that fails, wherever it does, changes nothing and says so; and the same store then goes on working."""

import io
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path

import psycopg
import pytest

from cofrinho import Cofrinho
from cofrinho.adapters.storage.sql import postgres, sqlite
from cofrinho.adapters.storage.sql.errors import Busy, DiskFull, OutcomeUnknown, StorageFailed, Unreachable
from cofrinho.app.features.archive.checking import check
from cofrinho.app.repositories.schema import TABLES
from cofrinho.app.unit_of_work import Loaded
from cofrinho.shared import OutsideError
from tests.adapters.storage import children
from tests.adapters.storage.calls import example, proposing, statement
from tests.adapters.storage.databases import before_step, contents, sql, with_pragma
from tests.support import MEMBERS, TODAY

BREAD = {"amount": 12.5, "description": "Pão"}
only_on_postgres = pytest.mark.parametrize("database", ["postgres"], indirect=True)


def fail(dialect):
    """With the driver's own error, as a failing disk or server would."""
    broken = sqlite3.OperationalError if dialect.name == "sqlite" else psycopg.errors.IoError
    raise broken("valor guardado 1234,56")


def failing_at_each_step(work):
    """Yields after each failed try, and ends with the try that has no step left to fail at."""
    for step in count():
        with before_step(step, fail) as steps:
            try:
                work()
            except OutsideError as error:
                told = error.message
            else:
                assert len(steps) == step > 0
                return
        assert "1234" not in told
        yield


def afresh(casa):
    """With nothing loaded, so that every try takes the same steps."""
    casa._tenant.kept.loaded = Loaded()
    return casa


@pytest.mark.slow
def test_a_failure_at_any_step_of_any_write_changes_nothing(stored, furnished):
    for tool in (tool for tool in stored.tools if tool.writes):
        args = example(stored, tool)
        before = contents(furnished)
        tries = failing_at_each_step(lambda: afresh(stored).call(tool.name, args, member="Ana"))  # noqa: B023
        assert sum(1 for _ in tries) > 10
        # Had any failed try left something, the one that went through would not explain the whole difference.
        assert len(contents(furnished)["changes"]) == len(before["changes"]) + 1
        if stored.history(1)[0]["edits"]:
            stored.call("undo", {"change": stored.history(1)[0]["id"]})
            after = contents(furnished)
            assert {table for table in before if before[table] != after[table]} == {"changes", "change_parts"}
    check(stored._tenant)


def test_a_failure_at_any_step_of_an_import_changes_nothing(stored, furnished):
    before = contents(furnished)
    for _ in failing_at_each_step(lambda: afresh(stored).import_statement(statement(5), name="extrato.csv")):
        assert contents(furnished) == before
    assert stored.call("spending", {"search": "quitanda", "month": "2026-07"})["count"] == 5


@pytest.mark.slow
def test_a_failure_at_any_step_of_a_restore_leaves_none_of_the_household_or_all_of_it(casa, sample_db, store, database):
    exported, steps = io.BytesIO(), 0
    casa.export(exported)
    for _ in failing_at_each_step(lambda: Cofrinho.restore(store, exported.getvalue()).close()):
        assert store.households() == []
        steps += 1
    assert steps > 10
    assert [len(rows) for rows in contents(database).values()] == [len(rows) for rows in contents(sample_db).values()]


def test_a_yes_that_fails_at_any_step_can_be_said_again_and_writes_once(furnished):
    with Cofrinho.open(furnished, today=TODAY, model=proposing("recordExpense", BREAD)) as casa:
        casa.ask_sync("gastei 12,50 no pão", member="Ana", chat_id="c")

        def written_and_waiting():
            return casa.call("spending", {"search": "pão"})["count"], len(casa.pending("c", member="Ana"))

        seen = set()
        for step in count():
            with before_step(step, fail), pytest.raises(OutsideError):
                afresh(casa).ask_sync("sim", member="Ana", chat_id="c")
            seen.add(written_and_waiting())
            if (1, 0) in seen:
                break
        casa.ask_sync("sim", member="Ana", chat_id="c")
        assert seen == {(0, 1), (1, 0)}
        assert written_and_waiting() == (1, 0)


def test_a_creation_that_fails_at_any_step_leaves_no_half_of_a_household(store, database):
    for _ in failing_at_each_step(lambda: Cofrinho.create(database, members=MEMBERS).close()):
        assert not any(contents(database).values())
    assert len(store.households()) == 1
    assert len(contents(database)["members"]) == 2


def test_a_full_disk_refuses_the_write_and_keeps_the_books_readable(sample_db):
    before = Path(sample_db).read_bytes()
    with with_pragma("max_page_count = 1"), Cofrinho.open(sample_db, today=TODAY) as casa:  # as many as it has now
        with pytest.raises(DiskFull, match="espaço em disco"):
            casa.call("recordExpense", BREAD | {"amount": 4200, "installments": 420})
        assert casa.call("spending", {"search": "pão"})["count"] == 0
    assert Path(sample_db).read_bytes() == before


@pytest.mark.parametrize("room", [0, 0.5, 1, 1.2])
def test_a_disk_that_fills_in_the_journal_or_in_the_commit_loses_nothing(sample_db, processes, room):
    before, size = contents(sample_db), int(Path(sample_db).stat().st_size * room)
    with ProcessPoolExecutor(1, processes) as pool:
        job = pool.submit(children.with_files_of_at_most, size, children.record_a_long_purchase, sample_db)
        assert job.result(60) in (DiskFull.__name__, StorageFailed.__name__)
    with Cofrinho.open(sample_db) as casa:
        check(casa._tenant)
    assert contents(sample_db) == before


def test_a_write_that_waits_too_long_gives_up_and_may_be_tried_again(furnished, monkeypatch):
    monkeypatch.setattr(sqlite, "WAIT_SECONDS", 0.1)
    monkeypatch.setattr(postgres, "WAIT_SECONDS", 0.1)
    with Cofrinho.open(furnished, today=TODAY) as casa:
        with casa._tenant.writing(), pytest.raises(Busy):
            casa.call("recordExpense", BREAD)
        casa.call("recordExpense", BREAD)
        assert casa.call("spending", {"search": "pão"})["count"] == 1


def test_a_commit_that_is_refused_lets_go_of_the_lock(stored, furnished):
    before = contents(furnished)
    with pytest.raises(StorageFailed), stored._tenant.writing() as uow:
        uow.rows.add(TABLES["paid_bills"], {"card_id": "nobody's", "month": "2026-08"})
    assert contents(furnished) == before
    stored.call("recordExpense", BREAD)


def drop_connections(database):
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    sql(database, f"SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE {others}")


@only_on_postgres
def test_a_server_that_dropped_its_connections_is_reconnected_to(stored, furnished):
    drop_connections(furnished)
    assert stored.call("recordExpense", BREAD)["id"] == stored.history(1)[0]["id"]


@only_on_postgres
def test_a_connection_lost_in_the_commit_does_not_claim_that_nothing_changed(stored, furnished):
    def write():
        with stored._tenant.writing():
            drop_connections(furnished)

    with pytest.raises(OutcomeUnknown, match="cofrinho history"):
        write()


@only_on_postgres
def test_one_households_write_keeps_nobody_else_waiting_and_a_reader_keeps_its_view(stored, furnished):
    with Cofrinho.create(furnished, name="Vizinha") as neighbour, stored._tenant.writing():
        assert neighbour.call("recordExpense", BREAD)["id"]
    with stored._tenant.reading() as uow:
        assert uow.expenses.get(stored.call("recordExpense", BREAD)["id"]) is None


def test_no_message_shows_a_password(postgres_server):
    gone = f"{postgres_server}/gone"
    for url in (gone.replace("@", ":hunter2@"), f"{gone}?password=hunter2"):
        with pytest.raises(Unreachable) as failure:
            Cofrinho.open(url)
        assert "hunter2" not in failure.value.message
        assert failure.value.__cause__ is None
