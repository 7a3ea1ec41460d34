import json
from datetime import UTC, datetime, timedelta

from cofrinho import Money, Tool
from cofrinho.adapters.web.labels import FIELDS, HIDDEN_FIELDS
from cofrinho.adapters.web.pt_br import EXAMPLES, QUESTIONS
from cofrinho.app.tools import OPERATIONS
from cofrinho.testing import call_tool, call_tools, say
from tests.adapters.web.visiting import field, spend, text_of
from tests.support import amount


def send(client, text, **more):
    return client.post("/conversa", data={"text": text} | more)


def press(client, page, answer="sim"):
    return send(client, answer, shown=field(page, "shown"), _key=field(page, "_key"))


def recorded(casa):
    return casa.call("spending", {"search": "Patinete"})["count"]


def amounts_in(value):
    if isinstance(value, dict) and value.keys() == {"amount", "currency"}:
        yield str(Money.of(amount(value), value["currency"]))
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from amounts_in(each)


def test_under_an_answer_stands_every_amount_of_the_tools_that_it_came_from(visit, casa):
    goal = casa.call("listGoals")["goals"][0]["name"]
    calls = {"cardBill": {"card": "Nubank"}, "goalStatus": {"name": goal}, "feasibility": {"goal": goal}}
    calls |= {"whatIf": {"goal": goal, "monthlyChange": 500}}
    calls |= {name: {} for name in ("budgetTotal", "budgetStatus", "spending", "listExpenses", "upcomingBills")}
    calls |= {name: {} for name in ("installments", "income", "settlement", "listGoals", "projection")}
    client = visit(*(step for name, args in calls.items() for step in (call_tool(name, args), say("Veja."))))
    for name, args in calls.items():
        latest = (
            text_of(send(client, "e então?")).rpartition("Veja. Ver os números")[2].partition("Quem deve pra quem?")[0]
        )
        expected = set(amounts_in(casa.call(name, args)))
        assert expected
        assert {each for each in expected if each not in latest} == set(), name


def test_every_field_of_our_results_has_a_portuguese_label():
    results = (each.declaration.result for each in OPERATIONS if not each.declaration.writes)
    schemas = (result.model_json_schema(mode="serialization") for result in results)
    models = (model for schema in schemas for model in (schema, *schema.get("$defs", {}).values()))
    assert {name for model in models for name in model.get("properties", ())} - FIELDS.keys() - HIDDEN_FIELDS == set()


def test_whatever_a_hosts_tool_gives_is_shown_by_its_own_names(visit):
    def miles() -> dict:
        """The couple's air miles."""
        return {"wallet": {"amount": 1200, "currency": "MILHAS"}, "trips": [{"where": "Recife"}, {"legs": [1.5, None]}]}

    client = visit(call_tool("miles"), say("Veja."), tools=[Tool.from_function(miles)])
    assert "wallet › Valor 1200 wallet › currency MILHAS trips where legs Recife 1,5" in text_of(send(client, "milhas"))


def test_a_failed_call_and_a_proposal_are_no_sources(visit):
    page = send(visit(call_tools(call_tool("goalStatus", {"name": "Marte"}), spend(45))), "oi")
    assert "Ver os números" not in page.text
    assert text_of(page).count("Posso confirmar?") == 1


def test_confirmar_writes_once_however_often_it_is_pressed(visit, casa):
    client = visit(spend(45, "Patinete"))
    page = send(client, "gastei 45 no patinete")
    assert recorded(casa) == 0
    assert [text_of(press(client, page)).count("Pronto!") for _ in range(2)] == [1, 1]
    assert recorded(casa) == 1


def test_cancelar_drops_what_waits(visit, casa):
    client = visit(spend(45, "Patinete"))
    assert "descartei" in press(client, send(client, "gastei 45 no patinete"), "não").text
    assert (recorded(casa), casa.pending("web", member="Ana")) == (0, ())


