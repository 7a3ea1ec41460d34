import asyncio
import json
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from cofrinho import Cofrinho, CofrinhoError, ContextWindow, Incoming, ModelResponse, Persona, Usage
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.support import TODAY


def heard(request):
    return [message.content for message in request.messages if message.role == "user"]


class Echo:
    """Answers with all that it was told, after letting other turns run."""

    async def complete(self, request):
        await asyncio.sleep(0.001)
        return ModelResponse(" ".join(heard(request)))


def test_a_chat_gets_an_id_and_is_resumed_after_a_restart(scripted):
    chat_id = scripted(say("Oi."))[0].ask_sync("primeira", member="Ana").chat_id
    casa, model = scripted(say("Oi."), say("Oi."))
    casa.ask_sync("segunda", member="Ana", chat_id=chat_id)
    casa.ask_sync("nova", member="Ana")
    assert list(map(heard, model.requests)) == [["primeira", "segunda"], ["nova"]]


def test_chats_are_listed_and_cleared_for_each_member(scripted, clock):
    casa, model = scripted(*[say("Oi.")] * 5)
    for member, chat_id in [("Ana", "a"), ("Ana", "a"), ("Ana", "b"), ("Gabriel", "a")]:
        clock.advance(minutes=1)
        casa.ask_sync("oi", member=member, chat_id=chat_id)
    assert [(chat["id"], chat["turns"]) for chat in casa.chats(member="Ana")] == [("b", 1), ("a", 2)]
    casa.clear_chat("a", member="Ana")
    casa.ask_sync("de novo", member="Ana", chat_id="a")
    assert (heard(model.requests[-1]), len(casa.chats(member="Gabriel"))) == (["de novo"], 1)
    with pytest.raises(CofrinhoError, match="conversa"):
        casa.clear_chat("b", member="Gabriel")


def test_the_command_line_lists_and_clears_chats(scripted, cli, sample_db):
    scripted(say("Oi."))[0].ask_sync("oi", member="Ana", chat_id="viagem")
    assert cli("chats", "--as", "Ana", db=sample_db).stdout.startswith("viagem  1 mensagem")
    cli("chats", "--as", "Ana", "--clear", "viagem", db=sample_db)
    assert cli("chats", "--as", "Ana", db=sample_db).stdout == "Nenhuma conversa.\n"


def test_many_chats_run_at_once_each_in_order_and_with_no_leak(tmp_path):
    homes = [Cofrinho.create(tmp_path / "x.db", name=name, members=["Ana", "Bia"], model=Echo()) for name in "pq"]
    threads = [(home, member, chat) for home in (0, 1) for member in ("Ana", "Bia") for chat in "ab"]

    async def everyone():
        return await asyncio.gather(
            *(homes[h].ask(f"{h}{m}{c}{turn}", member=m, chat_id=c) for turn in "xyz" for h, m, c in threads)
        )

    last = [answer.reply.content for answer in asyncio.run(everyone())[-len(threads) :]]
    assert last == [" ".join(f"{h}{m}{c}{turn}" for turn in "xyz") for h, m, c in threads]


def test_turns_from_several_threads_take_turns(sample_db):
    with Cofrinho.open(sample_db, model=Echo()) as casa, ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda word: casa.ask_sync(word, chat_id="c").reply.content, "abcdefgh"))
    assert sorted(len(reply.split()) for reply in replies) == list(range(1, 9))


def test_a_cancelled_turn_does_not_hold_up_the_next(sample_db):
    async def three(casa):
        first, second, third = (asyncio.create_task(casa.ask(word, chat_id="c")) for word in "abc")
        await asyncio.sleep(0)
        second.cancel()
        return (await asyncio.wait_for(third, 30)).reply.content, first.done()

    with Cofrinho.open(sample_db, model=Echo()) as casa:
        assert asyncio.run(three(casa)) == ("a c", True)


def test_the_blocking_methods_work_inside_an_event_loop(casa):
    async def host():
        return casa.call("budgetTotal")["period"]

    assert asyncio.run(host()) == "2026-08"


def test_a_failed_turn_leaves_the_conversation_as_it_was(scripted):
    casa, model = scripted(say("Oi."), TimeoutError(), say("Oi."))
    casa.ask_sync("um", chat_id="c")
    with pytest.raises(TimeoutError):
        casa.ask_sync("dois", chat_id="c")
    casa.ask_sync("três", chat_id="c")
    assert heard(model.requests[-1]) == ["um", "três"]


@pytest.mark.parametrize(
    "bad", [{"text": " "}, {"text": "a" * 4001}, {"chat_id": ""}, {"chat_id": "a\0"}, {"member": "Zé"}]
)
def test_a_message_past_a_limit_is_refused_before_any_model(scripted, bad):
    with pytest.raises(CofrinhoError):
        scripted()[0].ask_sync(**{"text": "oi"} | bad)


def test_a_models_terminal_escapes_do_not_reach_the_reply(scripted):
    assert "\x1b" not in scripted(say("a\x1b[2Jb"))[0].ask_sync("oi").reply.content


