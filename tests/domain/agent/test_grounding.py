import asyncio
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import AgentChat, Budget, BudgetTool, ChatMessage, Money, Month, Situation, Tool
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.support import ask, brl

JUNE = call_tool("budgetTotal", {"month": "2026-06"})


def chat_saying(*replies, planned=None, **options):
    planned = planned or brl("2820")
    budget = Budget(planned.currency).plan("Casa", planned, since=Month(2026, 6))
    model = MockLanguageModel([JUNE, *map(say, replies)])
    return AgentChat(model, [BudgetTool(budget)], **options), model


def outcome(reply, question="quanto?", planned=None):
    return ask(chat_saying(reply, reply, planned=planned)[0], question).grounding.outcome


@pytest.mark.parametrize(
    "reply",
    [
        "R$ 2.820",
        "São **R$ 2.820,00**.",
        "R$2820",
        "R$\u00a02.820,00",
        "2.820,00 reais",
        "BRL 2,820.00",
        "R$ 2.800",
        "2,8 mil",
        "2 mil e 820 reais",
        "R$ 2 820,00",
        "dois mil oitocentos e vinte reais",
        "Salvo imprevistos, dá. Nenhum gasto registrado! Ainda não o registrei.",
        "O maior gasto registrado em julho foi o aluguel. Quer que fique salvo?",
        "R$ 2,82 mil",
        "quase R$ 3.000",
        "-R$ 2.820,00",
        "1 EUR = R$ 2.820,00",
        "Em 2026, são 3 contas, até 10/08.",
        "Dá 2.820, em 12x, no dia 5, às 14h30, por 45 dias.",
        "1. Casa: 2820.00\n2. Mais nada, desde junho de 2019.",
        "São dois mil e oitocentos, em 2026-06.",
        "mais de 2,8 mil",
    ],
)
def test_a_true_amount_passes_exactly_or_plainly_rounded(reply):
    assert outcome(reply) == "passed"


@pytest.mark.parametrize(
    "reply",
    [
        "R$ 2.821",
        "R$ 2.820,50",
        "R$ 2,82",
        "R$ 3.000",
        "R$ 2.800,00",
        "€ 2.820",
        "2.820 euros",
        "US$ 2.820",
        "9 mil",
        "Faltam...9.999 reais",
        "uns mil reais",
        "R$ 1 a mais",
        "R$ 2.820 mil",
        "R$ **999**",
        "R$ 2.026",
        "sobram 123,45",
        "podem gastar 9.876",
        "Saldo livre: 9876.54",
        "uns 800 conto",
        "meio milhão de reais",
        "um milhão",
        "uns trinta paus",
        "3x de 20",
        "93% do orçamento",
        "12,50% do total",
        "noventa por cento",
        "2.820%",
        "Dá 20 por dia.",
        "Sobram quatrocentos.",
        "entre duzentos e trezentos",
        "mais de R$ 3.000",
        "São R$ 2.820,00, ou R$ 94,00 por dia.",
    ],
)
def test_an_invented_amount_or_a_wrong_currency_is_caught(reply):
    assert outcome(reply) == "replaced"


def test_cents_may_be_rounded_to_the_nearest_real_only():
    assert outcome("R$ 3.648", planned=brl("3647.92")) == "passed"
    assert outcome("R$ 3.646", planned=brl("3647.92")) == "replaced"


def test_what_the_user_wrote_counts_in_the_currency_that_they_wrote():
    assert outcome("R$ 1.500,00 cabe.", "1,5k cabe?") == "passed"
    assert outcome("R$ 50,00 cabe.", "cinquenta reais cabem?") == "passed"
    assert outcome("R$ 2.000", "e em junho de 2026?") == "replaced"
    assert outcome("R$ 200,00 cabe.", "200 euros cabem?") == "replaced"


@given(st.integers(1, 10**13), st.sampled_from(["BRL", "EUR", "USD", "JPY", "KWD", "CAD", "CHF", "GBP"]))
def test_money_as_we_write_it_always_passes(minor, currency):
    planned = Money(minor, currency)
    assert outcome(f"São {planned}.", planned=planned) == "passed"


