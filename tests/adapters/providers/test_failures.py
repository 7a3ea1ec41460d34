"""Each way in which a provider fails has its own error, and none repeats a key or what the server said."""

import traceback

import pytest

from cofrinho.shared import OutsideError
from tests.adapters.providers.server import DROP, HANG, Raw, serving
from tests.adapters.providers.support import KEY, complete, model_at, refusal
from tests.adapters.providers.wire import Says

NOW = {"Retry-After": "0"}


def failure_of(model):
    with pytest.raises(OutsideError) as raised:
        complete(model)
    return raised.value


def google(code, message, **fields):
    return Raw([{"error": {"code": code, "message": message} | fields}], code)


@pytest.mark.parametrize(
    ("status", "code", "tries"),
    [
        (400, "request_refused", 1),
        (401, "bad_key", 1),
        (402, "no_credit", 1),
        (403, "forbidden", 1),
        (404, "unknown_model", 1),
        (429, "rate_limited", 3),
        (500, "provider_failed", 3),
        (529, "provider_failed", 3),
    ],
)
def test_a_status_has_its_error_and_only_a_passing_one_is_retried(model, server, status, code, tries):
    server.will(refusal(status, f"SERVIDOR: model, {KEY}", NOW))

    error = failure_of(model)

    assert (error.code, len(server.seen)) == (code, tries)
    told = "".join(traceback.format_exception(error))
    assert KEY not in told
    assert "SERVIDOR" not in told


@pytest.mark.parametrize(
    ("provider", "answer", "code"),
    [
        ("openai", refusal(429, "Quota exceeded.", code="insufficient_quota"), "no_credit"),
        ("openai", refusal(400, "Too many tokens.", code="context_length_exceeded"), "context_exceeded"),
        ("openai", refusal(404, "Gone.", code="model_not_found"), "unknown_model"),
        ("openrouter", refusal(400, "x/y is not a valid model ID"), "unknown_model"),
        ("openrouter", refusal(404, "No endpoints found for x/y."), "unknown_model"),
        ("openrouter", refusal(404, "No endpoints found that support tool use."), "no_tools"),
        ("openrouter", refusal(404, "No endpoints found matching your data policy."), "no_private_route"),
        ("openrouter", refusal(200, "Out of credits.", code=402), "no_credit"),
        ("openrouter", refusal(200, "Slow down.", NOW, code=429), "rate_limited"),
        ("gemini", google(400, "API key not valid.", details=[{"reason": "API_KEY_INVALID"}]), "bad_key"),
        ("gemini", google(404, "models/gemini-2.5-flash is not found"), "unknown_model"),
        ("vertex", google(403, "Off.", details=[{"reason": "BILLING_DISABLED"}]), "no_credit"),
        ("anthropic", refusal(400, "Your credit balance is too low."), "no_credit"),
        ("anthropic", refusal(400, "prompt is too long: 250000 tokens"), "context_exceeded"),
        ("anthropic", refusal(400, "You have reached your specified API usage limits."), "no_credit"),
        ("anthropic", refusal(400, "anthropic-workspace-id is required with this key"), "no_workspace"),
        ("ollama", refusal(400, "library/gemma does not support tools"), "no_tools"),
        ("compatible", refusal(400, "the request exceeds the available context size"), "context_exceeded"),
        ("compatible", Raw(b"404 page not found", 404), "wrong_address"),
        ("compatible", Raw(b"<html>Bad gateway</html>", 502, NOW), "provider_failed"),
    ],
)
def test_the_body_tells_what_the_status_does_not(server, provider, answer, code):
    server.will(answer)
    assert failure_of(model_at(server, provider)).code == code


@pytest.mark.parametrize("fault", [{"error": {"code": 502, "message": "Lost."}}, {"finish_reason": "error"}])
def test_text_beside_an_error_in_a_200_is_no_answer(server, fault):
    server.will(Raw({"choices": [{"message": {"content": "O total é"}} | fault]}, 200, NOW))
    assert failure_of(model_at(server, "openrouter")).code == "provider_failed"


def test_a_200_that_holds_no_answer_is_an_error(model, server):
    shapes = [None, [], [None], [{"message": None}], [{"message": "oi"}], [{"message": {"tool_calls": [5]}}], "oi"]
    bodies = [b"", b"<html>", b"\xff\xfe{", b"[" * 100_000, "texto", None, [], {}]
    for body in bodies + [dict.fromkeys(["choices", "output", "content"], shape) for shape in shapes if shape != []]:
        server.will(Raw(body))
        assert failure_of(model).code == "bad_response", body
    server.will(Raw({"choices": []}))
    assert failure_of(model).code == "bad_response"


def test_a_passing_failure_is_not_seen(model, server):
    server.will(refusal(503, "Busy.", NOW), refusal(429, "Slow down.", NOW), Says("Oi."))
    assert complete(model).content == "Oi."


def test_a_dropped_connection_is_tried_again(server):
    server.will(DROP, Says("Oi."))
    assert complete(model_at(server, "compatible")).content == "Oi."


def test_a_long_wait_is_reported_and_not_slept(model, server):
    server.will(refusal(429, "Slow down.", {"Retry-After": "45"}))
    assert failure_of(model).message.endswith("Tente de novo em 45 s.")
    assert len(server.seen) == 1


def test_a_wait_past_the_deadline_is_reported_as_the_limit_that_it_is(server):
    server.will(refusal(429, "Slow down.", {"Retry-After": "9"}))
    assert failure_of(model_at(server, "anthropic", timeout=8)).code == "rate_limited"


def test_geminis_wait_is_read_from_the_body(server):
    server.will(google(429, "Check your plan and billing details.", details=[{"retryDelay": "37.2s"}]))
    error = failure_of(model_at(server, "gemini"))
    assert (error.code, len(server.seen)) == ("rate_limited", 1)
    assert "38 s" in error.message


def test_a_silent_server_times_out(server, provider):
    server.will(HANG)
    error = failure_of(model_at(server, provider, timeout="0,1"))
    assert error.code == "timeout"
    assert "0,1 s" in error.message


def test_a_stopped_server_is_named(provider):
    with serving() as server:
        model = model_at(server, provider)
    error = failure_of(model)
    assert error.code == "unreachable"
    assert f"127.0.0.1:{server.server_port}" in error.message
    assert ("ollama serve" in error.message) == (provider == "ollama")


def test_a_redirect_is_not_followed(model, server):
    with serving() as elsewhere:
        elsewhere.will(Says("Oi."))
        server.will(Raw(b"", 307, {"Location": f"{elsewhere.url}/v1/chat/completions"}))
        assert failure_of(model).code == "wrong_address"
        assert elsewhere.seen == []


def test_a_daily_quota_is_not_a_wait_of_seconds(server):
    quota = {"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel-FreeTier"}]}
    server.will(google(429, "Quota exceeded.", details=[quota, {"retryDelay": "3s"}]))
    assert ("cota diária" in failure_of(model_at(server, "gemini")).message, len(server.seen)) == (True, 1)


def test_a_refused_temperature_names_its_setting(server):
    server.will(refusal(400, "Unsupported value: 'temperature'"))
    assert "COFRINHO_TEMPERATURE" in failure_of(model_at(server, "openai", temperature=0.2)).message
