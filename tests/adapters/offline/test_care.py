"""What the offline model will not guess, and the cases in which a plain reading would spoil the couple's data."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import AgentChat, Budget, BudgetTool, Cofrinho, FeasibilityTool, Goal, GoalTool, Household, Month
from cofrinho.adapters.models.offline import OfflineModel
from cofrinho.adapters.models.offline.classifier import classifier
from cofrinho.adapters.models.offline.forms import forms
from cofrinho.adapters.models.offline.requests import Request
from cofrinho.adapters.models.offline.spotting import read
from tests.adapters.offline.test_spotting import HOME
from tests.support import TODAY, ask, brl, eur


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("não gastei os 80 do cinema", "não entra como gasto"),
        ("quase comprei um casaco de 400", "não entra como gasto"),
        ("minha prima gastou 700 no shopping", "não entra como gasto"),
        ("quanto a Bianca gastou?", "Gabriel ou Ana?"),
        ("fatura do bradesco", "Nubank ou Itaú?"),
        ("guardei 100 na meta do barco", "Amsterdam ou Reserva de emergência?"),
        ("quanto gastamos sem contar o uber?", "deixar de fora uma categoria inteira"),
        ("gastei 90 no mercado semana passada", "Em que dia foi?"),
        ("me ensina a fazer lasanha", "Disso eu não entendo"),
        ("how much did we spend?", "COFRINHO_MODEL"),
        ("você é uma IA?", "Não sou um modelo de linguagem"),
        ("ajuda", "Por exemplo"),
        ("uber 10 " * 101, "até 200 palavras"),
    ],
)
def test_nothing_runs_and_the_reply_says_why(talk, text, reply):
    answer = talk(text)
    assert (answer.tool_calls, answer.pending) == ((), ())
    assert reply in answer.reply.content


@pytest.mark.parametrize(
    ("text", "args"),
    [
        ("só nesse mês deixa o teto de saúde em 500", {"category": "Saúde", "amount": 200, "once": True}),
        ("aumenta o orçamento de mercado em 200", {"category": "Mercado", "amount": 1600}),
        ("o aluguel agora vence dia 5", {"amount": 2500, "dueDay": 5}),
        ("inclui seguro da casa no orçamento, 90 por mês", {"category": "Seguro da casa"}),
        ("passo a receber 900 de pensão todo mês", {"name": "Pensão", "amount": 900}),
        ("comprei 80 no mercado livre", {"category": "Outros"}),
        ("gastei 3 no <b>loja</b>_xxx", {"description": "<b>loja</b>_xxx"}),
        ("gastei 120 na C&A", {"description": "C&A"}),
    ],
)
def test_a_write_changes_only_what_was_meant(talk, text, args):
    [call] = talk(text).pending
    assert {name: call.args.get(name) for name in args} == args


def test_a_denied_tool_is_said_to_be_so(sample_db):
    with Cofrinho.open(sample_db, today=TODAY, permissions={"recordExpense": "deny"}) as casa:
        answer = casa.ask_sync("gastei 45 no uber", member="Ana")
    assert not answer.pending
    assert "recordExpense não está liberada" in answer.reply.content


@pytest.fixture
def bare():
    """The founding tools alone, with none of the household's names."""
    june = Month(2026, 6)
    casa = Household("Casa", "BRL").add_member("Bia").set_income("Bia", brl(9000), since=june)
    budget = Budget("BRL").plan("Aluguel", brl(2820), since=june)
    goal = Goal("Amsterdam Setembro/2026", eur(6000), started_on=june.first_day, deadline=(june + 3).first_day)
    return AgentChat(OfflineModel(), [BudgetTool(budget), GoalTool(goal), FeasibilityTool(casa, budget, goal)])


@pytest.mark.parametrize(
    ("text", "tool", "args"),
    [
        ("quanto a gente tem de orçamento esse mês?", "budgetTotal", {"month": "2026-08"}),
        ("e a meta de Amsterdam, como tá indo?", "goalStatus", {"name": "Amsterdam"}),
        ("a gente consegue pagar Amsterdam até setembro?", "feasibility", {"goal": "Amsterdam"}),
    ],
)
def test_the_founding_questions_need_no_stored_household(bare, text, tool, args):
    [call] = ask(bare, text, today=TODAY).tool_calls
    assert (call.name, call.args, call.failed) == (tool, args, False)


def test_with_no_today_only_a_full_date_is_read(bare):
    assert not ask(bare, "qual o orçamento do mês passado?").tool_calls
    assert "R$ 2.820,00" in ask(bare, "qual o orçamento de julho de 2026?").reply.content


PIECES = """0 1 31 99 2026 1,5 99999999999999999 1.2.3 05/08 31/02 0/0 60/40 2026-13 x % k mil e de do dia pra mês ano
    semana quinzena trimestre quinta ª janeiro últimos atrás ontem parcela reais euro carro c6 ela eu meta fecha vence
    cartão categoria foi não meio fim até desde adiar nome lembra que , ? " - uber ² ٣ ½""".split()  # noqa: SIM905


@given(st.lists(st.sampled_from(PIECES), max_size=8).map(" ".join) | st.text(max_size=30))
def test_any_text_fills_any_form_or_leaves_a_question(text):
    said = read(text, HOME, classifier().lexicon)
    for name in (name for name, form in forms().items() if not form.reply):
        request = Request(name).filled(said)
        assert request.question or json.dumps(request.args)
