"""Years of writes, imports, syncs, undos, restores and kills, against a plain model. `make soak` plays more of them."""

import io
import os
import random
from collections import Counter
from contextlib import closing
from copy import deepcopy
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

import pytest

from cofrinho import Cofrinho, bootstrap
from cofrinho.adapters.storage.backups import Backups
from cofrinho.app.errors import AlreadyUndone, LaterChangeInTheWay
from cofrinho.app.features.archive.checking import check
from cofrinho.app.features.archive.restoring import restore_backup
from tests.adapters.feeds.conftest import pluggy  # noqa: F401
from tests.adapters.feeds.fakes import SECRET
from tests.adapters.storage.life.couple import NEW, SET_UP, Couple, call
from tests.adapters.storage.life.model import MEMBERS, Books
from tests.adapters.storage.life.writer import killed_writing
from tests.app.features.calls import on
from tests.postgres import fresh_database

YEARS, DEEDS, KILLS = (8, 1000, 500) if os.environ.get("SOAK") else (2, 80, 4)
"""On each store."""
SEED = int(os.environ.get("SEED", "1"))
START = date(2026, 1, 1)


def cents(money):
    return int(Decimal(str(money["amount"])) * 100)


class Life:
    def __init__(self, store, location, fake, processes, folder):
        self.store, self.location, self.processes, self.folder = store, location, processes, folder
        self.chance, self.books, self.seen = random.Random(SEED), Books(), Counter()
        self.aim = random.Random(SEED)  # its own, so that every store lives the same life
        self.couple = Couple(self.chance, self.books, fake, START)
        self.casa = Cofrinho.create(store, members=MEMBERS, today=START)
        for write in SET_UP:
            write(self.casa)
        self.connect()
        self.casa.sync()

    def connect(self):
        self.casa.connect_pluggy("Ana", client_id="client", secret=SECRET, items=["item"])

    def live(self, today, *, killed):
        self.couple.today, self.casa = today, on(self.casa, str(today))
        recent = [id for id, edits in self.books.before.items() if all(key[0] != "twin" for key in edits)][-5:]
        if recent and self.chance.random() < 0.15:
            self.undo(self.chance.choice(recent), killed)
        else:
            self.write(*self.couple.deed(), killed)

    def undo(self, change, killed):
        """Which ones are refused is `test_state_machine.py`'s matter. Here a refusal must change nothing."""
        try:
            self.write(call("undo", change=change), self.books.before[change], killed)
        except (AlreadyUndone, LaterChangeInTheWay):
            assert change != max(self.books.before)
        else:
            self.seen["undos"] += 1

    def write(self, write, facts, killed):
        change = (killed and self.kill(write)) or write(self.casa)["change"]
        self.books.apply(change, {("typed", change) if key == NEW else key: fact for key, fact in facts.items()})
        if killed:
            self.compare()

    def kill(self, write):
        """Gives the change if it was stored. One that was acknowledged must be, and any other wholly or not at all."""
        (before,) = self.casa.history(1)
        aim = {"step": self.aim.randrange(8), "delay": self.aim.choice([0, 0, self.aim.uniform(0, 0.004)])}
        acknowledged = killed_writing(self.processes, self.location, self.couple.today, write, **aim)
        self.seen["kills"] += 1
        self.seen["journals left"] += Path(f"{self.location}-journal").exists()
        with self.store.transaction(self.casa.id, write=True):
            pass  # a server may still be committing for the dead
        (latest,) = self.casa.history(1)
        if latest["id"] != before["id"]:
            self.seen["stored and acknowledged" if acknowledged else "stored, not acknowledged"] += 1
            return latest["id"]
        assert not acknowledged
        self.seen["not stored"] += 1
        self.compare()
        return None

    def copy(self, *, backup):
        """Gives the way back to this moment."""
        books, file, export = deepcopy(vars(self.books)), self.folder / "copy.db", io.BytesIO()
        if backup:
            Backups(self.location, today=self.couple.today).make(file)
        else:
            assert self.casa.export(export) == []

        def go_back():
            self.store.delete(self.casa.id)
            if backup:
                with closing(bootstrap.open_backup(str(file))) as copy:
                    restore_backup(copy, self.store, today=self.couple.today)
            else:
                self.casa = Cofrinho.restore(self.store, export.getvalue(), today=self.couple.today)
                self.connect()
            vars(self.books).update(books)
            self.seen["restores"] += 1
            self.compare()

        return go_back

    def compare(self):
        ask = self.casa.call
        spending = ask(
            "spending", {"since": str(START), "until": f"{START.year + YEARS + 1}-12-31", "groupBy": "member"}
        )
        owed = {each["to"]: cents(each["amount"]) for each in ask("settlement")["transfers"]}
        assert {
            "months": {each["month"]: cents(each["total"]) for each in spending["months"] if cents(each["total"])},
            "paid": {each["key"]: cents(each["total"]) for each in spending["groups"]},
            "accounts": {name: cents(ask("balances", {"account": name})["total"]) for name in ("Itaú", "Poupança")},
            "saved": cents(ask("goalStatus")["saved"]),
            "ahead": owed.get("Gabriel", 0) - owed.get("Ana", 0),
        } == self.books.figures(self.couple.today)


@pytest.mark.parametrize("kind", ["memory", "sqlite", "postgres"])
def test_the_money_is_the_models_through_a_long_life(kind, request, pluggy, processes, tmp_path):  # noqa: F811
    where = {"memory": ":memory:", "sqlite": str(tmp_path / "casa.db")}
    location, lasts = where.get(kind) or fresh_database(request.getfixturevalue("postgres_server")), kind != "memory"
    pluggy.PAGE, a_year = 500, DEEDS // YEARS
    del pluggy.accounts["cartao"]
    with closing(bootstrap.open_store(location, create=True)) as store:
        life = Life(store, location, pluggy, processes, tmp_path)
        for deed in range(1, DEEDS + 1):
            life.live(START + timedelta(1 + deed * 365 // a_year), killed=lasts and deed % (DEEDS // KILLS) == 0)
            if deed % 5 == 0:
                life.compare()
            if deed % a_year == a_year // 2:
                go_back = life.copy(backup=lasts and deed // a_year % 2 == 0)
            if deed % a_year == a_year // 2 + 6:
                go_back()
        check(life.casa._tenant)
    print(f"\n{kind}: {dict(life.seen)}")
    assert (life.seen["kills"], life.seen["restores"], life.seen["undos"] > 2) == (KILLS * lasts, YEARS, True)