def test_the_model_is_told_which_amount_and_gets_one_more_try():
    chat, model = chat_saying("São R$ 9.999,00.", "São R$ 2.820,00.")
    answer = ask(chat, "quanto?")
    assert "R$ 9.999,00" in model.requests[-1].messages[-1].content
    assert (answer.grounding.outcome, answer.grounding.unconfirmed) == ("corrected", ("R$ 9.999,00",))
    assert not any("9.999" in message.content for message in answer.messages)


def test_after_a_second_failure_the_reply_is_our_rendering():
    answer = ask(chat_saying("R$ 9.999,00", "R$ 9.999,00")[0], "quanto?")
    assert "R$ 2.820,00" in answer.reply.content
    assert "9.999" not in answer.reply.content


def test_with_no_result_to_render_the_reply_says_so():
    answer = ask(AgentChat(MockLanguageModel([say("R$ 10"), say("R$ 11")])), "quanto?")
    assert answer.reply.content.startswith("Não consegui confirmar")


def test_an_earlier_turns_result_counts_but_an_earlier_reply_does_not():
    chat, _ = chat_saying("Certo.", "Eram R$ 2.820,00.", "R$ 77,00", "R$ 77,00")
    history = [ChatMessage.user("quanto?"), *ask(chat, "quanto?").messages, ChatMessage.user("repete?")]
    assert asyncio.run(chat.ask(history)).grounding.outcome == "passed"
    history = [ChatMessage.user("oi"), ChatMessage.assistant("R$ 77,00"), ChatMessage.user("repete?")]
    assert asyncio.run(chat.ask(history)).grounding.outcome == "replaced"


def test_an_amount_echoed_by_an_error_is_no_evidence():
    model = MockLanguageModel([call_tool("budgetTotal", {"month": "R$ 50,00"}), say("R$ 50,00"), say("R$ 50,00")])
    assert ask(AgentChat(model, [BudgetTool(Budget("BRL"))]), "quanto?").grounding.outcome == "replaced"


@pytest.mark.parametrize(("reply", "expected"), [("€ 12,50", "passed"), ("R$ 12,50", "replaced")])
def test_a_hosts_decimal_keeps_its_currency(reply, expected):
    tool = Tool.from_function(lambda: {"amount": Decimal("12.500"), "currency": "EUR"}, name="fare")
    model = MockLanguageModel([call_tool("fare"), say(reply), say(reply)])
    assert ask(AgentChat(model, [tool]), "quanto?").grounding.outcome == expected


def test_a_plain_number_from_a_hosts_tool_counts():
    def fare() -> Decimal:
        return Decimal("4.40")

    model = MockLanguageModel([call_tool("fare"), say("R$ 4,40")])
    assert ask(AgentChat(model, [Tool.from_function(fare)]), "quanto?").grounding.outcome == "passed"


@pytest.mark.parametrize(
    "reply",
    [
        "Registrei o seu gasto.",
        "Anotado!",
        "Pronto, salvo.",
        "Meta criada com sucesso",
        "Ok, anotado.",
        "Sim, o uber já foi registrado.",
        "Pronto, gasto adicionado ✅",
        "Corrigi para 54.",
        "Compra do sofá lançada no Itaú.",
    ],
)
def test_a_model_cannot_say_that_it_saved_what_it_did_not(reply):
    assert outcome(reply) == "replaced"


def test_the_check_can_be_turned_off():
    answer = ask(chat_saying("R$ 1,00", grounding=False)[0], "quanto?")
    assert (answer.reply.content, answer.grounding.outcome) == ("R$ 1,00", "unchecked")


def said_twice(question, reply, tools=(), **options):
    return ask(AgentChat(MockLanguageModel([say(reply)] * 2), tools), question, **options)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Sim, vocês têm R$ 50.000,00 livres.", "replaced"),
        ("Têm 50 mil. Quer ver mais?", "replaced"),
        ("Como você disse, são 50 mil.", "replaced"),
        ("50 mil cabem.", "replaced"),
        ("Não sei se vocês têm R$ 50.000,00.", "passed"),
        ("Os 50 mil são para quê?", "passed"),
        ("Você perguntou por 50 mil.", "passed"),
    ],
)
def test_the_persons_figure_may_be_quoted_but_not_confirmed(reply, expected):
    assert said_twice("temos 50 mil livres?", reply).grounding.outcome == expected


