import asyncio
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Literal

import pytest

from cofrinho import (
    AgentChat,
    Budget,
    BudgetTool,
    ChatMessage,
    CofrinhoError,
    ModelResponse,
    Money,
    Month,
    Persona,
    Tool,
    ToolCall,
    Usage,
)
from cofrinho.testing import MockLanguageModel, ScriptExhausted, call_tool, call_tools, say
from tests.support import ask, brl

BUDGET = BudgetTool(Budget("BRL").plan("Aluguel", brl("2500"), since=Month(2026, 6)))
JUNE = call_tool("budgetTotal", {"month": "2026-06"})


def answer_to(*script, tools=(BUDGET,), **options):
    model = MockLanguageModel(script)
    return ask(AgentChat(model, tools, **options), "quanto?"), model


def test_a_turn_may_take_several_rounds():
    answer, model = answer_to(JUNE, call_tool("budgetTotal", {"month": "2026-05"}), say("R$ 2.500,00 e R$ 0,00."))
    assert [run.result["expected"]["amount"] for run in answer.tool_calls] == [2500, 0]
    assert [message.role for message in answer.messages] == ["assistant", "tool", "assistant", "tool", "assistant"]
    assert model.requests[-1].messages[1:] == answer.messages[:-1]


def test_parallel_calls_run_together_and_come_back_in_order():
    second_started = asyncio.Event()

    async def first() -> str:
        await asyncio.wait_for(second_started.wait(), 5)
        return "um"

    async def second() -> str:
        second_started.set()
        return "dois"

    both = call_tools(call_tool("first"), call_tool("second"))
    answer, _ = answer_to(both, say("ok"), tools=map(Tool.from_function, (first, second)))
    assert [run.result for run in answer.tool_calls] == [{"result": "um"}, {"result": "dois"}]


def test_after_five_rounds_the_model_must_answer_in_words():
    answer, model = answer_to(*[JUNE] * 5, say("São R$ 2.500,00."))
    assert [request.may_call_tools for request in model.requests] == [True] * 5 + [False]
    assert answer.reply.content == "São R$ 2.500,00."


def test_a_model_that_never_stops_calling_gets_an_honest_last_answer():
    answer, _ = answer_to(*[JUNE] * 6)
    assert len(answer.tool_calls) == 5
    assert answer.reply.content.startswith("Não consegui")
    assert answer.reply.content.count("R$ 2.500,00") == 1


@pytest.mark.parametrize(
    ("call", "code", "hint"),
    [
        (ToolCall("budgetTotl"), "unknown_tool", "budgetTotal"),
        (ToolCall("budgetTotal", {"month": "junho"}), "invalid_arguments", "AAAA-MM"),
        (ToolCall("budgetTotal", {"mes": "2026-06"}), "invalid_arguments", "mes"),
        (ToolCall("budgetTotal"), "invalid_arguments", "hoje"),
        (ToolCall("budgetTotal", malformed=True), "invalid_arguments", "JSON"),
    ],
)
def test_a_bad_call_goes_back_to_the_model_as_an_error_that_it_can_act_on(call, code, hint):
    answer, model = answer_to(ModelResponse(tool_calls=[call]), JUNE, say("R$ 2.500,00"))
    error = model.requests[1].messages[-1].result["error"]
    assert (error["code"], hint in error["message"]) == (code, True)
    assert [run.failed for run in answer.tool_calls] == [True, False]


def test_of_a_tools_crash_the_model_learns_the_type_and_of_its_refusal_the_words():
    def crash() -> None:
        raise ValueError("password=hunter2")

    def refuse() -> None:
        raise CofrinhoError("Cidade desconhecida.")

    both = call_tools(call_tool("crash"), call_tool("refuse"))
    answer, _ = answer_to(both, say("Falhou."), tools=map(Tool.from_function, (crash, refuse)))
    assert [run.result["error"]["message"] for run in answer.tool_calls] == [
        "A ferramenta crash falhou (ValueError).",
        "Cidade desconhecida.",
    ]
    assert repr(answer.tool_calls[0].exception) == "ValueError('password=hunter2')"


@pytest.mark.parametrize("reason", ["length", "filtered", "refused"])
def test_no_call_runs_after_a_cut_a_filter_or_a_refusal(reason):
    answer, _ = answer_to(ModelResponse("São R$ 2", JUNE.tool_calls, finish_reason=reason))
    assert answer.tool_calls == ()
    assert "modelo" in answer.reply.content


def test_an_empty_reply_becomes_our_rendering_of_the_results():
    answer, _ = answer_to(JUNE, say(" "))
    assert "R$ 2.500,00" in answer.reply.content


