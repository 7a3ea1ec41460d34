"""Several processes on one database, and processes that die."""

import signal
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from cofrinho import Cofrinho
from cofrinho.app.errors import AlreadyDone
from cofrinho.app.features.archive.checking import check
from tests.adapters.storage import children
from tests.adapters.storage.calls import proposing, statement
from tests.adapters.storage.databases import contents, is_sqlite
from tests.support import TODAY, amount


@pytest.fixture
def at_once(processes):
    def run(work, database, *each):
        with processes.Manager() as manager, ProcessPoolExecutor(len(each), processes) as pool:
            together = manager.Barrier(len(each))
            return [job.result(120) for job in [pool.submit(work, database, together, *own) for own in each]]

    return run


@pytest.fixture
def killed(processes):
    def run(*arguments):
        child = processes.Process(target=children.killed_at, args=arguments)
        child.start()
        child.join(120)
        assert child.exitcode in (0, -signal.SIGKILL)
        return child.exitcode != 0

    return run


def test_a_yes_sent_to_two_processes_at_once_writes_once(furnished, at_once):
    model = proposing("recordExpense", {"amount": 45.9, "description": "Táxi"})
    with Cofrinho.open(furnished, today=TODAY, model=model) as casa:
        casa.ask_sync("gastei 45,90 no táxi", member="Ana", chat_id="c")
        replies = at_once(children.say_yes, furnished, (), ())
        assert casa.call("spending", {"search": "táxi"})["count"] == 1
        assert casa.pending("c", member="Ana") == ()
    assert replies.count(AlreadyDone().message) == 1


def test_four_processes_writing_at_once_lose_nothing(stored, furnished, at_once):
    if not is_sqlite(furnished):  # a server set up this way must make no difference
        furnished += "%20-cdefault_transaction_isolation%3Dserializable"
    entries = len(stored.history(1000))
    at_once(children.write_many, furnished, *[(15,)] * 4)
    status = stored.call("budgetStatus", {"category": "Corrida"})
    assert (amount(status["expected"]), amount(status["actual"])) == ("60.00", "60.00")
    assert len(stored.history(1000)) == entries + 120
    check(stored._tenant)


def test_more_threads_than_connections_lose_nothing(stored):
    extra = {"category": "Corrida", "amount": 1, "once": True}
    with ThreadPoolExecutor(30) as pool:
        changes = set(pool.map(lambda _: stored.call("planExpense", extra)["change"], range(60)))
    assert len(changes) == 60
    assert amount(stored.call("budgetStatus", {"category": "Corrida"})["expected"]) == "60.00"


def test_processes_that_found_households_in_a_new_database_at_once_get_one_for_each_name(database, at_once):
    outcomes = at_once(children.found, database, ("Casa",), ("casa",), ("Praia",), ("Sítio",))
    assert sorted(outcomes) == ["conflict", "founded", "founded", "founded"]
    assert len(contents(database)["members"]) == 6


@pytest.mark.parametrize(
    ("method", "arguments", "options", "charges"),
    [
        ("call", ("recordExpense", {"amount": 4200, "description": "Quitanda", "installments": 420}), {}, 420),
        ("import_statement", (statement(1100),), {"name": "extrato.csv"}, 1100),
    ],
    ids=["a write", "an import"],
)
@pytest.mark.slow
def test_a_process_killed_at_any_step_that_stores_leaves_nothing_and_a_rerun_stores_all(
    stored, furnished, killed, method, arguments, options, charges
):
    before, kills, hot_journals = contents(furnished), 0, 0
    while killed(kills, furnished, method, arguments, options):
        kills += 1
        hot_journals += Path(f"{furnished}-journal").exists()
        Cofrinho.open(furnished).close()
        assert contents(furnished) == before

    assert kills >= 4
    assert hot_journals or not is_sqlite(furnished)
    assert stored.call("spending", {"search": "quitanda", "until": "2070-01-01"})["count"] == charges
    check(stored._tenant)
