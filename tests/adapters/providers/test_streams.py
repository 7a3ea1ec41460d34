"""An answer that is watched comes as a stream, and ends up the same as one that is not."""

import json

import pytest

from cofrinho import ToolCall, Usage
from cofrinho.shared import OutsideError
from tests.adapters.providers.server import Raw
from tests.adapters.providers.support import complete, model_at
from tests.adapters.providers.wire import Responses, Says


def events(*each):
    lines = (f"event: {event.get('type')}\n" * ("type" in event) + f"data: {json.dumps(event)}\n\n" for event in each)
    return Raw("".join(lines).encode(), headers={"Content-Type": "text/event-stream"})


def chunk(finish=None, **delta):
    return {"model": "served", "choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def watched(model):
    pieces = []
    return complete(model, on_text=pieces.append), pieces


CHAT = [
    chunk(role="assistant", content="<think>hum"),
    chunk(content="</think>Oi, "),
    chunk("stop", content="Ana."),
    {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 7}},
]
RESPONSES = [
    {"type": "response.output_item.added", "item": {"type": "message", "phase": "commentary"}},
    {"type": "response.output_text.delta", "delta": "Vou ver."},
    {"type": "response.output_item.added", "item": {"type": "message"}},
    *({"type": "response.output_text.delta", "delta": piece} for piece in ("Oi, ", "Ana.")),
    {"type": "response.completed", "response": Responses.answer(Says("Oi, Ana."))},
]
MESSAGES = [
    {"type": "message_start", "message": {"model": "served", "content": [], "usage": {"input_tokens": 100}}},
    {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
    *(
        {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": t}}
        for t in ("Oi, ", "Ana.")
    ),
    {"type": "content_block_stop", "index": 0},
    {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 7}},
    {"type": "message_stop"},
]
dialects = pytest.mark.parametrize(
    ("provider", "stream"), [("ollama", CHAT), ("openai", RESPONSES), ("anthropic", MESSAGES)]
)


@dialects
def test_the_pieces_are_told_as_they_come(server, provider, stream):
    server.responses_only = provider == "openai"
    server.will(events(*stream))
    response, pieces = watched(model_at(server, provider))
    assert (pieces, response.content, response.usage) == (["Oi, ", "Ana."], "Oi, Ana.", Usage(100, 7))
    assert (response.model, server.seen[0].body["stream"]) == ("served", True)


@dialects
def test_a_stream_that_breaks_off_is_asked_again_and_not_told_twice(server, provider, stream):
    server.responses_only = provider == "openai"
    server.will(events(*stream[: -4 if provider == "anthropic" else -2]), Says("Oi, Ana."))
    response, pieces = watched(model_at(server, provider))
    assert (pieces, response.content) == (["Oi, "], "Oi, Ana.")


def test_a_server_that_does_not_stream_is_still_understood(model, server):
    server.will(Says("Oi."))
    assert (watched(model)[0].content, len(server.seen)) == ("Oi.", 1)


def test_an_error_within_a_stream_is_that_error(server):
    server.will(events(chunk(content="O total"), {"error": {"code": 402, "message": "Out."}}))
    with pytest.raises(OutsideError) as raised:
        watched(model_at(server, "openrouter"))
    assert raised.value.code == "no_credit"


@pytest.mark.parametrize("second", [{"index": 1}, {"index": 0}, {}])
def test_calls_in_pieces_are_put_together_however_they_are_numbered(server, second):
    signed = {"extra_content": {"google": {"thought_signature": "c2ln"}}}
    server.will(
        events(
            chunk(tool_calls=[{"index": 0, "id": "a", "function": {"name": "double", "arguments": '{"num'}} | signed]),
            chunk(tool_calls=[{"index": 0, "id": "", "function": {"arguments": 'ber": 4}'}}]),
            chunk("tool_calls", tool_calls=[{"id": "b", "function": {"name": "broken", "arguments": "{}"}} | second]),
        )
    )
    model = model_at(server, "gemini")
    assert watched(model)[0].tool_calls == (
        ToolCall("double", {"number": 4}, "a", provider_data=model.target.seal(signed)),
        ToolCall("broken", {}, "b"),
    )
