"""A stored chat as a host drives it: streamed, observed, logged, and with parts of the host's own."""

import asyncio
import logging

import pytest

from cofrinho import (
    CofrinhoError,
    InMemoryStore,
    ModelResponse,
    Progress,
    Situation,
    Specialist,
    Specialists,
    Text,
    Tool,
    Usage,
    load_model,
)
from cofrinho.adapters.cli.terminal import Screen
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.adapters.providers.server import serving
from tests.adapters.providers.wire import Says

ANA = {"member": "Ana", "chat_id": "c"}
UBER = {"amount": 45, "description": "Uber"}
SPEND = call_tool("recordExpense", UBER)


def test_a_streamed_turn_is_stored_like_any_other(scripted):
    casa, _ = scripted(SPEND)

    async def turn(text):
        return [event async for event in casa.stream(text, **ANA)]

    progress, text, answer = asyncio.run(turn("gastei 45 no uber"))
    assert (type(progress), progress.tool, text) == (Progress, "recordExpense", Text(answer.reply.content))
    assert casa.pending("c", member="Ana") == answer.pending != ()
    assert asyncio.run(turn("sim"))[0].text.startswith("Pronto!")


def test_the_terminal_shows_a_turn_as_it_goes_and_marks_what_was_taken_back(capsys):
    screen = Screen()
    for event in (Progress("spending", "Gastos"), Text("Vamos lá."), Text("São \x1b[31m", restart=True)):
        screen.tell(event)
    screen.finish("São \x1b[31mR$ 5,00.")
    assert capsys.readouterr().out.split("\r\x1b[K") == ["", "Gastos…", "Vamos lá. (…)\n", "São  [31mR$ 5,00.\n"]


def test_the_turns_deadline_stores_nothing(scripted):
    async def wait() -> None:
        await asyncio.Event().wait()

    casa, _ = scripted(call_tool("wait"), tools=[Tool.from_function(wait)], timeout=0.05)
    with pytest.raises(CofrinhoError, match="0,05 s"):
        casa.ask_sync("oi", **ANA)
    assert casa.chats(member="Ana") == []


def test_each_stored_change_is_told_once_and_no_proposal_is(scripted):
    told = []
    casa, _ = scripted(SPEND, on_change=told.append)
    casa.ask_sync("gastei 45 no uber", **ANA)
    assert told == []
    casa.ask_sync("sim", **ANA)
    casa.call("undo", member="Ana")
    casa.import_statement(b"Data,Descricao,Valor\n05/08/2026,Padaria,-12.50\n")
    entries = [{key: each[key] for key in told[0] if key != "household"} for each in reversed(casa.history(3))]
    assert told == [entry | {"household": casa.id} for entry in entries]


def test_an_async_on_change_runs_on_the_callers_loop_and_sees_the_change(scripted):
    seen = []

    async def notify(change):
        seen.append((asyncio.get_running_loop(), (await casa.acall("listExpenses"))["count"]))

    async def write():
        before = (await casa.acall("listExpenses"))["count"]
        await casa.acall("recordExpense", UBER)
        return asyncio.get_running_loop(), before + 1

    casa, _ = scripted(on_change=notify)
    assert [asyncio.run(write())] == seen
    casa.call("recordExpense", UBER)
    assert len(seen) == 2


def test_a_failing_on_change_is_logged_and_the_change_stands(scripted, caplog):
    casa, _ = scripted(on_change=lambda change: int(change["summary"]))
    assert casa.call("recordExpense", UBER)["change"] == casa.history(1)[0]["id"]
    assert ("ValueError" in caplog.text, "45,00" in caplog.text) == (True, False)


def test_tools_and_permissions_get_the_caller_and_the_model_does_not(scripted):
    def whoami(caller: Situation) -> list:
        return [caller.member, caller.household, caller.chat_id, caller.metadata["plan"]]

    def by_plan(call, caller):
        return None if caller.metadata.get("plan") == "ouro" else "deny"

    casa, model = scripted(call_tool("whoami"), say("Oi."), tools=[Tool.from_function(whoami)], permissions=by_plan)
    answer = casa.ask_sync("quem sou?", metadata={"plan": "ouro"}, **ANA)
    assert answer.tool_calls[0].result == {"result": ["Ana", casa.id, "c", "ouro"]}
    assert "ouro" not in model.requests[0].system
    with pytest.raises(CofrinhoError, match="bloqueada"):
        casa.call("spending")


