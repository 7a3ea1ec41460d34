"""What holds for every provider, in each of the dialects that it may speak."""

import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from cofrinho import ChatMessage, Cofrinho, ModelRequest, ToolCall
from cofrinho.contexts.agent import Usage
from tests.adapters.providers.support import DECLARED, KEY, complete, turn
from tests.adapters.providers.wire import Call, Says, calls
from tests.support import TODAY


def results(seen):
    return [line[1:] for line in seen.transcript if line[0] == "result"]


def asked(seen):
    return [line[1:] for line in seen.transcript if line[0] == "call"]


def test_words_go_out_and_come_back_with_their_usage(model, server):
    server.will(Says("Olá, tudo bem?"))
    earlier = ChatMessage.user("oi"), ChatMessage.assistant("Oi!"), ChatMessage.user("e aí, cartão? 💳")

    response = complete(model, *earlier, system="Seja breve.")

    assert (response.content, response.finish_reason, response.model) == ("Olá, tudo bem?", "stop", "served")
    assert response.usage == Usage(100, 7)
    assert server.seen[0].transcript == [("system", "Seja breve."), *((each.role, each.content) for each in earlier)]
    assert server.seen[0].body["model"].endswith("m-1:8b")
    assert server.seen[0].headers["authorization"] == f"Bearer {KEY}"


def test_no_temperature_and_no_empty_list_of_tools_is_sent(model, server):
    server.will(Says("Oi."))
    complete(model, may_call_tools=False)
    assert not server.seen[0].body.keys() & {"temperature", "tools", "tool_choice"}


@pytest.mark.parametrize("finish", ["tool_calls", "stop"])
def test_each_call_gets_one_result_in_order_whatever_the_finish_reason(model, server, finish):
    round_ = Call("double", '{"number": 4}', "a"), Call("broken", id="b"), Call("nothing", id="c")
    server.will(calls(*round_, text="Vou ver.", finish=finish), Says("Deu oito."))

    answer = turn(model)

    sent = server.seen[1].transcript
    assert sent[2:7] == [
        ("assistant", "Vou ver."),
        ("call", "a", "double", {"number": 4}),
        ("call", "b", "broken", {}),
        ("call", "c", "nothing", {}),
        ("result", "a", {"twice": 8}),
    ]
    assert [(id, result["error"]["code"]) for _, id, result in sent[7:]] == [
        ("b", "invalid_arguments"),
        ("c", "unknown_tool"),
    ]
    assert (answer.reply.content, answer.usage) == ("Deu oito.", Usage(200, 14))


def test_a_denied_call_gets_its_result_too(model, server):
    server.will(calls(Call("double")), Says("Não posso."))
    turn(model, permissions={"double": "deny"})
    assert [(id, result["error"]["code"]) for id, result in results(server.seen[1])] == [("c1", "denied")]


@pytest.mark.parametrize(
    ("finish", "told"), [("length", "cortada"), ("content_filter", "bloqueou|recusou"), ("refusal", "recusou")]
)
def test_no_call_runs_after_a_cut_a_filter_or_a_refusal(model, server, finish, told):
    server.will(calls(Call("double"), finish=finish))
    answer = turn(model)
    assert (answer.tool_calls, len(server.seen)) == ((), 1)
    assert any(word in answer.reply.content for word in told.split("|"))


def test_calls_with_missing_repeated_or_odd_ids_go_back_with_good_ones(model, server):
    ids = [None, "", "same", "same", "tools.double #0", "x" * 41, 7]
    server.will(calls(*(Call("double", id=id) for id in ids)), Says("Pronto."))

    turn(model)

    sent = [id for id, *_ in asked(server.seen[1])]
    assert sent == ["call_1", "call_2", "same", "call_3", "call_4", "call_5", "call_6"]
    assert [id for id, _ in results(server.seen[1])] == sent


def test_arguments_may_be_blank_or_already_an_object(model, server):
    server.will(calls(*(Call("double", given) for given in ["", " \n", None, "null", {"number": 3}])), Says("Pronto."))
    assert [run.result["twice"] for run in turn(model).tool_calls] == [2, 2, 2, 2, 6]


def test_broken_arguments_go_back_empty_with_an_error(model, server):
    broken = ['{"number": ', "[1]", '"texto"', '{"number": NaN}', '{"number": 1e999}', 5]
    server.will(calls(*(Call("double", given) for given in broken)), Says("Errei."))

    turn(model)

    assert [arguments for *_, arguments in asked(server.seen[1])] == [{}] * len(broken)
    assert ["JSON" in result["error"]["message"] for _, result in results(server.seen[1])] == [True] * len(broken)


