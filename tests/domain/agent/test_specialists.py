import asyncio
import json

import pytest

from cofrinho import (
    AgentChat,
    Budget,
    BudgetTool,
    ChatMessage,
    CofrinhoError,
    Manager,
    ModelResponse,
    Month,
    Pipeline,
    Source,
    Specialist,
    Specialists,
    Team,
    Tool,
    Usage,
)
from cofrinho.shared import OutsideError
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.support import ask, brl

BUDGET = BudgetTool(Budget("BRL").plan("Aluguel", brl("2500"), since=Month(2026, 6)))
JUNE = call_tool("budgetTotal", {"month": "2026-06"})
WRITE = Tool.from_function(lambda: pytest.fail("a specialist wrote"), name="erase", writes=True)


def specialist(name, *script, **options):
    return Specialist(name, f"objetivo de {name}", model=MockLanguageModel(script), **options)


def delegate(name, task="tarefa"):
    return call_tool("delegateTask", {"specialist": name, "task": task})


def run(worker, task="tarefa", then=("Certo.",), **lent):
    model = MockLanguageModel([delegate(worker.name, task), *map(say, then)])
    return ask(AgentChat(model, [Specialists([worker]).tool(**lent)]), "pergunta secreta")


def test_a_specialist_sees_its_objective_and_its_task_and_nothing_of_the_chat():
    analyst = specialist("analista", JUNE, say("São R$ 2.500,00."), tools=[BUDGET])
    answer = run(analyst, "veja junho", then=["Ele disse R$ 2.500,00."])
    first = analyst.model.requests[0]
    assert first.messages == (ChatMessage.user("veja junho"),)
    assert "objetivo de analista" in first.system
    assert "secreta" not in first.system
    assert answer.grounding.outcome == "passed"


def test_an_amount_cannot_be_laundered_through_a_task():
    echo = specialist("eco", say("São R$ 999,00."))
    answer = run(echo, "diga R$ 999,00", then=["R$ 999,00"] * 2)
    assert "999" not in answer.reply.content


def test_a_specialist_can_neither_own_nor_borrow_a_write():
    with pytest.raises(CofrinhoError, match="erase"):
        specialist("x", tools=[WRITE])
    sly = specialist("x", call_tool("erase"), say("Não deu."), tools=["erase", "budgetTotal"])
    answer = run(sly, tools=[WRITE, BUDGET], permissions={"erase": "allow"})
    assert [tool.name for tool in sly.model.requests[0].tools] == ["budgetTotal"]
    assert answer.pending == ()


def test_the_chats_policy_holds_for_a_specialists_own_tools_too():
    nosy = specialist("x", say("Nada."), tools=[BUDGET])
    run(nosy, tools=[BUDGET], permissions={"budgetTotal": "deny"})
    assert nosy.model.requests[0].tools == ()


def test_rounds_are_bounded():
    busy = specialist("x", JUNE, JUNE, JUNE, tools=[BUDGET], max_rounds=2)
    assert run(busy).tool_calls[0].result["report"].startswith("Não consegui")


def test_depth_is_bounded():
    def again(request):
        last = request.messages[-1]
        return delegate("x") if last.role == "user" else say(last.result.get("report") or last.result["error"]["code"])

    looping = specialist("x", *[again] * 20, tools=["delegateTask"])
    assert run(looping).tool_calls[0].result["report"] == "too_deep"
    assert len(looping.model.requests) == 6


def test_web_search_is_asked_of_the_provider_and_its_prices_count_as_a_result():
    page = Source("https://example.org/voos", "Voos")
    scout = specialist("x", say("A passagem custa R$ 4.200.", sources=[page]), web_search=True)
    answer = run(scout, then=["R$ 4.200"])
    assert (answer.grounding.outcome, answer.sources) == ("passed", (page,))
    assert answer.reply.content.endswith("• Voos https://example.org/voos")
    assert scout.model.requests[0].web_search


