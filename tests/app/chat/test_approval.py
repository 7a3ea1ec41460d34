import json

import pytest

from cofrinho import CofrinhoError, Tool
from cofrinho.testing import call_tool, call_tools, say

ANA = {"member": "Ana", "chat_id": "c"}


def spend(amount, description="Táxi", **more):
    return call_tool("recordExpense", {"amount": amount, "description": description, **more})


def spent_today(casa):
    return sorted(each["amount"]["amount"] for each in casa.call("listExpenses", {"since": "2026-08-10"})["expenses"])


def test_a_write_waits_with_complete_arguments_and_our_summary(scripted):
    casa, _ = scripted(spend(45.9, card="nubank"))
    answer = casa.ask_sync("gastei 45,90 de táxi no nubank", **ANA)
    assert answer.pending[0].args == {
        "amount": 45.9,
        "description": "Táxi",
        "category": "Transporte",
        "date": "2026-08-10",
        "paidBy": "Gabriel",
        "card": "Nubank",
        "method": "credit",
    }
    assert "R$ 45,90" in answer.reply.content
    assert spent_today(casa) == []


def test_a_yes_after_a_restart_runs_the_call_once_and_asks_no_model(scripted):
    scripted(spend(45))[0].ask_sync("gastei 45", **ANA)
    casa, model = scripted()
    first, second = casa.ask_sync("sim", **ANA), casa.ask_sync("sim", **ANA)
    assert (len(first.tool_calls), first.pending, second.tool_calls) == (1, (), ())
    assert (spent_today(casa), model.requests) == ([45], [])
    assert (casa.history(1)[0]["member"], casa.history(1)[0]["via"]) == ("Ana", "python/chat")


@pytest.mark.parametrize("other", [{"member": "Gabriel"}, {"member": None}, {"chat_id": "outra"}])
def test_a_yes_from_anybody_or_anywhere_else_runs_nothing(scripted, other):
    casa, _ = scripted(spend(45))
    casa.ask_sync("gastei 45", **ANA)
    casa.ask_sync("sim", **ANA | other)
    assert (spent_today(casa), len(casa.pending("c", member="Ana"))) == ([], 1)


def test_three_quick_expenses_need_one_yes(scripted):
    casa, _ = scripted(spend(10), call_tools(spend(20, "Café"), spend(30, "Pão")))
    casa.ask_sync("gastei 10", **ANA)
    assert len(casa.ask_sync("e 20 no café e 30 no pão", **ANA).pending) == 3
    casa.ask_sync("sim", **ANA)
    assert spent_today(casa) == [10, 20, 30]


@pytest.mark.parametrize(
    ("words", "call", "expected"),
    [
        ("opa, o táxi foi 54", spend(54), [54, 20]),
        ("foi 54", spend(54, replaces=1), [54, 20]),
        ("foi 54", spend(54), [54, 20]),
        ("não, foi no outro dia", spend(45, date="2026-08-08"), [45, 20]),
        ("opa, esqueci: 30 de pão", spend(30, "Pão"), [45, 20, 30]),
        ("táxi 30", spend(30), [45, 20, 30]),
        ("gastei 45", spend(45), [45, 20]),
        ("mais um táxi de 45", spend(45), [45, 20, 45]),
        ("não esquece dos 45", spend(45, replaces=0), [45, 20, 45]),
    ],
)
def test_a_correction_replaces_the_call_that_it_corrects(scripted, words, call, expected):
    casa, _ = scripted(call_tools(spend(45), spend(20, "Café")), call)
    casa.ask_sync("45 de táxi e 20 de café", **ANA)
    assert [waiting.args["amount"] for waiting in casa.ask_sync(words, **ANA).pending] == expected


def test_a_no_drops_what_waits_and_says_so(scripted):
    casa, _ = scripted(spend(45))
    casa.ask_sync("gastei 45", **ANA)
    assert "descartei" in casa.ask_sync("não", **ANA).reply.content
    casa.ask_sync("sim", **ANA)
    assert spent_today(casa) == []


