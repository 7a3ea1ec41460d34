"""`import`, `export` and `restore`, as they are typed."""

import io
import json

import pytest

from cofrinho import Cofrinho
from cofrinho.adapters.cli import statements
from cofrinho.adapters.cli.program import run
from tests.adapters.statements.files import SAMPLES, account, spent

BILL = str(SAMPLES / "Nubank_2026-08-10.csv")


def test_without_a_terminal_it_previews_and_needs_yes(empty, empty_db, capsys):
    assert run(["--db", empty_db, "import", BILL]) == 2
    shown = capsys.readouterr()
    assert "Gastos, menos estornos: R$ 3.928,81" in shown.out
    assert "--yes" in shown.err
    assert empty.history() == []


@pytest.mark.parametrize(("answer", "total"), [("sim\n", "3928.81"), ("\n", "0.00")])
def test_in_a_terminal_it_asks(empty, empty_db, monkeypatch, answer, total):
    monkeypatch.setattr(statements, "in_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert run(["--db", empty_db, "import", BILL]) == 0
    assert spent(empty, "2026-07") == total


def test_a_dry_run_prints_a_json_line_for_each_file_and_stores_nothing(empty, empty_db, capsys):
    assert run(["--db", empty_db, "import", BILL, str(SAMPLES / "conta.ofx"), "--dry-run", "--yes", "--json"]) == 0
    bill, _ = map(json.loads, capsys.readouterr().out.splitlines())
    assert (bill["file"], bill["change"], empty.history()) == (BILL, None, [])
    assert bill["entries"][0] == {
        "id": None,
        "date": "2026-07-03",
        "description": "Loja de Móveis",
        "amount": -289,
        "currency": "BRL",
        "kind": "expense",
        "status": "new",
        "category": "Casa",
        "installment": [3, 10],
    }


def test_a_refused_file_is_named_and_the_others_go_on(empty, empty_db, capsys):
    assert run(["--db", empty_db, "import", "falta.csv", BILL, "--yes"]) == 2
    shown = capsys.readouterr()
    assert shown.err.startswith("falta.csv: ")
    assert empty.history()[0]["id"] in shown.out


def test_a_long_import_shows_progress_apart_from_its_result(empty_db, tmp_path, capsys):
    (file := tmp_path / "longo.csv").write_bytes(account(*["01/07/2026;Salário;1,00;"] * 5000))
    assert run(["--db", empty_db, "import", str(file), "--yes", "--json"]) == 0
    shown = capsys.readouterr()
    assert json.loads(shown.out)["totals"]["new"] == 5000
    assert shown.err.splitlines() == [f"Importando… {share}%" for share in (0, 40, 80, 100)]


def test_what_export_prints_restore_reads(sample_db, tmp_path, capsysbinary):
    assert run(["--db", sample_db, "export", "--format", "json"]) == 0
    (file := tmp_path / "casa.json").write_bytes(capsysbinary.readouterr().out)
    assert run(["--db", str(tmp_path / "nova.db"), "restore", str(file)]) == 0
    capsysbinary.readouterr()
    assert run(["--db", str(tmp_path / "nova.db"), "export"]) == 0
    assert capsysbinary.readouterr().out == file.read_bytes()
    assert run(["--db", sample_db, "export", "--format", "xml"]) == 2


def test_the_restore_command_never_adds_a_second_household(casa, tmp_path, capsys):
    with (tmp_path / "casa.json").open("wb") as out:
        casa.export(out)
    Cofrinho.create(other := str(tmp_path / "outra.db"), name="Outra").close()
    assert run(["--db", other, "restore", str(tmp_path / "casa.json")]) == 2
    assert "Já existe uma casa" in capsys.readouterr().err
