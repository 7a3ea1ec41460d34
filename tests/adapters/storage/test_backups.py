"""Backups, exports that can be trusted, and the ways back from them."""

import io
import json
import os
import shutil
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest

from cofrinho import Cofrinho, CofrinhoError
from cofrinho.adapters.cli import daily
from cofrinho.adapters.cli.archive import back_up_today
from cofrinho.adapters.storage.backups import Backups
from cofrinho.adapters.storage.sql.errors import Gone, NewerFormat
from cofrinho.app.settings import Settings
from tests.adapters.cli.conftest import run  # noqa: F401
from tests.adapters.storage.databases import contents, sql
from tests.adapters.web.visiting import running
from tests.support import ROOT, TODAY, eventually

# ruff: noqa: F811
EDIT = "UPDATE expenses SET description = 'Outra' WHERE description = 'Carrefour'"
SPAN = {"month": "2026-06", "toMonth": "2027-06"}


def copies(tmp_path):
    return sorted((tmp_path / "backups").iterdir())


def data(database):
    return contents(database) | {"backups": []}


def spending(database):
    with Cofrinho.open(database, today=TODAY) as casa:
        return casa.call("spending", SPAN)


def backup_notices(database, days_on=0):
    with Cofrinho.open(database, today=TODAY + timedelta(days_on)) as casa:
        return [each["text"] for each in casa.call("notices")["notices"] if each["kind"] == "backup"]


def test_a_backup_is_a_private_copy_that_restores_everything(furnished, run, tmp_path, monkeypatch):
    monkeypatch.setenv("COFRINHO_BACKUPS", str(tmp_path / "backups"))
    run("token", "Ana", db=furnished)
    made = run("backup", db=furnished)
    (copy,) = copies(tmp_path)
    assert (made.status, str(copy) in made.out, stat.S_IMODE(copy.stat().st_mode)) == (0, True, 0o600)
    assert data(copy) == data(furnished)
    before = copy.read_bytes()
    assert run("households", "--delete", "casa", "--yes", db=furnished).status == 0
    assert run("restore", str(copy), db=furnished).status == 0
    assert (data(furnished), copy.read_bytes()) == (data(copy), before)
    assert contents(furnished)["tokens"]


def test_a_backup_leaves_out_a_write_that_is_under_way(casa, sample_db, tmp_path):
    before = data(sample_db)
    with casa._tenant.writing() as uow:
        uow.log("test", "Feito.")
        casa._tenant.store.copy_to(tmp_path / "copy.db")
    assert data(tmp_path / "copy.db") == before != data(sample_db)


def test_a_backup_of_an_earlier_format_restores_and_stays_as_it_was(run, tmp_path):
    old = shutil.copy(ROOT / "tests/compatibility/format-1/casa.db", tmp_path / "old.bak")
    before = old.read_bytes()
    assert run("restore", str(old), db=tmp_path / "new.db").status == 0
    assert (old.read_bytes(), run("check", db=tmp_path / "new.db").status) == (before, 0)


def test_the_set_is_bounded_and_spares_other_files(empty_db, tmp_path):
    (tmp_path / "backups").mkdir()
    others = {"notas.txt", "empty-2-2026-01-01-000000.db", "empty-2031-01-01-000000.db"}
    ours = (f"empty-{TODAY - timedelta(back)}-{hour}0000.db" for back in range(1, 500) for hour in (10, 11))
    for name in (*others, *ours):
        (tmp_path / "backups" / name).touch()
    made = Backups(empty_db, today=TODAY).make()
    months = [f"2025-{month:02}-01" for month in range(9, 13)] + [f"2026-{month:02}-01" for month in range(1, 9)]
    firsts = {f"empty-{day}-100000.db" for day in (*months, *(f"2026-08-0{day}" for day in range(4, 10)))}
    assert {each.name for each in copies(tmp_path)} == {*others, *firsts, "empty-2026-08-09-110000.db", made.name}


