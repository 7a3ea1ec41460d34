"""A question about one bill or one purchase opens with that one, and an average with the first month on record."""

from datetime import date

import pytest

from cofrinho import Cofrinho


@pytest.fixture
def casa():
    with Cofrinho.create(":memory:", members=["Gabriel", "Ana"], today=date(2026, 12, 14)) as casa:
        for name, amount, day in (("Inglês", 620, 15), ("Natação", 260, 16)):
            casa.call("planExpense", {"category": "Educação", "name": name, "amount": amount, "dueDay": day})
        for name, amount in (("Salário", 4000), ("Comissão", 900)):
            casa.call("setIncome", {"member": "Gabriel", "name": name, "amount": amount})
        casa.call("createGoal", {"name": "Aniversário da Nalu", "amount": 3000, "deadline": "2027-06-01"})
        casa.call("addCard", {"name": "Nubank", "closingDay": 3, "dueDay": 10, "limit": 5000, "owner": "Gabriel"})
        for expense in (
            {"description": "Tênis", "amount": 429.9, "date": "2026-11-08", "installments": 3, "category": "Roupas"},
            {"description": "Feira", "amount": 100, "date": "2026-10-20", "category": "Mercado"},
            {"description": "Feira", "amount": 300, "date": "2026-11-20", "category": "Mercado"},
        ):
            casa.call("recordExpense", expense | {"paidBy": "Gabriel"})
        casa.call("payBill", {"bill": "Inglês", "paidBy": "Ana"})
        yield casa


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("qual o valor da natação?", "Natação: R$ 260,00 a pagar, com vencimento em 16/12."),
        ("quando vence a natação?", "Natação: R$ 260,00 a pagar, com vencimento em 16/12."),
        ("o inglês já foi pago?", "Inglês: nada a pagar em dezembro de 2026. No plano são R$ 620,00"),
        ("qual o total das contas fixas?", "As contas fixas deste mês somam R$ 880,00: Inglês e Natação."),
        ("meu salário já caiu?", "Salário de Gabriel: ainda não entrou nada. O plano é de R$ 4.000,00."),
        ("minha comissão já caiu?", "Comissão de Gabriel: ainda não entrou nada. O plano é de R$ 900,00."),
    ],
)
def test_the_answer_opens_with_what_was_named(talk, text, opening):
    assert talk(text).reply.content.startswith(opening)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("quanto custou o tênis?", "de uma compra de R$ 429,90"),
        ("qual a média de mercado por mês?", "A média é de R$ 200,00 por mês."),
        ("quanto gastamos na feira? quero ver se o carro compensa", "R$ 400,00"),
        ("qual o limite total do nubank?", "o total é R$ 5.000,00"),
    ],
)
def test_the_answer_has_the_figure_that_was_asked_for(talk, text, said):
    assert said in talk(text).reply.content


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("ração 279 e 90 na Cobasi", [("recordExpense", 279.9)]),
        ("uber 20 e 30 no mercado", [("recordExpense", 20), ("recordExpense", 30)]),
        ("gastei 27 no lanche, na verdade 29", [("recordExpense", 29)]),
        ("recebi 40 da Patrícia e 65 da Lidiane", [("recordIncome", 40), ("recordIncome", 65)]),
        ("sorvete com a nalu 26 no pix", [("recordExpense", 26)]),
        ("rematrícula da natação 350 no pix", [("recordExpense", 350)]),
        ("meu irmão pediu 500 emprestado e eu falei que não", []),
        ("faz um pix de 200 pra Cida", []),
        ("Sua encomenda 8841 saiu para entrega", []),
    ],
)
def test_a_number_or_a_name_counts_only_as_what_it_is(talk, text, calls):
    waiting = talk(text).pending
    assert [(call.name, call.args["amount"]) for call in waiting] == calls
    assert not any(call.args.get("goal") for call in waiting)


def test_one_purchase_opens_the_answer_about_instalments(talk, casa):
    casa.call("recordExpense", {"description": "Geladeira", "amount": 2800, "installments": 10, "paidBy": "Ana"})
    assert talk("quanto falta pagar da geladeira?").reply.content.startswith("Geladeira, parcela 1/10: R$ 280,00")


def test_a_voucher_is_an_income_that_can_be_asked_about(talk, casa):
    casa.call("setIncome", {"member": "Gabriel", "name": "Vale refeição", "amount": 600})
    assert talk("o vale refeição já caiu?").reply.content.startswith("Vale refeição de Gabriel: ainda não entrou")


def test_a_bill_that_came_higher_is_still_that_bill(talk, casa):
    casa.call("planExpense", {"category": "Luz", "amount": 210, "dueDay": 18})
    talk("a luz veio 243,50", "sim")
    assert talk("qual o total das contas fixas?").reply.content.startswith(
        "As contas fixas deste mês somam R$ 1.123,50"
    )
    [call] = talk("paguei a luz").pending
    assert (call.name, call.args["amount"]) == ("payBill", 243.5)


def test_a_subscription_cancelled_after_its_day_ends_next_month(talk, casa):
    casa.call("planExpense", {"category": "Lazer", "name": "Netflix", "amount": 44.9, "dueDay": 8})
    [call] = talk("cancelei a netflix").pending
    assert (call.args["amount"], call.args["month"]) == (0, "2027-01")


def test_a_yes_to_what_was_not_understood_says_that_nothing_was_saved(talk):
    assert talk("quanto gastei de madrugada?", "sim").reply.content.startswith("Nada foi salvo.")


def test_an_average_by_day_is_not_answered_with_the_month(talk):
    assert "spending" not in [call.name for call in talk("quanto a gente gasta em média por dia?").tool_calls]
