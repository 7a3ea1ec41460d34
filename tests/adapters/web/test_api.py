import pytest

from cofrinho import Tool
from cofrinho.shared import OutsideError
from cofrinho.testing import call_tool, say
from tests.adapters.web.visiting import spend


def test_ask_answers_as_the_command_line_does(visit, casa):
    client = visit(call_tool("budgetTotal", {"month": "2026-08"}), say("Aqui está."))
    assert client.post("/api/ask", json={"text": "qual o orçamento?"}).json() == {
        "reply": "Aqui está.",
        "toolCalls": [{"name": "budgetTotal", "args": {"month": "2026-08"}, "result": casa.call("budgetTotal")}],
        "pending": [],
    }


@pytest.mark.parametrize("chat", [{}, {"chatId": "atalho"}])
def test_a_write_in_the_chat_waits_for_a_yes_in_the_same_chat(visit, casa, chat):
    client = visit(spend(45))
    (waiting,) = client.post("/api/ask", json={"text": "gastei 45 no uber"} | chat).json()["pending"]
    assert waiting["args"]["paidBy"] == "Ana"
    assert client.post("/api/ask", json={"text": "sim", "chatId": "outra"}).json()["toolCalls"] == []
    assert len(client.post("/api/ask", json={"text": "sim"} | chat).json()["toolCalls"]) == 1
    assert [casa.history(1)[0][key] for key in ("member", "via")] == ["Ana", "web/chat"]


@pytest.mark.parametrize("rule", ["allow", "ask"])
def test_a_tool_runs_at_once_as_the_tokens_member_and_the_audit_says_so(visit, casa, rule):
    client = visit(permissions={"recordExpense": rule})
    result = client.post("/api/tools/recordExpense", content='{"amount": 0.1, "description": "Bala"}').json()
    assert (result["args"]["amount"], result["args"]["paidBy"]) == (0.1, "Ana")
    assert [casa.history(1)[0][key] for key in ("id", "member", "via")] == [result["change"], "Ana", "web/api"]


def test_a_denied_tool_is_403_and_writes_nothing(visit, casa):
    client, before = visit(permissions={"undo": "deny"}), casa.history(1)
    response = client.post("/api/tools/undo", json={"change": before[0]["id"]})
    assert (response.status_code, response.json()["error"]["code"]) == (403, "denied")
    assert client.post("/fazer/undo", data={"change": before[0]["id"]}).status_code == 403
    assert casa.history(1) == before


def test_a_hosts_own_tool_is_served_too(visit):
    def double(number: int) -> int:
        """Twice the number."""
        return 2 * number

    client = visit(tools=iter([Tool.from_function(double)]))
    assert [client.post("/api/tools/double", json={"number": n}).json()["result"] for n in (2, 3)] == [4, 6]


def test_bad_input_gets_a_status_a_code_and_a_sentence(visit):
    client = visit()
    for path, body, status, code in [
        ("ask", "{", 422, "invalid_arguments"),
        ("ask", "[]", 422, "invalid_arguments"),
        ("ask", b"\xff\xfe\xfd", 422, "invalid_arguments"),
        ("ask", "[" * 60_000, 422, "invalid_arguments"),
        ("ask", "{}", 422, "invalid_arguments"),
        ("ask", '{"text": 1}', 422, "invalid_arguments"),
        ("ask", '{"text": "oi", "member": "Gabriel"}', 422, "invalid_arguments"),
        ("ask", '{"text": "oi", "chatId": "\\u0000"}', 422, "invalid_arguments"),
        ("tools/budgetTotal", '{"month": "\\ud800"}', 422, "invalid_arguments"),
        ("tools/recordExpense", '{"amount": NaN, "description": "x"}', 422, "invalid_arguments"),
        ("tools/recordExpense", '{"amount": 1e9999999999999999999, "description": "x"}', 422, "invalid_arguments"),
        ("tools/recordExpense", '{"amount": 1.0000000000000000001, "description": "x"}', 422, "invalid_arguments"),
        ("tools/goalStatus", '{"name": "Marte"}', 404, "not_found"),
        ("tools/addMember", '{"name": "ana"}', 409, "conflict"),
        ("tools/nothing", "", 404, "unknown_tool"),
        ("nothing", "", 404, "not_found"),
    ]:
        response = client.post(f"/api/{path}", content=body)
        assert (response.status_code, response.json()["error"]["code"]) == (status, code), body[:60]
        assert response.json()["error"]["message"].endswith(".")
    assert client.get("/api/tools/undo").status_code == 405


def test_a_model_that_fails_is_503(visit):
    response = visit(OutsideError("O modelo não respondeu.")).post("/api/ask", json={"text": "oi"})
    assert (response.status_code, response.json()["error"]["message"]) == (503, "O modelo não respondeu.")


def test_openapi_has_the_two_routes_and_the_arguments_of_each_tool_on_offer(visit, casa):
    paths = visit(member=None, permissions={"undo": "deny"}).get("/openapi.json").json()["paths"]
    assert list(paths) == ["/api/ask", "/api/tools/{name}"]
    assert all(each["post"]["security"] == [{"token": []}] for each in paths.values())
    question, arguments = (each["post"]["requestBody"]["content"]["application/json"] for each in paths.values())
    assert (list(question["schema"]["properties"]), question["schema"]["required"]) == (["text", "chatId"], ["text"])
    assert {each["title"] for each in arguments["schema"]["anyOf"]} == {each.name for each in casa.tools} - {"undo"}
