import os
import select
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from cofrinho import Cofrinho
from tests.support import TODAY


@pytest.fixture
def db(tmp_path):
    return tmp_path / "casa.db"


def test_init_creates_the_household_with_its_members_and_currency(run, db):
    assert run("init", "--currency", "eur", "--member", "João", "--member", "Bia", db=db).status == 0
    income = run("call", "income", db=db).json
    assert ([each["name"] for each in income["members"]], income["total"]["currency"]) == (["João", "Bia"], "EUR")


def test_the_next_steps_that_init_prints_work_as_printed(run, db):
    printed = run("init", "--member", "Ana D'Ávila", db=db).out
    for line in (line for line in printed.splitlines() if line.startswith("  cofrinho ")):
        assert run(*shlex.split(line)[1:], db=db).status == 0
    assert run("call", "income", db=db).json["total"]["amount"] == 6000
    assert run("call", "budgetTotal", db=db).json["expected"]["amount"] == 1200


def test_with_nobody_named_init_says_how_to_add_people(run, db):
    command = run("init", db=db).out.splitlines()[-1].partition("cofrinho ")[2]
    assert run(*shlex.split(command), db=db).json["args"]["name"] == "Ana"


@pytest.mark.parametrize("flags", [(), ("--member", "Bia"), ("--name", "casa")])
def test_a_second_init_changes_nothing(run, sample_db, flags):
    again = run("init", *flags, db=sample_db)
    assert (again.status, "nada foi alterado" in again.err) == (2, True)
    assert run("call", "budgetTotal", db=sample_db).json["expected"]["amount"] == 5770


def test_a_second_household_takes_a_name_and_then_each_command_says_which(run, sample_db):
    assert "--household 'Casa de praia'" in run("init", "--name", "Casa de praia", db=sample_db).out
    assert "--household" in run("call", "budgetTotal", db=sample_db).err
    totals = [run("call", "budgetTotal", "--household", name, db=sample_db).json for name in ("Casa", "Casa de praia")]
    assert [each["expected"]["amount"] for each in totals] == [5770, 0]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--currency", "reais"), "ISO 4217"),
        (("--member", "Ana", "--member", "ana"), "Já existe"),
        (("--name", ""), "caracteres"),
        (("--timezone", "Brasil"), "fuso horário"),
    ],
)
def test_a_refused_init_leaves_no_file(run, db, flags, cause):
    refused = run("init", *flags, db=db)
    assert (refused.status, cause in refused.err, db.exists()) == (2, True, False)


def answering(db, dialogue):
    """Runs `init` in a pseudo-terminal, typing each answer once its question is on the screen."""
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "cofrinho", "init", "--db", str(db), "--today", str(TODAY)]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        try:
            for question, answer in dialogue:
                screen = b""
                while question.encode() not in screen:
                    assert select.select([ours], [], [], 60)[0], screen.decode()
                    screen += os.read(ours, 1)
                os.write(ours, answer.encode())
            return process.wait(60)
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def test_in_a_terminal_init_asks_for_names_incomes_and_a_plan_and_asks_again_after_a_mistake(db):
    dialogue = [
        ("seu nome? ", "Gabriel\n"),
        ("com você? ", "gabriel\n"),
        ("Já existe", ""),
        ("com você? ", "Ana\n"),
        ("Gabriel recebe por mês? ", "8 mil\n"),
        ("Ana recebe por mês? ", "bastante\n"),
        ("Não entendi o valor", ""),
        ("Ana recebe por mês? ", "R$ 6.000,50\n"),
        ("Aluguel? ", "2.500\n"),
        ("Mercado? ", "0\n"),
        *((f"{category}? ", "\n") for category in ("Transporte", "Restaurante", "Saúde", "Lazer")),
        ("quanto ainda dá pra gastar?", ""),
    ]
    assert answering(db, dialogue) == 0
    with Cofrinho.open(db, today=TODAY) as casa:
        assert casa.call("income")["total"]["amount"] == 14000.5
        assert casa.call("budgetTotal")["expected"]["amount"] == 2500
        assert casa.history(1)[0]["via"] == "cli"


def test_giving_up_at_the_first_question_creates_nothing(db):
    assert answering(db, [("seu nome? ", "\x04"), ("Interrompido", "")]) == 1
    assert not Path(db).exists()