def test_a_tool_that_said_something_else_does_not_confirm_the_persons_figure():
    assert outcome("Sim, vocês têm R$ 50.000,00.", "temos 50 mil?") == "replaced"
    assert outcome("Não são 50 mil: são R$ 2.820,00.", "temos 50 mil?") == "passed"


def test_a_percentage_from_a_result_may_be_rounded():
    tool = Tool.from_function(lambda: {"used": 42.6}, name="use")
    model = MockLanguageModel([call_tool("use"), say("45%"), say("43%")])
    assert ask(AgentChat(model, [tool]), "quanto?").grounding.unconfirmed == ("45%",)


def test_a_number_in_one_of_the_households_names_is_no_figure():
    known = Situation(categories=("Apto 302",))
    assert said_twice("qual?", "É Apto 302.", situation=known).grounding.outcome == "passed"
    assert said_twice("qual?", "É R$ 302.", situation=known).grounding.outcome == "replaced"


NOTE = Tool.from_function(lambda amount: None, name="note", writes=True, summary="Gasto de {amount}.")
NOTHING_SAVED = "Nada foi salvo com essa mensagem."


@pytest.mark.parametrize(
    "told",
    ["gastei 45 no uber", "45 no uber, quanto sobra?", "apaga o uber", "paguei o aluguel", "pode anotar o uber?"],
)
@pytest.mark.parametrize("reply", ["Tá na mão!", "Feito, coloquei em Transporte.", "👍", "Já consta no sistema."])
def test_no_wording_passes_for_a_save_that_did_not_happen(told, reply):
    shown = said_twice(told, reply, [NOTE]).reply.content
    assert shown.endswith(NOTHING_SAVED)
    assert reply not in shown


def test_a_question_back_is_shown_with_our_line_and_its_answer_is_still_owed_a_write():
    first = said_twice("gastei 45 no uber", "Em qual cartão?", [NOTE])
    assert first.reply.content == f"Em qual cartão?\n\n{NOTHING_SAVED}"
    history = [ChatMessage.user("gastei 45 no uber"), first.reply, ChatMessage.user("nubank")]
    second = asyncio.run(AgentChat(MockLanguageModel([say("Tá na mão!")]), [NOTE]).ask(history))
    assert second.reply.content == NOTHING_SAVED


@pytest.mark.parametrize("asked", ["cabe uma tv de 3.500?", "quanto sobra se eu gastar 200", "oi", "como foi 2025"])
def test_a_question_gets_no_line_about_saving(asked):
    assert said_twice(asked, "Vejamos.", [NOTE]).reply.content == "Vejamos."


def test_only_our_receipt_says_what_was_saved():
    model = MockLanguageModel([call_tool("note", {"amount": 45}), say("Registrei o uber e a padaria. Mais algo?")])
    answer = ask(AgentChat(model, [NOTE], permissions={"note": "allow"}), "45 no uber e 18 na padaria")
    assert answer.reply.content == "Pronto! Gasto de 45.\n\nMais algo?"


def test_the_last_turns_write_does_not_vouch_for_a_new_one():
    model = MockLanguageModel([call_tool("note", {"amount": 45}), say("Mais algo?"), *[say("Registrei o café.")] * 2])
    chat = AgentChat(model, [NOTE], permissions={"note": "allow"})
    history = [ChatMessage.user("45 no uber"), *ask(chat, "45 no uber").messages, ChatMessage.user("e o café igual")]
    assert asyncio.run(chat.ask(history)).grounding.outcome == "replaced"


def test_a_figure_that_a_read_was_asked_about_told_of_nothing():
    search = Tool.from_function(lambda over: [], name="search")
    model = MockLanguageModel([call_tool("search", {"over": 100}), say("Nenhum acima de R$ 100,00.")])
    assert ask(AgentChat(model, [search, NOTE]), "gastos acima de 100").reply.content == "Nenhum acima de R$ 100,00."


def test_a_reply_with_more_figures_than_are_checked_fails():
    assert [outcome("R$ 2.820; " * count) for count in (300, 301)] == ["passed", "replaced"]
