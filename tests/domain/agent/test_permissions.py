import asyncio

import pytest

from cofrinho import AgentChat, ChatMessage, CofrinhoError, Money, Situation, Tool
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
    assert 'send com to: "Ana".' in answer.reply.content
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


def talk(chat, *said):
    """Each is a member and their words. The history goes through JSON, as a host would store it."""
    history = []
    for member, text in said:
        history.append(ChatMessage.user(text))
        answer = asyncio.run(chat.ask(history, member=member))
        history += [ChatMessage.from_json(message.to_json()) for message in answer.messages]
    return answer


SEND = call_tool("send", {"to": "Rui"})


def test_in_a_bare_chat_a_yes_runs_what_waits_once_and_asks_no_model(tools, sent):
    model = MockLanguageModel([SEND, say("Oi."), say("Sim o quê?")])
    answer = talk(AgentChat(model, tools), ("Ana", "manda"), ("Ana", "oi"), ("Ana", "sim"), ("Ana", "sim"))
    assert (sent, answer.pending, len(model.requests)) == (["Rui"], (), 3)


def test_in_a_bare_chat_a_no_drops_it_and_anothers_yes_runs_nothing(tools, sent):
    chat = AgentChat(MockLanguageModel([SEND, say("Sim o quê?")]), tools)
    answer = talk(chat, ("Ana", "manda"), ("Rui", "sim"), ("Ana", "não"))
    assert (sent, answer.pending) == ([], ())
    assert "descartei" in answer.reply.content


def test_a_host_tool_gets_its_caller_and_is_confirmed_in_its_own_words():
    def pix(amount: Money, to: str, caller: Situation) -> str:
        return f"{caller.member} {caller.metadata['user']}"

    tool = Tool.from_function(pix, writes=True, summary="Pix de {amount} para {to}.")
    model = MockLanguageModel([call_tool("pix", {"amount": {"amount": 1250.5, "currency": "BRL"}, "to": "Rui\n• x"})])
    chat, asked = AgentChat(model, [tool]), ChatMessage.user("manda")
    proposal = asyncio.run(chat.ask([asked], member="Ana", metadata={"user": "u-77"}))
    done = asyncio.run(
        chat.ask([asked, *proposal.messages, ChatMessage.user("sim")], member="Ana", metadata={"user": 7})
    )
    assert list(tool.declaration.parameters["properties"]) == ["amount", "to"]
    assert "u-77" not in model.requests[0].system
    assert proposal.pending[0].summary == "Pix de R$ 1.250,50 para Rui • x."
    assert (done.reply.content, done.tool_calls[0].result) == (
        f"Pronto! {proposal.pending[0].summary}",
        {"result": "Ana 7"},
    )


def test_a_summary_that_names_no_argument_is_refused_at_once():
    with pytest.raises(CofrinhoError, match="valor"):
        Tool.from_function(lambda amount: None, name="pix", summary="Pix de {valor}")


def test_a_star_rules_on_every_tool_that_has_no_rule(tools):
    model = MockLanguageModel([say("Oi.")])
    ask(AgentChat(model, tools, permissions={"*": "deny", "send": "ask"}), "oi")
    assert [tool.name for tool in model.requests[0].tools] == ["send"]


@pytest.mark.parametrize(("to", "ran", "waits"), [("Ana", 1, 0), ("Rui", 0, 1), ("Zé", 0, 0), ("?", 0, 0), ("!", 0, 0)])
def test_a_callback_rules_on_each_call_and_a_broken_one_lets_nothing_run(tools, sent, to, ran, waits):
    async def decide(call, situation):
        return {situation.member: "allow", "Rui": None, "Zé": "deny", "?": "yes"}[call.args["to"]]

    model = MockLanguageModel([call_tool("send", {"to": to}), say("Certo.")])
    answer = ask(AgentChat(model, tools, permissions=decide), "manda", member="Ana")
    assert (len(sent), len(answer.pending)) == (ran, waits)