def test_a_host_sets_the_persona(scripted):
    casa, model = scripted(say("Oi."), persona=Persona(role="gerente", objective="poupar", context="cooperativa"))
    casa.ask_sync("oi")
    assert all(word in model.requests[0].system for word in ("gerente", "poupar", "cooperativa"))


def test_a_channel_gets_each_answer_and_each_refusal(scripted):
    sent = []

    class Script:
        async def start(self, receive):
            await receive(Incoming("oi", "c", "Zé"))
            await receive(Incoming("oi", "c", "Ana"))

        async def send(self, to, answer):
            sent.append(answer.reply.content)

        async def stop(self):
            sent.append("stopped")

    asyncio.run(scripted(say("Olá."))[0].listen(Script()))
    assert ("Zé" in sent[0], sent[1:]) == (True, ["Olá.", "stopped"])


def test_events_share_a_request_id_and_hold_no_amounts_or_words(scripted, caplog):
    look = ModelResponse(tool_calls=call_tool("spending", {"search": "segredo"}).tool_calls, usage=Usage(100, 7))
    casa, _ = scripted(look, call_tool("segredo 45,90"), ModelResponse("Nada.", usage=Usage(50, 3)))
    with caplog.at_level(logging.DEBUG, logger="cofrinho"):
        answer = casa.ask_sync("gastei 45,90 em segredo?", member="Ana")
    assert [record.event for record in caplog.records] == ["model", "tool", "model", "tool", "model", "turn"]
    tool, unknown, turn = caplog.records[1::2]
    assert (tool.tool, tool.outcome, unknown.outcome, turn.event) == ("spending", "ok", "unknown_tool", "turn")
    assert tool.request_id == turn.request_id
    assert 0 < tool.latency_ms <= turn.latency_ms
    assert Usage(turn.input_tokens, turn.output_tokens) == answer.usage == Usage(150, 10)
    assert not any(word in caplog.text for word in ("segredo", "45,90", "Ana"))


def test_a_chat_of_500_turns_stays_in_its_budget_and_knows_a_fact_from_the_first(empty_db):
    model = MockLanguageModel([call_tool("remember", {"text": "meu gato se chama Pipoca"}), *[say("Certo.")] * 499])
    ana = {"member": "Ana", "chat_id": "c"}
    with Cofrinho.open(empty_db, today=TODAY, model=ContextWindow(model, tokens=4096)) as casa:
        casa.ask_sync("lembra que meu gato se chama Pipoca", **ana)
        casa.ask_sync("sim", **ana)
        uses = [casa.ask_sync(f"conversa {turn} " + "bla " * 40, **ana).window for turn in range(498)]
        casa.ask_sync("como se chama o meu gato?", **ana)
    assert all(use.used <= use.budget for use in uses)
    assert "Pipoca" in model.requests[-1].system
    assert "Pipoca" not in json.dumps(heard(model.requests[-1]))


@pytest.mark.parametrize(
    ("message", "tool"),
    [
        ("quanto gastamos de mercado?", "spending"),
        ("gastei 45 no uber", "recordExpense"),
        ("a gente consegue pagar Amsterdam?", "feasibility"),
        ("quem deve pra quem?", "settlement"),
        ("guardei 200 pra reserva", "contribute"),
        ("quanto tá o nubank?", "cardBill"),
    ],
)
def test_a_small_window_is_offered_the_tool_that_the_message_needs(sample_db, message, tool):
    model = MockLanguageModel([say("Oi.")])
    with Cofrinho.open(sample_db, today=TODAY, model=ContextWindow(model, tokens=4096)) as casa:
        assert casa.ask_sync(message).window.tools_held_back > 20
    assert tool in [offered.name for offered in model.requests[0].tools]


def test_the_monthly_review_goes_from_spending_to_goals_to_what_to_do(casa):
    report = casa.call("delegateTask", {"specialist": "revisaoMensal", "task": "revise 2026-08"})["report"]
    figures = ("R$ 827,92", "R$ 57,90", "€ 800,00", "R$ 890,14", "R$ 1.567,28")
    assert sorted(figures, key=report.index) == list(figures)
    assert 5 < len(report.splitlines()) <= 10


def test_with_delegation_off_the_tool_is_not_offered(casa):
    casa.specialists.enabled = False
    assert "delegateTask" not in [tool.name for tool in casa.tools]


@pytest.mark.parametrize(
    ("task", "month"), [("revise dezembro", "dezembro de 2025"), ("julho de 2024", "julho de 2024")]
)
def test_the_review_takes_a_month_by_its_name(casa, task, month):
    report = casa.call("delegateTask", {"specialist": "revisaoMensal", "task": task})["report"]
    assert report.startswith(f"Revisão de {month}")


def test_a_wrong_option_leaves_no_household_behind(tmp_path):
    with pytest.raises(CofrinhoError, match="nope"):
        Cofrinho.create(tmp_path / "casa.db", permissions={"nope": "ask"})
    Cofrinho.create(tmp_path / "casa.db").close()