def test_an_invented_name_goes_back_in_a_form_that_providers_take(model, server):
    server.will(calls(Call("tools.soma total"), Call("", id="c2")), Says("Errei."))
    turn(model)
    assert [name for _, name, _ in asked(server.seen[1])] == ["tools_soma_total", "unnamed"]


def test_half_a_surrogate_pair_does_not_stop_the_next_request(model, server):
    server.will(calls(Call("double"), text="\ud83d"), Says("Pronto."))
    assert turn(model).reply.content == "Pronto."


def test_on_the_last_round_the_model_cannot_call(model, server):
    server.will(calls(Call("double")), Says("Foi o que deu."))

    assert turn(model, max_rounds=1).reply.content == "Foi o que deu."

    first, last = server.seen
    assert first.tools == {tool.name: tool.parameters for tool in DECLARED}
    assert first.body.get("tool_choice", "auto") == "auto"
    if model.target.provider == "ollama":  # which ignores tool_choice
        assert not last.body.keys() & {"tools", "tool_choice"}
    else:
        assert last.tools == first.tools
        assert last.body["tool_choice"] in ("none", {"type": "none"})


@pytest.mark.parametrize(
    "theirs",
    [{"for": "other:m", "payload": {"reasoning_details": "ALHEIO", "content": "ALHEIO"}}, "ALHEIO", ["ALHEIO"]],
)
def test_what_another_model_left_in_the_history_is_not_sent(model, server, theirs):
    server.will(Says("Oi."))
    call = ToolCall("double", {}, "c1", provider_data=theirs)
    history = ChatMessage.assistant(tool_calls=[call], provider_data=theirs), ChatMessage.tool(call, {"twice": 2})

    complete(model, ChatMessage.user("oi"), *history, tools=DECLARED)

    assert b"ALHEIO" not in server.seen[0].content
    assert server.seen[0].transcript[1:] == [("call", "c1", "double", {}), ("result", "c1", {"twice": 2})]


def test_a_stored_chat_goes_on_after_a_write_and_its_yes(model, server, empty_db):
    spent = Call("recordExpense", json.dumps({"amount": 45.9, "description": "uber"}))
    server.will(calls(spent), calls(Call("spending")), Says("Foram R$ 45,90."))

    for text in ("gastei 45,90 no uber", "sim", "quanto gastamos?"):
        with Cofrinho.open(empty_db, today=TODAY, model=model) as casa:
            answer = casa.ask_sync(text, member="Ana", chat_id="c")

    assert answer.reply.content == "Foram R$ 45,90."
    last = server.seen[-1]
    assert [name for _, name, _ in asked(last)] == ["recordExpense", "recordExpense", "spending"]
    assert [id for id, _ in results(last)] == list(dict.fromkeys(id for id, *_ in asked(last)))
    assert [line[0] for line in last.transcript[:2]] == ["system", "user"]


def keywords(schema):
    inner = [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]
    assert isinstance(schema["type"], str)
    return set(schema).union(*map(keywords, inner))


def test_the_schemas_are_portable_and_the_prompt_starts_the_same_every_day(model, server, sample_db):
    server.will(Says("Oi."))
    for day in (10, 11):
        with Cofrinho.open(sample_db, today=date(2026, 8, day), model=model) as casa:
            casa.ask_sync("como está a meta?")

    first, second = server.seen
    used = set().union(*map(keywords, first.tools.values()))
    assert {"type", "properties"} <= used <= {"type", "properties", "required", "description", "enum", "items"}
    assert first.body["tools"] == second.body["tools"]
    assert "Gabriel" not in json.dumps(first.body["tools"])
    fixed, _, rest = first.transcript[0][1].rpartition("\n\n")
    assert second.transcript[0][1].startswith(fixed)
    assert "2026-08-10" in rest


def test_one_model_serves_many_threads_and_event_loops_at_once(model, server):
    server.will(lambda seen: Says(seen.transcript[-1][1]))

    async def two(number):
        requests = (ModelRequest(messages=(ChatMessage.user(f"{number}{letter}"),)) for letter in "ab")
        return [response.content for response in await asyncio.gather(*map(model.complete, requests))]

    with ThreadPoolExecutor(3) as threads:
        echoed = list(threads.map(lambda number: asyncio.run(two(number)), range(4)))
    assert echoed == [[f"{number}a", f"{number}b"] for number in range(4)]


def test_neither_the_key_nor_the_conversation_reaches_a_log(model, server, caplog):
    server.will(Says("Sobram R$ 987,65."))
    for name in (None, "openai", "anthropic", "httpx2"):
        caplog.set_level(logging.DEBUG, name)

    complete(model, ChatMessage.user("ganho 12345,67"))

    assert "HTTP Request" in caplog.text
    assert [secret for secret in (KEY, "12345,67", "987,65") if secret in caplog.text + repr(model)] == []