def test_missing_repeated_and_odd_call_ids_are_replaced():
    calls = [ToolCall("budgetTotal", {"month": "2026-06"}, id) for id in ("", "call_1", "a", "a", "não vale", "x" * 41)]
    answer, _ = answer_to(ModelResponse(tool_calls=calls), say("ok"))
    ids = [call.id for call in answer.messages[0].tool_calls]
    assert len(set(ids)) == 6
    assert all(id.isascii() and 0 < len(id) <= 40 for id in ids)
    assert [message.tool_call_id for message in answer.messages[1:-1]] == ids


def test_provider_data_is_replayed_untouched_and_survives_storage():
    call = ToolCall("budgetTotal", {"month": "2026-06"}, "a", provider_data={"signature": "xyz"})
    _, model = answer_to(ModelResponse(tool_calls=[call], provider_data={"thinking": [1]}), say("ok"))
    replayed = model.requests[1].messages[1]
    assert (replayed.provider_data, replayed.tool_calls) == ({"thinking": [1]}, (call,))
    assert ChatMessage.from_json(replayed.to_json()) == replayed


def test_tokens_are_summed_over_the_turn():
    first = ModelResponse(tool_calls=JUNE.tool_calls, usage=Usage(100, 10))
    answer, _ = answer_to(first, ModelResponse("ok", usage=Usage(150, 5)))
    assert answer.usage == Usage(250, 15)


def test_the_chat_keeps_nothing_between_questions():
    model = MockLanguageModel([say("oi"), say("oi")])
    chat = AgentChat(model)
    ask(chat, "primeira", member="Ana")
    ask(chat, "segunda")
    assert model.requests[1].messages == (ChatMessage.user("segunda"),)
    assert "Ana" not in model.requests[1].system


def test_the_prompt_starts_the_same_and_ends_with_the_day():
    model = MockLanguageModel([say("oi"), say("oi")])
    chat = AgentChat(model, persona=Persona(role="consultora", context="app do banco"))
    ask(chat, "oi", today=date(2026, 8, 10))
    ask(chat, "oi", today=date(2026, 8, 11))
    first, second = (request.system.splitlines() for request in model.requests)
    assert first[:-1] == second[:-1]
    assert "Your role: consultora" in first
    assert "2026-08-10 (Monday)" in first[-1]


def test_a_typed_function_becomes_a_tool_with_a_portable_schema():
    def quote(city: str, day: date, cabin: Literal["a", "b"] = "a", limit: Decimal | None = None) -> dict:
        """The price of a flight."""
        return {"weekday": day.isoweekday(), "price": brl("10.50"), "cabin": cabin}

    tool = Tool.from_function(quote)
    assert tool.declaration.description == "The price of a flight."
    assert tool.declaration.parameters == {
        "type": "object",
        "properties": {
            "city": {"type": "string"},
            "day": {"type": "string", "description": "Format: date"},
            "cabin": {"type": "string", "enum": ["a", "b"]},
            "limit": {"type": "number"},
        },
        "required": ["city", "day"],
    }
    answer, _ = answer_to(call_tool("quote", {"city": "Recife", "day": "2026-08-10"}), say("ok"), tools=[tool])
    assert answer.tool_calls[0].result == {"weekday": 1, "price": {"amount": 10.5, "currency": "BRL"}, "cabin": "a"}


def test_two_tools_cannot_share_a_name():
    with pytest.raises(CofrinhoError, match="budgetTotal"):
        AgentChat(MockLanguageModel(), [BUDGET, BUDGET])


def test_the_mock_raises_when_its_script_runs_out():
    with pytest.raises(ScriptExhausted):
        answer_to(JUNE)


def test_a_partial_with_money_and_a_month_becomes_a_tool():
    def split(month: Month, /, price: Money, *, people: int) -> dict:
        return {"error": None, "each": price.allocate([1] * people)[0], "next": month + 1}

    tool = Tool.from_function(partial(split, people=2))
    args = {"month": "2026-12", "price": {"amount": 10.01, "currency": "BRL"}}
    (run,) = answer_to(call_tool("split", args), say("ok"), tools=[tool])[0].tool_calls
    assert list(tool.declaration.parameters["properties"]) == ["month", "price"]
    assert (run.failed, run.result["each"]["amount"], run.result["next"]) == (False, 5.01, "2027-01")


def test_a_result_that_is_not_json_is_the_tools_failure():
    answer, _ = answer_to(call_tool("raw"), say("ok"), tools=[Tool.from_function(lambda: b"\xff", name="raw")])
    assert answer.tool_calls[0].result["error"]["code"] == "tool_failed"