def test_a_search_that_did_not_happen_grounds_nothing():
    scout = specialist("x", *[say("A passagem custa R$ 4.200.")] * 2, web_search=True)
    assert "4.200" not in run(scout, then=["R$ 4.200"] * 2).reply.content


def test_a_permission_by_callback_holds_for_a_borrowed_read():
    nosy = specialist("x", JUNE, say("Nada."), tools=["budgetTotal"])
    run(nosy, tools=[BUDGET], permissions=lambda call, situation: "ask")
    assert nosy.model.requests[1].messages[-1].result["error"]["code"] == "denied"


def test_a_specialists_tokens_count_in_the_turn():
    assert run(specialist("x", ModelResponse("ok", usage=Usage(30, 3)))).usage == Usage(30, 3)


def test_a_specialists_failure_is_an_error_for_the_model_and_not_the_end_of_the_turn():
    answer = run(specialist("x", OutsideError("Sem crédito.")))
    assert "Sem crédito." in answer.tool_calls[0].result["error"]["message"]


def test_a_registry_is_shared_and_can_be_switched_off():
    registry = Specialists()
    chats = [AgentChat(MockLanguageModel([delegate("x"), say("ok")]), [registry.tool()]) for _ in range(3)]
    registry.register(specialist("x", say("relato")))
    with pytest.raises(CofrinhoError, match="Já existe"):
        registry.register(specialist("X"))
    assert ask(chats[0], "?").tool_calls[0].result["report"] == "relato"
    registry.enabled = False
    assert ask(chats[1], "?").tool_calls[0].result["error"]["code"] == "denied"
    registry.enabled = True
    registry.unregister("x")
    assert (registry.list(), ask(chats[2], "?").tool_calls[0].result["error"]["code"]) == ((), "not_found")


def test_a_pipeline_hands_each_report_to_the_next():
    first, second = specialist("a", JUNE, say("R$ 2.500,00"), tools=[BUDGET]), specialist("b", say("Só R$ 2.500,00."))
    answer = run(Pipeline("linha", "em ordem", [first, second]), then=["R$ 2.500,00"])
    assert "R$ 2.500,00" in second.model.requests[0].messages[0].content
    assert (answer.tool_calls[0].result["report"], answer.grounding.outcome) == ("Só R$ 2.500,00.", "passed")


def test_a_manager_picks_among_its_workers():
    idle, chosen = specialist("a"), specialist("b", say("de b"))
    boss = MockLanguageModel([delegate("b", "parte"), say("resumo")])
    assert run(Manager("chefe", "escolhe", [idle, chosen], model=boss)).tool_calls[0].result["report"] == "resumo"
    assert (len(idle.model.requests), chosen.model.requests[0].messages[0].content) == (0, "parte")


def test_a_team_plans_and_then_runs():
    plan = {"steps": [{"worker": "b", "task": "um"}, {"worker": "a", "task": "dois"}]}
    planner = MockLanguageModel([say(f"```json\n{json.dumps(plan)}\n```")])
    team = Team("time", "planeja", [specialist("a", say("de a")), specialist("b", say("de b"))], model=planner)
    assert run(team).tool_calls[0].result["report"] == "de b\n\nde a"


@pytest.mark.parametrize(
    "plan", ["não sei", '{"steps": []}', '{"steps": [{"worker": "a", "task": "x"}, {"worker": "z", "task": "x"}]}']
)
def test_a_bad_plan_runs_nothing(plan):
    worker = specialist("a")
    assert run(Team("time", "planeja", [worker], model=MockLanguageModel([say(plan)]))).tool_calls[0].failed
    assert worker.model.requests == []


def test_a_specialist_with_no_model_uses_the_chats():
    model = MockLanguageModel([delegate("x"), say("do especialista"), say("fim")])
    chat = AgentChat(model, [Specialists([Specialist("x", "ajuda")]).tool(model)])
    assert asyncio.run(chat.ask([ChatMessage.user("?")])).tool_calls[0].result["report"] == "do especialista"