def test_a_stale_button_decides_nothing_that_it_did_not_show(visit, casa):
    client = visit(spend(45, "Patinete"), spend(4500, "Patinete novo"))
    stale = send(client, "gastei 45 no patinete")
    fresh = send(client, "e também 4500 num patinete novo")
    assert [press(client, stale, answer).status_code for answer in ("sim", "não")] == [409, 409]
    assert send(client, "sim").status_code == 409
    assert recorded(casa) == 0
    press(client, fresh)
    assert recorded(casa) == 2


def test_a_button_left_for_an_hour_writes_nothing(visit, casa):
    now = [datetime(2026, 8, 10, 12, tzinfo=UTC)]
    client = visit(spend(45, "Patinete"), clock=lambda: now[0])
    page = send(client, "gastei 45 no patinete")
    now[0] += timedelta(hours=1)
    assert "mais de uma hora" in press(client, page).text
    assert recorded(casa) == 0


def test_a_message_sent_again_after_a_lost_answer_counts_once(visit, casa):
    client = visit(spend(45, "Patinete"), say("Mais algo?"), say("Olá."), permissions={"recordExpense": "allow"})
    key = field(client.get("/conversa"), "_key")
    for text in ("gastei 45 no patinete", "gastei 45 no patinete", "oi"):
        page = send(client, text, _key=key)
    assert recorded(casa) == 1
    assert text_of(page).count("gastei 45 no patinete") == 1
    assert "gastei 45 no patinete Pronto! Gasto: Patinete" in text_of(page)
    assert "Mais algo? oi Olá." in text_of(page)


def test_a_page_of_the_other_member_in_a_shared_browser_sends_nothing(visit, casa):
    anas_page, gabriel = visit().get("/conversa"), visit(spend(45, "Patinete"), member="Gabriel")
    shown = field(send(gabriel, "gastei 45 no patinete"), "shown")
    refused = send(gabriel, "sim", shown=shown, _member=field(anas_page, "_member"))
    assert ("era de outra pessoa" in refused.text, recorded(casa)) == (True, 0)


def test_a_turn_is_told_as_it_goes_and_an_unchecked_amount_never_is(visit):
    client = visit(call_tool("budgetStatus"), say("Sobram R$ 9.876,54."), say("Está **tudo** <i>aqui</i>."))
    told = client.post("/conversa", data={"text": "e aí?"}, headers={"Accept": "application/x-ndjson"}).text
    doing, *_, words, end = map(json.loads, told.splitlines())
    assert (list(doing), end, "9.876" in told) == (["doing"], {"done": True}, False)
    assert "<strong>tudo</strong> &lt;i&gt;aqui" in words["html"]


def test_the_notices_open_a_conversation_and_do_not_interrupt_it(visit, casa):
    casa.call("setReminder", {"text": "Pagar o IPVA", "date": "2026-08-10"})
    now = [datetime(2026, 8, 10, 12, tzinfo=UTC)]
    client = visit(say("Olá."), clock=lambda: now[0])
    shown = ["IPVA" in client.get("/conversa").text, "IPVA" in send(client, "oi").text]
    now[0] += timedelta(hours=1)
    assert [*shown, "IPVA" in client.get("/conversa").text] == [True, False, True]


def test_older_messages_are_a_link_away(visit):
    client = visit(*[say("Olá.")] * 21)
    for number in range(21):
        client.post("/api/ask", json={"text": f"mensagem {number}!", "chatId": "web"})
    latest = client.get("/conversa").text
    assert ["mensagem 0!" in latest, "mensagem 1!" in latest, "?antigas=1" in latest] == [False, True, True]
    assert "mensagem 0!" in client.get("/conversa?antigas=1").text


def test_clearing_the_chat_leaves_what_it_recorded(visit, casa):
    client = visit(spend(45, "Patinete"))
    press(client, send(client, "um segredo: gastei 45"))
    for _ in range(2):
        assert "um segredo" not in client.post("/conversa/apagar").raise_for_status().text
    assert recorded(casa) == 1


def test_the_offline_model_understands_every_suggestion(casa):
    for tool, text in (QUESTIONS | EXAMPLES).items():
        answer = casa.ask_sync(text, member="Ana")
        assert [each.name for each in (*answer.tool_calls, *answer.pending)] == [tool], text
