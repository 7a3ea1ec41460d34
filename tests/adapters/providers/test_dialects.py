"""What each provider needs that the others do not."""

import json
import sys

import pytest

from cofrinho import ChatMessage, CofrinhoError, Source, ToolCall
from cofrinho.contexts.agent import Usage
from tests.adapters.providers.server import Raw
from tests.adapters.providers.support import DECLARED, KEY, complete, model_at, refusal, turn
from tests.adapters.providers.wire import Call, Says, calls

SIGNED = {"extra_content": {"google": {"thought_signature": "c2ln"}}}
THINKING = [{"type": "thinking", "thinking": "", "signature": "c2ln"}, {"type": "redacted_thinking", "data": "eA=="}]
REASONING = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "c2ln"}
googles = pytest.mark.parametrize("provider", ["gemini", "vertex"])


def stored(answer):
    """The turn as a later process reads it."""
    text = json.dumps([message.to_json() for message in answer.messages])
    return [ChatMessage.user("oi"), *map(ChatMessage.from_json, json.loads(text))]


def test_each_provider_gets_the_limit_under_the_name_that_it_reads(server, provider):
    server.will(Says("Oi."))
    complete(model_at(server, provider))
    limits = [name for name in server.seen[0].body if name.endswith("tokens")]
    assert limits == ["max_completion_tokens" if provider == "openai" else "max_tokens"]


@pytest.mark.parametrize(
    ("provider", "kind"),
    [
        ("openai", "web_search"),
        ("openrouter", "openrouter:web_search"),
        ("anthropic", "web_search_20250305"),
        *((provider, None) for provider in ("ollama", "compatible")),
    ],
)
def test_web_search_is_offered_only_when_asked_and_where_there_is_one(server, provider, kind):
    server.will(Says("Oi."))
    model = model_at(server, provider)
    complete(model, web_search=True)
    complete(model)
    assert [tool["type"] for tool in server.seen[0].body.get("tools", ())] == ([kind] if kind else [])
    assert "tools" not in server.seen[1].body


def test_openai_turns_reasoning_off_for_a_model_that_asks_and_remembers(server):
    server.will(refusal(400, "For tools, use /v1/responses or set reasoning_effort to 'none'."), Says("Oi."))
    model = model_at(server, "openai")
    assert [complete(model, tools=DECLARED).content for _ in range(2)] == ["Oi.", "Oi."]
    assert [seen.body.get("reasoning_effort") for seen in server.seen] == [None, "none", "none"]


def test_openai_moves_to_responses_when_reasoning_cannot_be_off(server):
    no = refusal(400, "Unsupported value.", param="reasoning_effort")
    server.will(no, no, Says("Oi."))
    model = model_at(server, "openai")

    assert [complete(model, tools=DECLARED).content for _ in range(2)] == ["Oi.", "Oi."]

    assert [seen.path for seen in server.seen] == ["/v1/chat/completions"] * 2 + ["/v1/responses"] * 2
    assert server.seen[-1].body["store"] is False
    assert [tool["strict"] for tool in server.seen[-1].body["tools"]] == [False, False]


def test_openai_gives_up_when_every_api_refuses(server):
    server.will(refusal(400, "reasoning_effort"))
    with pytest.raises(CofrinhoError, match="recusou o pedido"):
        complete(model_at(server, "openai"))
    assert len(server.seen) == 3


def test_responses_gets_its_reasoning_back_within_the_turn(server):
    server.responses_only = True
    server.will(calls(Call("double", "{", id=""), extra=[REASONING]), Says("Pronto."))
    model = model_at(server, "openai")

    turn(model, *stored(turn(model)))

    call = {"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": "double", "arguments": "{}"}
    assert server.seen[1].body["input"][1:3] == [REASONING, call]
    assert b"rs_1" not in server.seen[2].content
    assert b"fc_1" not in server.seen[2].content  # refused without its reasoning


def test_openrouter_is_told_to_avoid_those_who_collect_data(server):
    server.will(Says("Oi."))
    complete(model_at(server, "openrouter"))
    assert server.seen[0].body["provider"] == {"data_collection": "deny"}