def test_an_hours_silence_drops_what_waits_and_the_next_reply_says_so(scripted, clock):
    casa, _ = scripted(spend(45), say("Oi."))
    casa.ask_sync("gastei 45", **ANA)
    clock.advance(minutes=59)
    between = casa.ask_sync("oi", **ANA)
    assert (len(between.pending), "R$ 45,00" in between.reply.content) == (1, True)
    clock.advance(hours=1)
    assert "uma hora" in casa.ask_sync("sim", **ANA).reply.content
    assert (spent_today(casa), casa.pending("c", member="Ana")) == ([], ())


def test_a_write_that_would_be_refused_is_never_proposed(scripted):
    casa, _ = scripted(spend(45, card="Bradesco"), say("Qual cartão?"))
    answer = casa.ask_sync("gastei 45 no bradesco", **ANA)
    assert (answer.pending, answer.tool_calls[0].result["error"]["code"]) == ((), "not_found")


def test_a_call_that_fails_at_the_yes_says_why_and_the_others_still_run(scripted):
    casa, _ = scripted(call_tools(call_tool("addMember", {"name": "Bia"}), spend(45)))
    casa.ask_sync("inclui a Bia e anota 45", **ANA)
    casa.call("addMember", {"name": "Bia"})
    answer = casa.ask_sync("sim", **ANA)
    assert "Já existe" in answer.reply.content
    assert (spent_today(casa), answer.pending) == ([45], ())


def test_a_proposal_like_the_partners_recent_expense_says_so(scripted):
    casa, _ = scripted(spend(77.7, "Feira"))
    casa.call("recordExpense", {"amount": 77.7, "description": "Hortifruti"}, member="Gabriel")
    assert "Gabriel já registrou Hortifruti" in casa.ask_sync("77,70 na feira", **ANA).reply.content


def test_a_button_approves_only_the_calls_that_it_showed(scripted):
    casa, _ = scripted(spend(45), spend(900, "TV"))
    shown = [call.id for call in casa.ask_sync("gastei 45", **ANA).pending]
    casa.ask_sync("e 900 na tv", **ANA)
    with pytest.raises(CofrinhoError, match="mudou"):
        casa.ask_sync("sim", shown=shown, **ANA)
    assert spent_today(casa) == []


def test_a_redelivered_message_gets_the_same_reply_and_changes_nothing(scripted):
    casa, _ = scripted(spend(45), spend(9, "Café"))
    first, again = (casa.ask_sync("gastei 45", message_id="1", **ANA) for _ in range(2))
    assert (again.reply, again.pending) == (first.reply, first.pending)
    casa.ask_sync("sim", message_id="2", **ANA)
    casa.ask_sync("gastei 9", message_id="3", **ANA)
    casa.ask_sync("sim", message_id="2", **ANA)
    assert spent_today(casa) == [45]


def test_an_allowed_write_is_not_doubled_when_its_turn_broke_off(scripted):
    script = (spend(45), RuntimeError(), spend(45), say("Já estava."))
    casa, _ = scripted(*script, permissions={"recordExpense": "allow"})
    with pytest.raises(RuntimeError):
        casa.ask_sync("gastei 45", message_id="1", **ANA)
    casa.ask_sync("gastei 45", message_id="1", **ANA)
    assert spent_today(casa) == [45]


def test_a_hosts_tool_under_ask_runs_once_after_the_yes(scripted):
    opened = []

    def read(name: str) -> str:
        opened.append(name)
        return "conteúdo"

    casa, _ = scripted(call_tool("read", {"name": "a"}), tools=[Tool.from_function(read)], permissions={"read": "ask"})
    casa.ask_sync("lê o a", **ANA)
    assert opened == []
    assert "conteúdo" in casa.ask_sync("sim", **ANA).reply.content
    casa.ask_sync("sim", **ANA)
    assert opened == ["a"]


