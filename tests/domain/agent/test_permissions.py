import pytest

from cofrinho import AgentChat, CofrinhoError, Tool
from cofrinho.contexts.agent import consent_in
from cofrinho.testing import MockLanguageModel, call_tool, call_tools, say
from tests.support import ask


@pytest.fixture
def sent():
    return []


@pytest.fixture
def tools(sent):
    def send(to: str) -> str:
        sent.append(to)
        return "enviado"

    def look() -> str:
        return "visto"

    return [Tool.from_function(send, writes=True), Tool.from_function(look)]


def test_a_write_ends_the_turn_waiting_and_in_our_words(tools, sent):
    model = MockLanguageModel([call_tools(call_tool("look"), call_tool("send", {"to": "Ana"}))])
    answer = ask(AgentChat(model, tools), "manda")
    assert sent == []
    assert [(call.name, call.args) for call in answer.pending] == [("send", {"to": "Ana"})]
    assert [run.name for run in answer.tool_calls] == ["look"]
    assert 'send com {"to": "Ana"}' in answer.reply.content
    assert [message.role for message in answer.messages] == ["assistant", "tool", "tool", "assistant"]


def test_an_allowed_write_runs_and_the_model_may_then_say_so(tools, sent):
    model = MockLanguageModel([call_tool("send", {"to": "Ana"}), say("Registrei o envio.")])
    answer = ask(AgentChat(model, tools, permissions={"send": "allow"}), "manda")
    assert (sent, answer.reply.content) == (["Ana"], "Registrei o envio.")


def test_a_denied_tool_is_not_offered_and_is_refused_if_called(tools, sent):
    model = MockLanguageModel([call_tool("send", {"to": "Ana"}), say("Não posso.")])
    answer = ask(AgentChat(model, tools, permissions={"send": "deny"}), "manda")
    assert [tool.name for tool in model.requests[0].tools] == ["look"]
    assert (answer.tool_calls[0].result["error"]["code"], sent) == ("denied", [])


@pytest.mark.parametrize("rules", [{"sned": "deny"}, {"send": "denny"}])
def test_a_misspelt_tool_or_rule_is_an_error(tools, rules):
    with pytest.raises(CofrinhoError, match=r"sned|denny"):
        AgentChat(MockLanguageModel(), tools, permissions=rules)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        *[(text, "yes") for text in ("sim", "Sim!", "pode confirmar", "isso mesmo", "👍", "ok, valeu")],
        *[(text, "no") for text in ("não", "nao precisa", "cancela", "deixa pra lá", "não pode")],
        *[(text, None) for text in ("sim, mas foi 54", "não, foi a Ana", "sim?", "valeu", "sim não", "")],
    ],
)
def test_only_a_whole_message_is_a_yes_or_a_no(text, meaning):
    assert consent_in(text) == meaning