def test_openrouters_reasoning_goes_back_untouched_to_the_same_model_alone(server):
    details = [{"type": "reasoning.encrypted", "data": "c2ln", "id": None, "index": 0}]
    server.will(calls(Call("double"), extra={"reasoning_details": details}), Says("Pronto."))

    history = stored(turn(model_at(server, "openrouter")))
    turn(model_at(server, "openrouter"), *history)
    turn(model_at(server, "openrouter", "another"), *history)

    assert [seen.body["messages"][2].get("reasoning_details") for seen in server.seen[1:]] == [details, details, None]


@googles
def test_geminis_signature_goes_back_on_its_call_even_under_a_new_id(server, provider):
    server.will(calls(Call("double", id="", extra=SIGNED), Call("double", id="")), Says("Pronto."))

    turn(model_at(server, provider), *stored(turn(model_at(server, provider))))

    for seen in server.seen[1:]:
        sent = seen.body["messages"][2]["tool_calls"]
        assert [call.get("extra_content") for call in sent] == [SIGNED["extra_content"], None]


@googles
def test_a_call_that_gemini_did_not_make_carries_the_stand_in_signature(server, provider):
    server.will(Says("Oi."))
    call = ToolCall("double", {}, "c1")
    history = ChatMessage.user("sim"), ChatMessage.assistant(tool_calls=[call]), ChatMessage.tool(call, {"twice": 2})
    complete(model_at(server, provider), *history)
    sent = server.seen[0].body["messages"][1]["tool_calls"][0]
    assert sent["extra_content"] == {"google": {"thought_signature": "skip_thought_signature_validator"}}


@pytest.mark.parametrize(
    ("provider", "thought", "complaint"),
    [
        ("gemini", calls(Call("double", extra=SIGNED)), "Corrupted thought signature."),
        ("anthropic", calls(Call("double"), extra=THINKING), "Invalid `signature` in `thinking` block"),
    ],
)
def test_a_signature_that_is_refused_does_not_end_the_chat(server, provider, thought, complaint):
    server.will(thought, lambda seen: refusal(400, complaint) if b"c2ln" in seen.content else Says("Pronto."))
    assert turn(model_at(server, provider)).reply.content == "Pronto."
    assert len(server.seen) == 3


@googles
def test_gemini_gets_one_more_try_with_more_room_when_thinking_left_no_text(server, provider):
    server.will(Says(finish="length"), Says("Oi."), Says(finish="length"))
    model = model_at(server, provider)

    response = complete(model)

    assert (response.content, response.usage) == ("Oi.", Usage(200, 14))
    assert server.seen[1].body["max_tokens"] > server.seen[0].body["max_tokens"]
    assert (complete(model).finish_reason, len(server.seen)) == ("length", 4)


def test_geminis_filter_has_no_message_and_its_thinking_is_counted(server):
    usage = {"prompt_tokens": 10, "completion_tokens": 0, "total_tokens": 60}
    server.will(Raw({"choices": [{"finish_reason": "content_filter: SAFETY"}], "usage": usage}))
    response = complete(model_at(server, "gemini"))
    assert (response.finish_reason, response.usage, len(server.seen)) == ("filtered", Usage(10, 50), 1)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("<think>R$ 9\n</think>\n\nOi.", "Oi."),
        ("Oi. <think>R$ 9, ou", "Oi."),
        ("R$ 9</think>Oi.", "Oi."),
        ("<think>a</think>Oi, <think>b</think>Ana.", "Oi, Ana."),
        ("<think>sem fim", ""),
        ([{"type": "thinking", "thinking": []}, {"type": "text", "text": "Oi."}], "Oi."),
    ],
)
def test_leaked_thinking_is_not_part_of_the_reply(server, content, words):
    server.will(Raw({"choices": [{"message": {"content": content}}], "usage": None}))
    assert complete(model_at(server, "ollama")).content == words


def test_anthropic_gets_a_rounds_results_in_one_user_message_with_failures_marked(server):
    server.will(calls(Call("double", id="a"), Call("broken", id="b")), Says("Pronto."))

    turn(model_at(server, "anthropic"))

    seen = server.seen[1]
    assert (seen.path, "Cofrinho" in seen.body["system"]) == ("/v1/messages", True)
    assert "anthropic-version" in seen.headers
    assert [message["role"] for message in seen.body["messages"]] == ["user", "assistant", "user"]
    assert [block.get("is_error") for block in seen.body["messages"][2]["content"]] == [None, True]
    assert ["cache_control" in tool for tool in seen.body["tools"]] == [False, True]


