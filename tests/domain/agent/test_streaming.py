import asyncio

import pytest

from cofrinho import AgentChat, Budget, BudgetTool, ChatMessage, CofrinhoError, Month, Progress, Text, Tool
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.support import ask, brl

BUDGET = BudgetTool(Budget("BRL").plan("Aluguel", brl("2500"), since=Month(2026, 6)))
JUNE = call_tool("budgetTotal", {"month": "2026-06"})


def typing(text):
    def step(request):
        for letter in text:
            request.on_text(letter)
        return say(text)

    return step


def events(*script, said="quanto?", tools=(BUDGET,)):
    async def gather():
        return [event async for event in AgentChat(MockLanguageModel(script), tools).stream([ChatMessage.user(said)])]

    return asyncio.run(gather())


def test_progress_comes_first_then_each_sentence_then_the_answer():
    *told, answer = events(JUNE, typing("São R$ 2.500,00. Só o aluguel.\nMais algo?"))
    sentences = [Text("São R$ 2.500,00."), Text(" Só o aluguel."), Text("\nMais algo?")]
    assert told == [Progress("budgetTotal", "Total do orçamento"), *sentences]
    assert answer.reply.content == "".join(each.text for each in sentences)


def test_a_sentence_that_fails_the_check_is_never_told_and_the_reply_starts_again():
    _, *told, answer = events(JUNE, typing("Vamos lá. São 9.999. Certo? Sim."), typing("São R$ 2.500,00."))
    assert told == [Text("Vamos lá."), Text("São R$ 2.500,00.", restart=True)]
    assert answer.grounding.outcome == "corrected"


def test_nothing_is_told_early_where_a_save_is_at_stake():
    note = Tool.from_function(lambda: None, name="note", writes=True)
    *told, _ = events(typing("Tá na mão! Valeu."), said="gastei 45", tools=[note])
    assert told == [Text("Nada foi salvo com essa mensagem.")]


def test_a_failure_is_raised_to_whoever_iterates():
    with pytest.raises(CofrinhoError, match="Sem rede"):
        events(JUNE, CofrinhoError("Sem rede."))


def test_closing_the_stream_cancels_the_turn():
    cancelled = []

    async def wait() -> None:
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.append(True)

    async def leave():
        chat = AgentChat(MockLanguageModel([call_tool("wait")]), [Tool.from_function(wait)])
        stream = chat.stream([ChatMessage.user("?")])
        await anext(stream)
        await stream.aclose()
        return list(cancelled)

    assert asyncio.run(leave()) == [True]


def test_one_deadline_covers_all_the_rounds_of_a_turn():
    class Slow:
        async def complete(self, request):
            await asyncio.sleep(0.02)
            return JUNE

    with pytest.raises(CofrinhoError, match="0,05 s") as raised:
        ask(AgentChat(Slow(), [BUDGET], timeout=0.05, max_rounds=50), "quanto?")
    assert raised.value.code == "timeout"


def test_a_write_is_not_cut_short_by_the_deadline_and_is_reported():
    async def note() -> None:
        await asyncio.sleep(0.05)

    class Model:
        async def complete(self, request):
            return call_tool("note") if len(request.messages) == 1 else await asyncio.Event().wait()

    tool = Tool.from_function(note, writes=True, summary="Nota.")
    answer = ask(AgentChat(Model(), [tool], permissions={"note": "allow"}, timeout=0.02), "anota")
    assert answer.reply.content.endswith("Pronto! Nota.")