def test_a_faulty_copy_is_set_aside_and_becomes_a_notice(sample_db, run, tmp_path):
    sound = Backups(sample_db, today=TODAY - timedelta(1)).make()
    sql(sample_db, EDIT)
    failed = run("backup", db=sample_db)
    assert (failed.status, "não está como o histórico o deixou" in failed.err) == (1, True)
    assert copies(tmp_path) == [sound, tmp_path / "backups/sample-com-falhas.db"]
    assert "falhou" in backup_notices(sample_db)[0]
    assert run("restore", str(copies(tmp_path)[1]), db=tmp_path / "new.db").status == 2
    assert run("restore", "--force", str(copies(tmp_path)[1]), db=tmp_path / "new.db").status == 0


def test_a_failed_or_stale_backup_is_a_notice_until_the_next_is_made(empty_db, run, tmp_path):
    assert backup_notices(empty_db, 400) == []
    (tmp_path / "backups").touch()
    assert run("backup", db=empty_db).status == 1
    assert len(backup_notices(empty_db)) == 1
    (tmp_path / "backups").unlink()
    assert run("backup", db=empty_db).status == 0
    assert backup_notices(empty_db, 3) == []
    assert "10/08/2026" in backup_notices(empty_db, 4)[0]


def test_serve_makes_one_a_day(empty_db, tmp_path):
    with running("serve", "--port", "0", db=empty_db):
        eventually(Backups(empty_db).latest)
    (made,) = copies(tmp_path)
    back_up_today(Settings(db=empty_db, today=str(TODAY)))
    back_up_today(Settings(db=empty_db, today="2026-08-11", daily_backups=False))
    assert copies(tmp_path) == [made]
    back_up_today(Settings(db=empty_db, today="2026-08-11"))
    assert len(copies(tmp_path)) == 2


def test_a_daily_job_runs_once_a_day_and_again_after_a_failure(monkeypatch, caplog):
    days, ran, finished = iter([1, 1, 1, 2]), [], threading.Event()
    monkeypatch.setattr(daily, "_PAUSE_SECONDS", 0.001)
    monkeypatch.setattr(daily, "_today", lambda: next(days, None) or finished.set() or 2)

    def flaky(_):
        ran.append("flaky")
        if len(ran) == 1:
            raise ValueError("R$ 45,90")

    with daily.running_daily(Settings(), [flaky, lambda _: ran.append("steady")]):
        assert finished.wait(30)
    assert ran == ["flaky", "steady", "flaky", "flaky", "steady"]
    assert ("flaky" in caplog.text, "45,90" in caplog.text) == (True, False)


@pytest.mark.parametrize("lose", [os.unlink, lambda file: os.truncate(file, 5000)], ids=["gone", "cut"])
def test_a_lost_database_offers_the_latest_backup_and_costs_no_export(sample_db, run, tmp_path, lose):
    Backups(sample_db, today=TODAY - timedelta(1)).make()
    latest, file = Backups(sample_db, today=TODAY).make(), tmp_path / "casa.json"
    assert run("export", "--output", str(file), db=sample_db).status == 0
    before = file.read_bytes()
    lose(sample_db)
    for command in (["export", "--output", str(file)], ["backup"], ["report"]):
        refused = run(*command, db=sample_db)
        assert (refused.status > 0, f'cofrinho restore "{latest}"' in refused.err) == (True, True)
    assert (file.read_bytes(), len(copies(tmp_path))) == (before, 2)


def test_an_export_that_fails_halfway_leaves_the_earlier_file(sample_db, run, tmp_path):
    (file := tmp_path / "casa.json").write_text("antes")
    sql(sample_db, "DROP TABLE rules")
    assert run("export", "--output", str(file), db=sample_db).status == 1
    assert (file.read_text(), {each.name for each in tmp_path.iterdir()}) == ("antes", {"casa.json", "sample.db"})


@pytest.mark.parametrize("command", ["export", "backup"])
def test_an_output_that_cannot_or_must_not_be_written_is_named(sample_db, run, tmp_path, command):
    before = data(sample_db)
    os.mkfifo(tmp_path / "pipe")
    for output in (sample_db, tmp_path, tmp_path / "pipe", Path(sample_db) / "x"):
        refused = run(command, "--output", str(output), db=sample_db)
        assert (refused.status > 0, str(output) in refused.err) == (True, True)
    assert (data(sample_db), backup_notices(sample_db)) == (before, [])


