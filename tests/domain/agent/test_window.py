import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import AgentChat, ChatMessage, CofrinhoError, ContextWindow, Tool, ToolCall
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.support import ask


def old_turn(size):
    call = ToolCall("look", {}, f"c{size}")
    return [
        ChatMessage.user("pergunta"),
        ChatMessage.assistant(tool_calls=[call]),
        ChatMessage.tool(call, {"result": "x" * size}),
        ChatMessage.assistant("resposta"),
    ]


def many_tools(count):
    return [
        Tool.from_function(lambda: "feito", name=f"tool{number}", description=f"{subject} " + "bla " * 100)
        for number, subject in enumerate(["comum"] * (count - 1) + ["jardinagem"])
    ]


@given(st.lists(st.integers(0, 4000), max_size=15))
def test_whole_old_turns_go_and_the_current_one_stays(sizes):
    history = [*(message for size in sizes for message in old_turn(size)), ChatMessage.user("agora")]
    model = MockLanguageModel([say("ok")])
    use = asyncio.run(AgentChat(ContextWindow(model, tokens=4096)).ask(history)).window
    sent = model.requests[0]
    assert sent.messages == tuple(history[4 * use.turns_dropped :])
    assert sent.system.startswith("You are Cofrinho")
    assert use.used <= use.budget == 3000
    assert len(json.dumps([sent.system, *(message.content for message in sent.messages)])) <= 3 * use.used


def test_tool_schemas_count_against_the_budget():
    history = [*(message for _ in range(10) for message in old_turn(300)), ChatMessage.user("agora")]

    def dropped(tools):
        chat = AgentChat(ContextWindow(MockLanguageModel([say("ok")]), tokens=4096), tools)
        return asyncio.run(chat.ask(history)).window.turns_dropped

    assert dropped(many_tools(6)) > dropped([])


def test_a_second_try_keeps_the_question_that_it_is_about():
    model = MockLanguageModel([say("R$ 1,00 " + "x" * 6500), say("ok")])
    ask(AgentChat(ContextWindow(model, tokens=4096)), "a pergunta")
    assert model.requests[1].messages[0].content == "a pergunta"


def test_a_result_too_big_for_the_window_keeps_its_totals():
    tool = Tool.from_function(lambda: {"total": 7, "items": ["y" * 100] * 500}, name="big")
    model = MockLanguageModel([call_tool("big"), say("ok")])
    answer = ask(AgentChat(ContextWindow(model, tokens=4096), [tool]), "lista")
    shown = model.requests[1].messages[-1].result
    assert (shown["total"], len(shown["items"]), shown["items"][-1]) == (7, 31, "… 470 more, left out to fit")
    assert len(answer.tool_calls[0].result["items"]) == 500


def test_a_small_window_offers_the_likely_tools_and_a_way_to_the_rest():
    model = MockLanguageModel([call_tool("moreTools", {"names": ["tool20"]}), call_tool("tool20"), say("ok")])
    answer = ask(AgentChat(ContextWindow(model, tokens=4096), many_tools(30)), "e a jardinagem?")
    first, second, third = ([tool.name for tool in request.tools] for request in model.requests)
    assert (first[0], first[-1], "tool20" in first) == ("tool29", "moreTools", False)
    assert "tool20" in model.requests[0].tools[-1].description
    assert second[0] == "tool20"
    assert "tool20" in third
    assert [run.name for run in answer.tool_calls] == ["tool20"]


def test_a_message_that_cannot_fit_is_refused_rather_than_cut_by_the_server():
    with pytest.raises(CofrinhoError, match="não cabe"):
        ask(AgentChat(ContextWindow(MockLanguageModel(), tokens=4096)), "🐷" * 4000)


def test_a_long_text_in_a_result_is_cut_to_fit():
    model = MockLanguageModel([call_tool("file"), say("ok")])
    tool = Tool.from_function(lambda: "x" * 300_000, name="file")
    use = ask(AgentChat(ContextWindow(model), [tool]), "lê").window
    assert use.used <= use.budget
    assert model.requests[1].messages[-1].result["result"].endswith("cut to fit")


def sixty_tools():
    def tool(number, cues):
        return Tool.from_function(lambda: "ok", name=f"tool{number}", description="bla " * 100, cues=cues)

    return [*(tool(number, "comum") for number in range(58)), tool(58, "jardim"), tool(59, "")]


def offered(*history, tokens=200_000):
    model = MockLanguageModel([say("ok")])
    asyncio.run(AgentChat(ContextWindow(model, tokens), sixty_tools()).ask(history))
    return model.requests[0].tools


def test_however_large_the_window_the_definitions_stay_under_18_kb():
    tools = offered(ChatMessage.user("e o jardim?"))
    sent = [
        {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.parameters}}
        for t in tools
    ]
    assert 16_000 < len(json.dumps(sent)) <= 18_000
    assert [tool.name for tool in (*tools[:2], tools[-1])] == ["tool58", "tool59", "moreTools"]


def test_a_follow_up_is_offered_the_tools_of_the_question_before():
    tools = offered(ChatMessage.user("e o jardim?"), ChatMessage.assistant("Qual?"), ChatMessage.user("o de casa"))
    assert tools[0].name == "tool58"


def test_with_no_window_every_tool_is_offered():
    assert len(offered(ChatMessage.user("oi"), tokens=None)) == 60
