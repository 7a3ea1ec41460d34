"""Where a near miss would give a wrong figure: the sign of a change, a currency, a denial, a word left out."""

import pytest

from cofrinho.adapters.models.offline import choosing
from cofrinho.adapters.models.offline.classifier import classifier
from cofrinho.adapters.models.offline.spotting import read
from tests.adapters.offline.test_spotting import HOME


def reading(text):
    return read(text, HOME, classifier().lexicon)


@pytest.mark.parametrize(
    ("texts", "tool", "args"),
    [
        (["e se entrar uma assinatura de 80 por mês?"], "whatIf", {"monthlyChange": -80}),
        (["simula uma queda de 700 no salário"], "whatIf", {"monthlyChange": -700}),
        (["e se vier um aumento de 600 por mês?"], "whatIf", {"monthlyChange": 600}),
        (["e se tiver um aumento de 600 no aluguel?"], "whatIf", {"monthlyChange": -600}),
        (["lista os gastos com ifood de julho"], "listExpenses", {"month": "2026-07"}),
        (["o que a Ana comprou ontem?"], "listExpenses", {"member": "Ana"}),
        (["quanto sobra pro resto do mês?"], "budgetStatus", {"category": None}),
        (["afinal de contas quanto foi o ifood?"], "spending", {"search": "ifood"}),
        (["gastei 80 no barbeiro", "não é dos dois"], "recordExpense", {"personal": True}),
        (["gastei 80 no barbeiro", "não é pessoal"], "recordExpense", {"personal": False}),
        (["gastei 80 no mercado", "olhei o cupom, deu 82,10"], "recordExpense", {"amount": 82.1}),
        (["quero lançar um aporte na reserva", "de 300"], "contribute", {"amount": 300}),
    ],
)
def test_a_request_is_not_taken_for_its_neighbour(talk, texts, tool, args):
    answer = talk(*texts)
    [call] = answer.pending or answer.tool_calls
    assert (call.name, {name: call.args.get(name) for name in args}) == (tool, args)


@pytest.mark.parametrize(
    ("text", "code"), [("90 dólares australianos", "AUD"), ("500 pesos chilenos", "CLP"), ("90 dólares", "USD")]
)
def test_a_currency_is_that_of_the_country_named(text, code):
    assert reading(text).value("MONEY").currency == code


@pytest.mark.parametrize(
    ("intent", "odds", "text", "chosen"),
    [
        ("income", 0.65, "qual a renda", "income"),
        ("income", 0.55, "qual a renda", choosing.UNSURE),
        ("recordExpense", 0.55, "gastei 30 no uber", "recordExpense"),
        ("income", 0.99, "qual a renda do ifood", choosing.UNSURE),
        ("upcomingBills", 0.99, "as contas do paraquedas", choosing.UNSURE),
        ("upcomingBills", 0.99, "quando vence o paraquedas", "upcomingBills"),
    ],
)
def test_it_asks_back_when_in_doubt_or_when_a_name_would_be_ignored(monkeypatch, intent, odds, text, chosen):
    monkeypatch.setattr(choosing, "_ranking", lambda _: {intent: odds, "offTopic": 1 - odds, "more": 0})
    assert choosing.choose(reading(text)).intent == chosen