def test_anthropic_gets_results_before_words_and_no_blank_text(server):
    server.will(Says("Oi."))
    call = ToolCall("double", {}, "c1")
    asked = ChatMessage.assistant(" ", tool_calls=[call]), ChatMessage.tool(call, {}), ChatMessage.assistant("")
    complete(model_at(server, "anthropic"), ChatMessage.user("oi"), *asked, ChatMessage.user("e aí?"))
    kinds = [[block["type"] for block in message["content"]] for message in server.seen[0].body["messages"]]
    assert kinds == [["text"], ["tool_use"], ["tool_result", "text"]]


def test_anthropics_thinking_goes_back_within_its_turn_alone(server):
    server.will(calls(Call("double", id=""), text="Vou ver.", extra=THINKING), Says("Pronto."))
    model = model_at(server, "anthropic")

    turn(model, *stored(turn(model)))

    rest = [{"type": "text", "text": "Vou ver."}, {"type": "tool_use", "id": "call_1", "name": "double", "input": {}}]
    assert [seen.body["messages"][1]["content"] for seen in server.seen[1:]] == [THINKING + rest, rest]


def test_a_paused_search_at_anthropic_is_taken_up_again_but_not_for_ever(server):
    search = {"type": "server_tool_use", "id": "srv_1", "name": "web_search", "input": {"query": "euro"}}
    paused = Says(finish="pause_turn", extra=[search])
    server.will(paused, Says("Achei."), paused)
    model = model_at(server, "anthropic")

    response = complete(model, web_search=True)

    assert (response.content, response.tool_calls, response.usage) == ("Achei.", (), Usage(200, 14))
    assert server.seen[1].body["messages"][-1] == {"role": "assistant", "content": [search]}
    assert (complete(model, web_search=True).finish_reason, len(server.seen)) == ("length", 6)


PAGE = {"url": "https://example.org/voos", "title": "Voos"}
FOUND = (Source(**PAGE),)


@pytest.mark.parametrize(
    ("provider", "body"),
    [
        (
            "openrouter",
            {
                "choices": [
                    {"message": {"content": "Oi.", "annotations": [{"type": "url_citation", "url_citation": PAGE}]}}
                ]
            },
        ),
        (
            "openai",
            {
                "output": [
                    {
                        "type": "message",
                        "content": [
                            {"type": "output_text", "text": "Oi.", "annotations": [{"type": "url_citation"} | PAGE] * 2}
                        ],
                    }
                ]
            },
        ),
        (
            "anthropic",
            {
                "content": [
                    {"type": "text", "text": "Oi.", "citations": [{"type": "web_search_result_location"} | PAGE]}
                ]
            },
        ),
    ],
)
def test_a_search_gives_its_sources_and_no_search_gives_none(server, provider, body):
    server.will(Raw(body), Says("Oi."))
    model = model_at(server, provider)
    assert [complete(model, web_search=True).sources for _ in range(2)] == [FOUND, ()]


GROUNDED = Raw(
    {
        "candidates": [
            {
                "content": {"parts": [{"text": "Pensando", "thought": True}, {"text": "Custa R$ 4.200."}]},
                "finishReason": "STOP",
                "groundingMetadata": {
                    "groundingChunks": [
                        {"web": {"uri": PAGE["url"], "title": "Voos"}},
                        {"web": {"uri": "javascript:alert(1)"}},
                    ]
                },
            }
        ],
        "usageMetadata": {"promptTokenCount": 10, "candidatesTokenCount": 5, "thoughtsTokenCount": 2},
    }
)


