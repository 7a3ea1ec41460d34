"""Nothing in a message is dropped, and a correction or a cancellation hits the entry meant."""

from datetime import UTC, datetime, timedelta

import pytest

from cofrinho import Cofrinho
from cofrinho.adapters.models.offline import OfflineModel
from cofrinho.testing import MockLanguageModel, call_tool, say
from tests.support import TODAY

THREE = "30 no uber, 120,50 no mercado e 18 na padaria"


def waiting(answer, *names):
    return [tuple(call.args.get(name) for name in names) for call in answer.pending]


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("feira deu 86 reais depois passei na farmacia 54,90 e de noite rolou um boteco 132", [86, 54.9, 132]),
        ("cinema 76 pipoca 42 uber 31", [76, 42, 31]),
        ("uber 20 e padaria 20", [20, 20]),
        ("2 pizzas de 45", [90]),
        ("pizza 72 mais 8 de entrega", [80]),
        ("parcela 4/12 da moto de 380", [4560]),
        ("-25 lanche", [25]),
    ],
)
def test_every_amount_becomes_an_entry_or_part_of_one(talk, text, amounts):
    assert waiting(talk(text), "amount") == [(amount,) for amount in amounts]


def test_what_is_said_of_all_holds_for_each(talk):
    answer = talk("ontem 356,80 na Renner e 142,00 na Boticário, ambos no Itaú")
    assert waiting(answer, "card", "date") == [("Itaú", "2026-08-09")] * 2


def test_an_entry_and_a_question_share_a_message(talk):
    answer = talk("gastei 30 na farmácia, quanto sobrou de saúde?")
    assert waiting(answer, "amount") == [(30,)]
    assert [(call.name, call.args) for call in answer.tool_calls] == [("budgetStatus", {"category": "Saúde"})]


@pytest.mark.parametrize(
    ("text", "word"), [("quanto gastamos com zumbrelo?", "zumbrelo"), ("qual a nossa renda no nubank?", "nubank")]
)
def test_what_is_left_over_is_named_and_nothing_runs(talk, text, word):
    answer = talk(text)
    assert (answer.tool_calls, answer.pending) == ((), ())
    assert f'"{word}"' in answer.reply.content


@pytest.mark.parametrize(
    ("correction", "amounts"),
    [
        ("não foi 30, foi 35", [35, 120.5, 18]),
        ("o segundo foi 130", [30, 130, 18]),
        ("a padaria foi 19", [30, 120.5, 19]),
    ],
)
def test_a_correction_changes_the_entry_meant_and_marks_it(talk, correction, amounts):
    answer = talk(THREE, correction)
    assert waiting(answer, "amount") == [(amount,) for amount in amounts]
    assert answer.reply.content.count("(corrigido; antes: R$") == 1


def test_a_correction_that_names_no_entry_is_asked_about(talk):
    answer = talk(THREE, "opa, foi 35")
    assert waiting(answer, "amount") == [(30,), (120.5,), (18,)]
    assert "Qual deles?" in answer.reply.content


@pytest.mark.parametrize(
    ("text", "left"), [("tira a padaria", [30, 120.5]), ("cancela o uber", [120.5, 18]), ("desfaz", [])]
)
def test_a_cancellation_drops_what_waits_and_nothing_saved(talk, text, left):
    assert waiting(talk(THREE, text), "amount") == [(amount,) for amount in left]


def test_after_the_yes_the_entry_named_is_the_one_removed(talk):
    [call] = talk(THREE, "sim", "desfaz o uber").pending
    assert (call.name, "R$ 30,00" in call.summary) == ("removeExpense", True)


def test_a_message_sent_again_waits_once(talk):
    assert len(talk(THREE, THREE).pending) == 3


def test_a_complete_message_inherits_nothing(talk):
    [call] = talk("quanto gastamos com mercado?", "quanto gastamos esse mês?").tool_calls
    assert "category" not in call.args


def test_a_fragment_leans_on_nothing_after_a_long_silence(sample_db):
    now = [datetime(2026, 8, 10, 12, tzinfo=UTC)]
    with Cofrinho.open(sample_db, today=TODAY, clock=lambda: now[0]) as casa:
        casa.ask_sync("quanto gastamos com mercado?", member="Ana", chat_id="chat")
        now[0] += timedelta(days=1)
        answer = casa.ask_sync("e em julho?", member="Ana", chat_id="chat")
    assert not any("category" in call.args for call in answer.tool_calls)


@pytest.mark.parametrize("reply", ["6,35", "o iene tá 6,35"])
def test_a_missing_rate_is_taken_from_the_next_message(talk, reply):
    assert waiting(talk("gastei 9.000 yenes no hotel", reply), "from", "value") == [("JPY", 6.35)]


def test_a_newcomer_is_told_the_next_step():
    with Cofrinho.create(":memory:", members=["Bia", "Rui"]) as casa:

        def said(*texts):
            return [casa.ask_sync(text, member="Bia", chat_id="chat") for text in texts][-1].reply.content

        assert "renda" in said("Olá! Somos novos por aqui. Por onde começamos?")
        assert "contas fixas" in said("meu salário é 5000", "sim", "qual o próximo passo")


def test_a_fallback_model_gets_only_what_was_not_understood(sample_db):
    other = MockLanguageModel([call_tool("listGoals", {}), say("Sigam firmes.")])
    with Cofrinho.open(sample_db, today=TODAY, model=OfflineModel(other)) as casa:
        ours = casa.ask_sync("quanto gastamos com mercado?", member="Ana", chat_id="chat")
        assert ([call.name for call in ours.tool_calls], other.requests) == (["spending"], [])
        theirs = casa.ask_sync("me ensina a fazer lasanha", member="Ana", chat_id="chat")
    assert ([call.name for call in theirs.tool_calls], theirs.reply.content) == (["listGoals"], "Sigam firmes.")
    assert not any(message.provider_data for request in other.requests for message in request.messages)
