from pathlib import Path

import pytest


@pytest.mark.parametrize("command", [("ask", "oi"), ("call", "budgetTotal"), ("report",), ("history",), ("check",)])
def test_a_command_before_init_says_what_to_do_and_creates_nothing(run, tmp_path, command):
    refused = run(*command, db=tmp_path / "casa.db")
    assert (refused.status, refused.out, "cofrinho init" in refused.err) == (2, "", True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("report", "agosto"), 'O mês "agosto" não existe'),
        (("report", "--today", "10/08/2026"), "Use AAAA-MM-DD"),
        (("call", "setIncome", '{"member": "Ana", "amount": "muito"}'), "não é um número exato"),
        (("call", "setRate", '{"from": "EURO", "to": "BRL", "value": 6}'), 'a moeda "EURO"'),
        (("call", "addMember", '{"name": "Bia"}', "--as", "Zé"), "Opções: Gabriel, Ana"),
        (("repor",), "Não existe o comando 'repor'. Você quis dizer 'report'"),
        (("call",), "Falta informar"),
        (("ask", "quanto", "gastei"), "Ponha o texto entre aspas"),
        (("history", "--limt", "3"), "Não existe a opção: --limt"),
        (("history", "--limit", "0"), "O valor de '--limit' não é válido"),
        (("history", "--limit"), "precisa de um valor"),
        (("history", "--json=1"), "não leva valor"),
    ],
)
def test_refused_input_exits_2_with_its_cause_on_standard_error_and_changes_nothing(run, empty_db, arguments, cause):
    refused = run(*arguments, db=empty_db)
    assert (refused.status, refused.out) == (2, "")
    assert cause in refused.err
    assert run("history", "--json", db=empty_db).json == []


def test_an_error_never_passes_an_escape_to_the_terminal(run, empty_db):
    refused = run("call", "income", '{"member": "\\u001b[2J"}', db=empty_db)
    assert ("[2J" in refused.err, "\x1b" in refused.err) == (True, False)


def test_a_damaged_database_exits_1_with_no_traceback(cli, sample_db):
    path = Path(sample_db)
    path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 8192)
    failed = cli("report", db=sample_db)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert len(failed.stderr.splitlines()) == 1


def test_with_no_command_the_help_lists_them(run):
    shown = run()
    assert shown.status == 0
    assert {"init", "ask", "report"} <= set(shown.out.split())