@pytest.mark.parametrize(
    ("provider", "given", "path", "header"),
    [
        ("gemini", "/v1beta/openai", "/v1beta/models/g", {"x-goog-api-key": KEY}),
        (
            "vertex",
            "/v1beta1/projects/p/locations/us/endpoints/openapi",
            "/v1beta1/projects/p/locations/us/publishers/google/models/g",
            {"authorization": f"Bearer {KEY}"},
        ),
    ],
)
def test_google_searches_through_its_native_api(server, provider, given, path, header, monkeypatch):
    monkeypatch.setenv("GOOGLE_CLOUD_PROJECT", "another")
    server.will(GROUNDED)

    response = complete(model_at(server, provider, "g", base_url=server.url + given), web_search=True, system="Regras")

    (seen,) = server.seen
    assert (response.content, response.sources, response.usage) == ("Custa R$ 4.200.", FOUND, Usage(10, 7))
    assert (seen.path, seen.body["tools"]) == (f"{path}:generateContent", [{"googleSearch": {}}])
    assert {
        name: value for name, value in seen.headers.items() if name in ("authorization", "x-goog-api-key")
    } == header


@googles
def test_google_makes_its_calls_first_and_searches_with_their_results(server, provider):
    server.will(calls(Call("double")), Says("Sem pesquisa."), GROUNDED)
    model = model_at(server, provider, "g")
    (call,) = complete(model, web_search=True, tools=DECLARED).tool_calls
    history = ChatMessage.user("oi"), ChatMessage.assistant(tool_calls=[call]), ChatMessage.tool(call, {"twice": 2})

    response = complete(model, *history, web_search=True, tools=DECLARED)

    assert (response.sources, response.usage) == (FOUND, Usage(110, 14))
    assert '{"twice":2}' in server.seen[-1].body["contents"][-1]["parts"][0]["text"]


def test_googles_search_fails_like_any_request_and_names_its_extra(server, monkeypatch):
    server.will(refusal(503, "Busy.", {"Retry-After": "0"}))
    with pytest.raises(CofrinhoError, match="sobrecarregado"):
        complete(model_at(server, "gemini", "g"), web_search=True)
    assert len(server.seen) == 3
    monkeypatch.setitem(sys.modules, "google.genai", None)
    with pytest.raises(CofrinhoError, match="google-search"):
        complete(model_at(server, "gemini", "g"), web_search=True)


def test_openai_is_told_to_store_nothing(server):
    server.will(Says("Oi."))
    complete(model_at(server, "openai"))
    assert server.seen[0].body["store"] is False


def test_commentary_is_no_part_of_the_answer(server):
    server.responses_only = True
    remark = {"type": "message", "phase": "commentary", "content": [{"type": "output_text", "text": "Vou ver. "}]}
    server.will(Says("Oi.", extra=[remark]))
    assert complete(model_at(server, "openai")).content == "Oi."


def test_kimis_ids_go_back_as_sent_to_it_and_plain_to_others(server):
    server.will(calls(Call("double", id="functions.double:0")), Says("Pronto."))
    turn(model_at(server, "anthropic"), *stored(turn(model_at(server, "openrouter"))))
    ids = [[line[1] for line in seen.transcript if line[0] in ("call", "result")] for seen in server.seen[1:]]
    assert ids == [["functions.double:0"] * 2, ["call_1"] * 2]


def test_ollama_gets_its_reasoning_back_and_more_room_when_thinking_left_no_text(server):
    server.will(Says(finish="length"), calls(Call("double"), extra={"reasoning": "hum"}), Says("Pronto."))
    assert turn(model_at(server, "ollama")).reply.content == "Pronto."
    assert [seen.body["max_tokens"] for seen in server.seen] == [1024, 4096, 1024]
    assert server.seen[2].body["messages"][2]["reasoning"] == "hum"


def test_anthropic_is_told_the_workspace(server):
    server.will(Says("Oi."))
    complete(model_at(server, "anthropic", environment={"ANTHROPIC_WORKSPACE_ID": "wrkspc_1"}))
    assert server.seen[0].headers["anthropic-workspace-id"] == "wrkspc_1"


@pytest.mark.parametrize("responses_only", [False, True])
def test_a_temperature_and_a_limit_are_sent_when_set(server, provider, responses_only):
    server.responses_only = responses_only and provider == "openai"
    server.will(Says("Oi."))
    complete(model_at(server, provider, temperature=0, environment={"COFRINHO_MAX_TOKENS": "300"}))
    body = server.seen[0].body
    assert (body["temperature"], [body[name] for name in body if name.endswith("tokens")]) == (0, [300])
