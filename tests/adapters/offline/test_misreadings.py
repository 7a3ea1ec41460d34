"""Where a near miss would give a wrong figure: the sign of a change, a currency, a denial, a word left out."""

import pytest
from attrs import evolve

from cofrinho.adapters.models.offline import choosing
from cofrinho.adapters.models.offline.classifier import Classifier, classifier
from cofrinho.adapters.models.offline.spotting import read
from tests.adapters.offline.test_spotting import HOME

SOFA_IN_12 = {"amount": 3600, "installments": 12}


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
    ("tool", "odds", "text", "acts"),
    [
        ("income", 0.85, "qual a renda", True),
        ("income", 0.7, "qual a renda", False),
        ("recordExpense", 0.75, "gastei 30 no uber", True),
        ("income", 0.99, "qual a renda do ifood", False),
        ("upcomingBills", 0.99, "as contas do paraquedas", False),
        ("upcomingBills", 0.99, "quando vence o aluguel", True),
    ],
)
def test_it_asks_back_when_in_doubt_or_when_a_name_would_be_ignored(monkeypatch, tool, odds, text, acts):
    ranking = dict.fromkeys(classifier().names, 1e-9) | {tool: odds, "offTopic": 1 - odds}
    monkeypatch.setattr(Classifier, "rank", lambda *_: dict(ranking))
    assert choosing.choose(reading(text)).is_complete == acts


@pytest.mark.parametrize(
    ("text", "filters"),
    [
        ("teve gasto ontem? passei o dia no hospital", {"since": "2026-08-09", "until": "2026-08-09"}),
        ("a Ana reclamou da fila, quanto gastamos de lazer em julho?", {"month": "2026-07", "category": "Lazer"}),
        ("amanhã tem feira, quanto gastamos de mercado em junho?", {"month": "2026-06", "category": "Mercado"}),
        ("exageramos no ifood, quanto foi em julho?", {"month": "2026-07", "search": "ifood"}),
        ("quanto gastamos em julho? só a Ana", {"month": "2026-07", "member": "Ana"}),
        ("quanto gastamos no mês 6?", {"month": "2026-06"}),
    ],
)
def test_the_talk_around_a_question_is_no_filter_unless_the_question_leans_on_it(talk, text, filters):
    [call] = talk(text).tool_calls
    assert dict(call.args) == filters


@pytest.mark.parametrize(
    ("texts", "args"),
    [
        (["paguei 48 na papelaria", "foi mal, é 84"], {"amount": 84, "description": "Papelaria"}),
        (["tv de 900 no nubank em 3x", "são 4, não 3"], {"amount": 900, "installments": 4}),
        (["gastei 80 no mercado", "é dos dois"], {"amount": 80}),
        (["ontem a Ana deixou 83 no açougue"], {"paidBy": "Ana"}),
        (["e se a gente comprar um sofá de 3600 em 6x?", "esticando pra 12 melhora?"], {"purchase": SOFA_IN_12}),
        (["fatura de setembro do itaú", "cartão errado, era o nubank"], {"card": "Nubank", "month": "2026-09"}),
        (["quanto foi de lazer em julho?", "e no mês antes desse?"], {"category": "Lazer", "month": "2026-06"}),
    ],
)
def test_a_correction_changes_only_what_it_names(talk, texts, args):
    answer = talk(*texts)
    [call] = answer.pending or answer.tool_calls
    assert {name: call.args.get(name) for name in args} == args


def test_a_stranger_who_paid_is_not_taken_for_the_sender(talk):
    assert not talk("a Fernanda deixou 72 no mercado").pending


@pytest.mark.parametrize(
    ("typed", "read_as"), [("orcamemto", "orcamento"), ("apertei", "apertei"), ("balaia", "balaia")]
)
def test_only_a_likely_slip_is_mended(typed, read_as):
    assert reading(typed).words == [read_as]


@pytest.mark.parametrize(
    ("text", "name"), [("o vinicus", "Vinícius"), ("a dora", "Isadora"), ("a Dé", "Débora"), ("a dé", "Débora")]
)
def test_a_member_is_known_by_a_slip_or_a_nickname(text, name):
    home = evolve(HOME, members=("Vinícius", "Isadora", "Débora"))
    assert read(text, home, classifier().lexicon).value("MEMBER") == (name,)


@pytest.mark.parametrize("text", ["quanto gastei com o pé?", "fui a pé", "tá tudo pra só uma pessoa"])
def test_an_everyday_word_with_an_accent_is_nobodys_nickname(text):
    home = evolve(HOME, members=("Pedro", "Sofia"))
    assert not [each for each in read(text, home, classifier().lexicon).all("MEMBER") if each.text in ("pe", "so")]