@pytest.mark.parametrize(
    ("damage", "listed"),
    [
        ([EDIT], "não está como o histórico o deixou"),
        (["UPDATE expenses SET amount = 'muito' WHERE number = 2"], "voltou como o histórico o tinha"),
        (["UPDATE expenses SET day = x'00ff' WHERE number = 2"], "voltou como o histórico o tinha"),
        (["DELETE FROM cards"], "de cards faltava"),
        (["UPDATE expenses SET payer_id = 'ninguem' WHERE number = 1"], "Ficou sem essa ligação"),
        (["UPDATE change_parts SET edits = '{'"], "entrada ilegível"),
        (["DELETE FROM changes"], "Ficou de fora"),
        (["DELETE FROM change_parts", "UPDATE rates SET day = 'ontem'"], "ficou de fora"),
    ],
)
def test_an_export_with_faults_says_so_and_restores_only_by_force(sample_db, run, tmp_path, damage, listed):
    file, new, before = str(tmp_path / "casa.json"), tmp_path / "new.db", spending(sample_db)["total"]
    sql(sample_db, *damage)
    exported = run("export", "--output", file, db=sample_db)
    assert (exported.status, "restore --force" in exported.err) == (1, True)
    refused = run("restore", file, db=new)
    assert (refused.status, "--force" in refused.err) == (2, True)
    forced = run("restore", file, "--force", db=new)
    assert (forced.status, listed in forced.out, spending(new)["total"]) == (0, True, before)


def test_an_export_restores_however_it_was_saved_unless_its_accents_were_changed(casa):
    casa.export(out := io.BytesIO())
    text = out.getvalue().decode()
    for saved in (
        text.encode("utf-16"),
        text.encode("utf-8-sig"),
        json.dumps(json.loads(text), sort_keys=True).encode(),
    ):
        with Cofrinho.restore(":memory:", saved, today=TODAY) as twin:
            assert twin.call("spending", SPAN) == casa.call("spending", SPAN)
    with pytest.raises(CofrinhoError, match="PowerShell"):
        Cofrinho.restore(":memory:", out.getvalue().decode("cp850").encode("utf-16"))


def test_an_export_restores_from_a_pipe(sample_db, cli, tmp_path):
    piped = cli("restore", "/dev/stdin", db=tmp_path / "new.db", stdin=cli("export", db=sample_db).stdout)
    assert (piped.returncode, spending(tmp_path / "new.db")) == (0, spending(sample_db))


def test_a_paused_export_holds_up_nobody_and_sees_one_instant(stored):
    class Pausing(io.BytesIO):
        def write(self, chunk):
            if not self.tell():
                pool.submit(stored.call, "recordExpense", {"amount": 5, "description": "No meio"}).result(20)
            return super().write(chunk)

    with ThreadPoolExecutor(1) as pool:
        stored.export(out := Pausing())
    assert (b"No meio" in out.getvalue(), stored.call("listExpenses", {"search": "No meio"})["count"]) == (False, 1)


@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile], ids=["moved", "overwritten"])
def test_a_file_replaced_while_open_is_the_one_that_answers_and_is_written(casa, sample_db, tmp_path, put):
    other = shutil.copy(sample_db, tmp_path / "other.db")
    with Cofrinho.open(other, today=TODAY) as twin:  # the same count of writes, which is all that SQLite compares
        twin.call("recordExpense", {"amount": 7, "description": "Pão"})
    casa.call("recordExpense", {"amount": 5, "description": "Pão"})
    assert casa.call("spending", {"search": "Pão"})["total"]["amount"] == 5
    put(other, sample_db)
    casa.call("recordExpense", {"amount": 1, "description": "Pão"})
    assert casa.call("spending", {"search": "Pão"})["total"]["amount"] == 8
    assert sql(sample_db, "SELECT sum(amount) FROM expenses WHERE description = 'Pão'") == [(800,)]


def test_a_file_that_vanishes_or_turns_newer_while_open_is_refused(casa, sample_db, tmp_path):
    casa.call("spending")
    away = shutil.move(sample_db, tmp_path / "away.db")
    with pytest.raises(Gone):
        casa.call("spending")
    sql(away, "UPDATE cofrinho_format SET version_num = '99'")
    shutil.move(away, sample_db)
    with pytest.raises(NewerFormat):
        casa.call("spending")
