"""A reading that is only the likeliest is asked about, and a yes carries it out."""

import pytest

from cofrinho.adapters.models.offline import choosing

QUESTION = "quanto a gente gastou com mercado em julho?"


@pytest.fixture(autouse=True)
def never_quite_sure(monkeypatch):
    monkeypatch.setattr(choosing, "_SAFE", 1.1)


def test_nothing_runs_until_they_say_that_it_is_what_they_meant(talk):
    asked = talk(QUESTION)
    assert (asked.tool_calls, asked.pending) == ((), ())
    assert 'O que você quer é "Quanto foi gasto"?' in asked.reply.content
    [call] = talk("sim").tool_calls
    assert (call.name, call.args) == ("spending", {"month": "2026-07", "category": "Mercado"})


def test_that_yes_only_proposes_a_change(talk, casa):
    before = casa.call("spending", {})
    [call] = talk("hoje de manhã eu gastei 45 no uber", "sim").pending
    assert (call.name, call.args["amount"]) == ("recordExpense", 45)
    assert casa.call("spending", {}) == before


def test_a_no_or_another_message_drops_it(talk):
    assert talk(QUESTION, "não").reply.content == "Nada foi salvo. Pode dizer de outro jeito?"
    assert [call.name for call in talk(QUESTION, "quem deve?").tool_calls] == ["settlement"]


def test_no_second_yes_is_asked_for_while_a_call_waits(talk):
    answer = talk("uber 45", QUESTION)
    assert [call.name for call in answer.tool_calls] == ["spending"]
    assert "Não sei se entendi" not in answer.reply.content
