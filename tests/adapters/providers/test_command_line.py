"""A provider as the couple meets it."""

import json

import pytest

from cofrinho.adapters.cli.program import run
from tests.adapters.providers.server import HANG, serving
from tests.adapters.providers.support import KEY, refusal
from tests.adapters.providers.wire import Call, Says, calls
from tests.support import TODAY


@pytest.fixture
def ask(provider, server, empty_db, monkeypatch, capsys):
    """`cofrinho ask`, in this process: its exit status, what it printed and what it complained of."""
    monkeypatch.setenv("COFRINHO_API_KEY", KEY)

    def ask(text, *flags, at=server):
        settings = ["--db", empty_db, "--today", str(TODAY), "--model", f"{provider}:m", "--base-url", f"{at.url}/v1"]
        return run([*settings, *flags, "ask", text, "--as", "Ana"]), *capsys.readouterr()

    return ask


def test_each_failure_has_its_own_message_and_leaves_the_conversation_as_it_was(ask, server):
    server.will(calls(Call("recordExpense", json.dumps({"amount": 45, "description": "uber"}))))
    assert ask("gastei 45 no uber")[0] == 0

    with serving() as silent:
        silent.will(HANG)
        failed = {"não respondeu": ask("PERDIDA", "--timeout", "0.1", at=silent)}
    failed["Não consegui falar"] = ask("PERDIDA", at=silent)
    for words, status in {"chave": 401, "crédito": 402, "não tem o modelo": 404, "limite": 429}.items():
        server.will(calls(Call("spending")), refusal(status, f"model {KEY}", {"Retry-After": "60"}))
        failed[words] = ask("PERDIDA")

    for words, (status, printed, complaint) in failed.items():
        assert (status, printed) == (1, "")
        assert [each for each in failed if each in " ".join(complaint.split())] == [words]
        assert KEY not in complaint
    assert "R$ 45,00" in ask("sim")[1]
    server.will(Says("De nada."))
    assert ask("e agora?")[:2] == (0, "De nada.\n")
    said = [line[1] for line in server.seen[-1].transcript if line[0] == "user"]
    assert said == ["gastei 45 no uber", "sim", "e agora?"]


def test_a_new_process_answers_and_then_fails_with_no_traceback(cli, server, empty_db):
    server.will(calls(Call("spending")), Says("Foram R$ 0,00."), refusal(401, KEY))
    settings = {"COFRINHO_MODEL": "openrouter:a/b:free", "COFRINHO_BASE_URL": server.url, "OPENROUTER_API_KEY": KEY}

    answered, failed = (cli("ask", "quanto gastamos?", db=empty_db, **settings) for _ in range(2))

    assert (answered.returncode, answered.stdout, answered.stderr) == (0, "Foram R$ 0,00.\n", "")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "recusou a chave" in failed.stderr
    assert "Traceback" not in failed.stderr


@pytest.mark.parametrize("provider", ["openrouter"])
def test_a_missing_key_is_refused_before_anything_is_sent(ask, server, monkeypatch):
    monkeypatch.delenv("COFRINHO_API_KEY")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    status, _, complaint = ask("oi")
    assert (status, server.seen) == (2, [])
    assert "OPENROUTER_API_KEY" in complaint