def test_an_async_memory_store_is_awaited_on_the_loop_of_the_turn(scripted):
    kept, loops = InMemoryStore(), set()

    class Async:
        async def put(self, *record):
            loops.add(asyncio.get_running_loop())
            await asyncio.to_thread(kept.put, *record)

        async def all(self, *shelf):
            loops.add(asyncio.get_running_loop())
            return await asyncio.to_thread(kept.all, *shelf)

        async def remove(self, *key):
            kept.remove(*key)

    async def talk():
        for text in ("lembra do gato", "sim", "oi"):
            await casa.ask(text, **ANA)
        return asyncio.get_running_loop()

    casa, model = scripted(call_tool("remember", {"text": "gato Pipoca"}), say("Oi."), memory=Async())
    assert {asyncio.run(talk())} == loops
    assert "Pipoca" in model.requests[-1].system
    assert [note.text for note in casa.memory("Ana").recent()] == ["gato Pipoca"]


def test_a_notes_metadata_is_kept_bounded_and_out_of_the_prompt(scripted):
    casa, model = scripted(say("Oi."))
    casa.memory("Ana").save("gato Pipoca", metadata={"origem": "cadastro"})
    casa.ask_sync("oi", **ANA)
    assert casa.memory("Ana").recent()[0].metadata == {"origem": "cadastro"}
    assert "cadastro" not in model.requests[0].system
    with pytest.raises(CofrinhoError, match="1000"):
        casa.memory("Ana").save("x", metadata={"big": "x" * 1000})


def records(caplog, kind, *fields):
    return [
        tuple(getattr(each, field) for field in fields) for each in caplog.records if vars(each).get("event") == kind
    ]


def test_a_failed_turn_logs_the_tokens_of_every_model_that_it_used(scripted, caplog):
    helper = Specialist("x", "ajuda", model=MockLanguageModel([ModelResponse("ok", usage=Usage(30, 3), model="small")]))
    ask = call_tool("delegateTask", {"specialist": "x", "task": "t"}).tool_calls
    first = ModelResponse(tool_calls=ask, usage=Usage(100, 7), model="large")
    casa, _ = scripted(first, ConnectionError(), specialists=Specialists([helper]))
    with caplog.at_level(logging.INFO, "cofrinho"), pytest.raises(ConnectionError):
        casa.ask_sync("oi", **ANA)
    assert records(caplog, "model", "model", "household", "chat", "input_tokens", "outcome") == [
        ("large", casa.id, "c", 100, "ok"),
        ("small", casa.id, "c", 30, "ok"),
        ("MockLanguageModel", casa.id, "c", 0, "ConnectionError"),
    ]
    assert records(caplog, "turn", "input_tokens", "output_tokens") == [(130, 10)]


def test_a_wrapped_provider_with_a_tenants_key_is_billed_once(casa, sample_db, caplog):
    class Wrapper:
        async def complete(self, request):
            return await inner.complete(request)

    with serving() as server, caplog.at_level(logging.INFO, "cofrinho"):
        server.will(Says("Oi."))
        inner = load_model("compatible:m", base_url=server.url, api_key="tenant", max_tokens=2000, timeout=7)
        with type(casa).open(sample_db, model=Wrapper()) as wrapped:
            wrapped.ask_sync("oi")
    assert (server.seen[0].headers["authorization"], inner.reply_tokens, inner.timeout) == ("Bearer tenant", 2000, 7)
    assert records(caplog, "model", "model", "input_tokens") == [("compatible:m", 100)]


def test_a_host_tools_crash_is_logged_with_where_and_without_what(scripted, caplog):
    def crash(secret: str) -> None:
        raise ValueError(secret)

    casa, _ = scripted(call_tool("crash", {"secret": "senha 45,90"}), say("Falhou."), tools=[Tool.from_function(crash)])
    casa.ask_sync("oi", **ANA)
    assert ("in crash" in caplog.text, "ValueError" in caplog.text, "45,90" in caplog.text) == (True, True, False)
