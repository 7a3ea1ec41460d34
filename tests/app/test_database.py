"""Many households on one pool."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cofrinho import Cofrinho, CofrinhoError, Database
from tests.postgres import fresh_database, limited_to, running_pgbouncer
from tests.support import MEMBERS, TODAY, fill

UBER = {"amount": 45, "description": "Uber"}


def total(casa):
    return casa.call("spending")["total"]["amount"]


def test_households_are_listed_opened_and_erased_apart(database):
    with Database(database) as houses:
        with houses.create("Zé e Bia", members=MEMBERS, today=TODAY) as gone:
            fill(gone)
            gone.ask_sync("gastei 45 no uber", member="Ana")
        kept = houses.create("Água Rasa")
        kept.call("recordExpense", UBER)
        assert houses.households() == ["Água Rasa", "Zé e Bia"]

        houses.delete("ze e bia")

        assert (houses.households(), total(houses.open(kept.id)), total(houses.open())) == (["Água Rasa"], 45, 45)
        for refused in (lambda: total(gone), lambda: houses.open("Zé e Bia"), lambda: houses.delete("Zé e Bia")):
            with pytest.raises(CofrinhoError, match="Não há uma casa"):
                refused()
    if "://" not in database:
        assert b"Carrefour" not in Path(database).read_bytes()


def test_deleting_needs_a_name_even_when_there_is_one_household():
    with Database(":memory:") as houses:
        houses.create()
        with pytest.raises(CofrinhoError):
            houses.delete(None)
        assert houses.households() == ["Casa"]


@pytest.mark.parametrize("pool", [0, -1, "10", True])
def test_a_pool_is_a_count(pool):
    with pytest.raises(CofrinhoError, match="pool"):
        Database(":memory:", pool=pool)


def busy(url, pool):
    """Writes in many households at once, and gives their totals."""

    async def work(casa, number):
        await casa.acall("recordExpense", UBER | {"amount": number})
        await casa.ask("quanto gastamos?")
        return (await casa.acall("spending"))["total"]["amount"]

    async def together(houses):
        return await asyncio.gather(*(work(houses.create(f"Casa {n}"), n) for n in range(1, 13)))

    with Database(url, pool=pool) as houses:
        return asyncio.run(together(houses))


def test_the_pool_is_never_exceeded(postgres_server):
    assert busy(limited_to(2, postgres_server), pool=2) == list(range(1, 13))


def test_a_server_with_no_connection_left_is_not_called_a_wrong_address(postgres_server):
    with pytest.raises(CofrinhoError, match="não aceita mais conexões"):
        Database(limited_to(0, postgres_server))


def test_schemas_stay_apart_behind_pgbouncer(postgres_server):
    with running_pgbouncer(postgres_server) as bouncer:
        one, other = (fresh_database(postgres_server).replace(postgres_server, bouncer) for _ in range(2))
        assert busy(one, pool=4) == list(range(1, 13))
        with Database(other) as houses:
            assert houses.households() == []
        with pytest.raises(CofrinhoError, match="PgBouncer"):
            Database(f"{bouncer}/postgres?options=-cwork_mem%3D8MB")


def test_the_command_lists_and_erases_only_when_told_twice(cli, empty_db):
    Cofrinho.create(empty_db, name="Praia").close()
    assert json.loads(cli("households", "--json", db=empty_db).stdout) == ["Casa", "Praia"]
    unconfirmed = cli("households", "--delete", "praia", db=empty_db, stdin="Praia\n")
    assert (unconfirmed.returncode, "--yes" in unconfirmed.stderr) == (2, True)
    assert cli("households", "--delete", "praia", "--yes", db=empty_db).returncode == 0
    with closing(sqlite3.connect(empty_db)) as connection:
        assert connection.execute("SELECT name FROM households").fetchall() == [("Casa",)]