def test_a_tool_denied_since_the_proposal_is_refused_at_the_yes_and_in_call(scripted, tmp_path):
    scripted(spend(45))[0].ask_sync("gastei 45", **ANA)
    (tmp_path / "rules.json").write_text(json.dumps({"recordExpense": "deny"}))
    casa, _ = scripted(permissions=tmp_path / "rules.json")
    assert casa.ask_sync("sim", **ANA).tool_calls[0].result["error"]["code"] == "denied"
    with pytest.raises(CofrinhoError) as refused:
        casa.call("recordExpense", {"amount": 1, "description": "x"})
    assert (refused.value.code, spent_today(casa)) == ("denied", [])


@pytest.mark.parametrize("content", ['{"recordExpens": "deny"}', '{"undo": "never"}', '{"undo": []}', "[]", "{"])
def test_a_wrong_permissions_file_is_an_error(scripted, tmp_path, content):
    (tmp_path / "rules.json").write_text(content)
    with pytest.raises(CofrinhoError):
        scripted(permissions=tmp_path / "rules.json")


def test_an_allowed_write_is_reported_even_if_the_model_then_fails(scripted):
    casa, _ = scripted(spend(45), ConnectionError(), permissions={"recordExpense": "allow"})
    assert "R$ 45,00" in casa.ask_sync("gastei 45", **ANA).reply.content


def test_a_question_asked_with_an_entry_is_answered_beside_the_proposal(scripted):
    casa, _ = scripted(call_tool("budgetTotal"), spend(45))
    assert "R$ 5.770,00" in casa.ask_sync("qual o orçamento? e anota 45", **ANA).reply.content


def test_a_model_may_say_that_it_saved_only_once_that_is_true(scripted):
    casa, model = scripted(spend(45), *[say("Sim, já foi registrado.")] * 3)
    casa.ask_sync("gastei 45", **ANA)
    assert casa.ask_sync("salvou?", **ANA).grounding.outcome == "replaced"
    assert "replaces" in next(t for t in model.requests[-1].tools if t.name == "recordExpense").parameters["properties"]
    casa.ask_sync("sim", **ANA)
    assert casa.ask_sync("salvou?", **ANA).grounding.outcome == "passed"


def test_a_proposed_amount_is_no_evidence_once_refused(scripted):
    casa, _ = scripted(spend(999), *[say("Vocês gastaram R$ 999,00.")] * 2)
    casa.ask_sync("gastei algo", **ANA)
    casa.ask_sync("não", **ANA)
    assert casa.ask_sync("quanto?", **ANA).grounding.outcome == "replaced"


def test_a_yes_to_the_models_own_question_goes_to_the_model(scripted):
    casa, _ = scripted(say("Quer por categoria? 😊"), say("Aqui está."))
    casa.ask_sync("oi", **ANA)
    assert casa.ask_sync("sim", **ANA).reply.content == "Aqui está."


def plan(category, value):
    return call_tool("planExpense", {"category": category, "amount": value, "month": "2026-01"})


def test_a_proposals_totals_count_the_entries_before_it(scripted):
    casa, _ = scripted(call_tools(plan("Aluguel", 2500), plan("Mercado", 1200)))
    casa.ask_sync("aluguel 2500 e mercado 1200 desde janeiro", **ANA)
    assert "R$ 3.700,00" in casa.pending("c", member="Ana")[1].summary


def test_one_yes_is_one_undo_and_an_id_undoes_one_entry(scripted):
    casa, _ = scripted(call_tools(spend(30), spend(120), spend(18)), call_tool("undo"))
    before = casa.call("spending")["count"]
    casa.ask_sync("30, 120 e 18", **ANA)
    middle = casa.ask_sync("sim", **ANA).tool_calls[1].result["change"]
    casa.call("undo", {"change": middle})
    assert casa.call("spending")["count"] == before + 2
    proposal = casa.ask_sync("desfaz", **ANA).reply.content
    assert all(figure in proposal for figure in ("R$ 30,00", "R$ 18,00"))
    casa.ask_sync("sim", **ANA)
    assert casa.call("spending")["count"] == before
