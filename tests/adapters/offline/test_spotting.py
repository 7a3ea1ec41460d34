"""Amounts, times and names, on Monday 10 August 2026."""

from datetime import date
from fractions import Fraction

import pytest
from attrs import evolve

from cofrinho.adapters.models.offline.arguments import (
    Doubt,
    Filling,
    amounts,
    goals,
    payment,
    people,
    periods,
    spending,
    times,
)
from cofrinho.adapters.models.offline.classifier import classifier
from cofrinho.adapters.models.offline.spotting import Price, read
from cofrinho.contexts.agent import KnownCard, KnownGoal, Situation
from tests.support import TODAY

HOME = Situation(
    today=TODAY,
    member="Rafael",
    currency="BRL",
    members=("Rafael", "Mariana"),
    categories=("Carro", "Gás", "Supermercado"),
    cards=(KnownCard("C6", "Rafael"), KnownCard("Banco do Brasil", "Mariana")),
    goals=(KnownGoal("Carro novo", "BRL", date(2028, 1, 1)), KnownGoal("Japão 2027", "JPY", date(2027, 4, 1))),
)


def said(text):
    form = Filling(read(text, HOME, classifier().lexicon), {}, {})
    form.hears("{retracted}")
    form.take_all("NUMBER", "MONEY", within="{retracted}")
    return form


def whole_price(text):
    form = said(text)
    return amounts.whole_price(form, amounts.installments(form).get("installments"))


def person(form):
    return people.asked_about(form).get("member")


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("187,40", "187.40", None),
        ("R$ 1.250", "1250", "BRL"),
        ("R$1.249,90", "1249.90", "BRL"),
        ("93.75", "93.75", None),
        ("2 mil", "2000", None),
        ("1,5k", "1500", None),
        ("2 mil e 500", "2500", None),
        ("dois mil e meio", "2500", None),
        ("cinquenta reais", "50", "BRL"),
        ("cento e vinte e três pila", "123", "BRL"),
        ("quarenta e sete reais e noventa centavos", "47.90", "BRL"),
        ("dezenove e noventa", "19.90", None),
        ("€48", "48", "EUR"),
        ("10x de 300", "3000", None),
        ("3x de 189,90", "569.70", None),
        ("1200 em 6x", "1200", None),
        ("2 ingressos de 45", "90", None),
        ("2 pizzas por 89,90", "89.90", None),
        ("um 99 de 17,60", "17.60", None),
        ("não é 60, é 66,40", "66.40", None),
        ("dia 5 paguei 30", "30", None),
        ("300 dia 3 de agosto", "300", None),
        ("120 semana passada", "120", None),
        ("às 13h30, 1kg por 52", "52", None),
        ("100, sendo 30 de cerveja", "100", None),
    ],
)
def test_an_amount_is_read_exactly(text, amount, currency):
    assert whole_price(text) == Price(Fraction(amount), currency)


def test_two_amounts_for_one_thing_are_a_doubt():
    assert isinstance(whole_price("foi 50 ou 60"), Doubt)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("ontem", "2026-08-09"),
        ("antes de ontem", "2026-08-08"),
        ("sexta-feira", "2026-08-07"),
        ("segunda", "2026-08-10"),
        ("segunda passada", "2026-08-03"),
        ("dia 5", "2026-08-05"),
        ("dia 28", "2026-07-28"),
        ("dia primeiro", "2026-08-01"),
        ("05/08", "2026-08-05"),
        ("24/12", "2025-12-24"),
        ("28 de julho", "2026-07-28"),
        ("3 dias atrás", "2026-08-07"),
    ],
)
def test_the_day_of_an_expense_lies_behind(text, day):
    assert times.day(said(text)) == day


@pytest.mark.parametrize("text", ["31 de junho", "30/02", "dia 45"])
def test_a_day_that_does_not_exist_is_a_doubt(text):
    assert isinstance(times.day(said(text)), Doubt)


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("mês passado", {"month": "2026-07"}),
        ("jul/26", {"month": "2026-07"}),
        ("em dezembro", {"month": "2025-12"}),
        ("desde junho", {"month": "2026-06", "toMonth": "2026-08"}),
        ("esse ano", {"month": "2026-01", "toMonth": "2026-08"}),
        ("primeiro semestre", {"month": "2026-01", "toMonth": "2026-06"}),
        ("semana passada", {"since": "2026-08-03", "until": "2026-08-09"}),
        ("fim de semana", {"since": "2026-08-08", "until": "2026-08-09"}),
        ("últimos 7 dias", {"since": "2026-08-04", "until": "2026-08-10"}),
        ("entre 10 e 20 de julho", {"since": "2026-07-10", "until": "2026-07-20"}),
        ("segunda quinzena de junho", {"since": "2026-06-16", "until": "2026-06-30"}),
    ],
)
def test_a_span_is_whole_months_where_it_can_be(text, span):
    assert {name: value for name, value in periods.period(said(text)).items() if value} == span


@pytest.mark.parametrize(
    ("text", "deadline"),
    [("até março", "2027-03-01"), ("dez/27", "2027-12-01"), ("em 6 meses", "2027-02-01"), ("até 15/02", "2027-02-15")],
)
def test_a_deadline_lies_ahead(text, deadline):
    assert times.deadline(said(text)) == deadline


@pytest.mark.parametrize(
    ("find", "text", "name"),
    [
        (person, "quanto eu gastei", "Rafael"),
        (person, "quanto ela gastou", "Mariana"),
        (person, "quanto a Mari gastou", "Mariana"),
        (person, "quanto o rafeal gastou", "Rafael"),
        (person, "eu queria saber quanto gastamos", None),
        (payment.card, "no c6", "C6"),
        (payment.card, "no bb", "Banco do Brasil"),
        (payment.card, "no cartão da minha esposa", "Banco do Brasil"),
        (goals.goal, "a meta do carro", "Carro novo"),
        (goals.goal, "a viagem", "Japão 2027"),
        (spending.category, "de mercado", "Supermercado"),
        (spending.category, "de gasolina", "Carro"),
    ],
)
def test_names_come_from_the_household(find, text, name):
    assert find(said(text)) == name


@pytest.mark.parametrize("other", ["Ana", "Rafaela"])
def test_a_name_that_only_resembles_a_members_is_somebody_else(other):
    assert isinstance(person(said(f"quanto a {other} gastou")), Doubt)


def test_an_ordinary_word_in_a_name_is_that_name_only_in_its_place():
    home = evolve(HOME, categories=("Carro", "Compras"), cards=(KnownCard("Mercado Pago"), KnownCard("Caixa")))

    def kinds(text):
        return [word for word in read(text, home, classifier().lexicon).words if word.isupper()]

    assert (kinds("no mercado pago"), kinds("no mercado")) == (["CARD"], ["SHOP"])
    assert (kinds("fatura da caixa"), kinds("uma caixa")) == (["CARD"], [])
    assert (kinds("gastos com compras"), kinds("lista as compras")) == (["CATEGORY"], [])
    assert (kinds("orçamento do carro"), kinds("meta do carro")) == (["CATEGORY"], ["GOAL"])
