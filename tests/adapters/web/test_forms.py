"""What every form does: it reads what people type, explains a refusal, and acts once."""

import pytest

from tests.adapters.web.visiting import filled, follow, send, submit, text_of
from tests.support import amount


def spent(casa, search="Patinete"):
    found = casa.call("spending", {"search": search})
    return found["count"], amount(found["total"])


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ({"amount": "1.250"}, "1250.00"),
        ({"amount": "R$ 1.250,07"}, "1250.07"),
        ({"amount": "19.9"}, "19.90"),
        ({"amount": "2 mil"}, "2000.00"),
        ({"amount": "0,10", "sign": "-"}, "-0.10"),
        ({"amount": "10 euros"}, "62.00"),
    ],
)
def test_an_amount_is_read_as_brazilians_type_it(visit, casa, typed, stored):
    client = visit()
    submit(client, client.get("/"), "recordExpense", description="Patinete", **typed)
    assert spent(casa) == (1, stored)
    assert [casa.history(1)[0][key] for key in ("member", "via")] == ["Ana", "web/page"]


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"amount": "1.2.3"}, "amount"),
        ({"amount": "0"}, "amount"),
        ({"amount": "1,234"}, "amount"),
        ({"date": "2026-02-30"}, "date"),
        ({"installments": "0"}, "installments"),
        ({"currency": "USD"}, "rate"),
        ({"description": "Paguei a fatura"}, "description"),
        ({"private": "true", "pick.payer": "paidBy=Gabriel"}, "private"),
        ({"back": "/other.example"}, ""),
        ({"_member": "somebody else"}, ""),
    ],
)
def test_a_refusal_names_its_field_in_the_couples_words_and_writes_nothing(visit, casa, typed, field):
    client, before = visit(), casa.history(1)
    page = send(client, client.get("/"), "recordExpense", **{"description": "Patinete", "amount": "1"} | typed)
    assert (page.is_client_error, f'data-field="{field}"' in page.text, casa.history(1)) == (True, True, before)
    assert not [each.name for each in casa.tools if not each.name.islower() and each.name in page.text]


def test_a_refused_undo_names_what_is_in_its_way_by_no_id(visit, casa):
    made = casa.call("recordExpense", {"amount": 30, "description": "Patinete"})
    client = visit()
    page, later = client.get("/historico"), casa.call("updateExpense", {"id": made["id"], "amount": 35})
    text = text_of(send(client, page, "undo"))
    assert ("R$ 35,00" in text, later["change"] in text) == (True, False)


def test_a_cards_name_for_just_its_bills_amount_is_no_expense(visit, casa):
    client, bill = visit(), amount(casa.call("cardBill", {"card": "Nubank"})["remaining"])
    refused = send(client, client.get("/"), "recordExpense", description="Cartão Nubank", amount=bill)
    assert "Pagar a fatura não é um gasto novo" in text_of(refused)
    submit(client, client.get("/"), "recordExpense", description="Cartão Nubank", amount="12")
    assert spent(casa, "Nubank") == (1, "12.00")


def test_a_form_sent_again_saves_once_and_its_key_serves_for_nothing_else(visit, casa):
    client = visit()
    address, values = filled(client.get("/"), "recordExpense", description="Patinete", amount="30")
    assert ["já estava salvo" in client.post(address, data=values).text for _ in range(2)] == [False, True]
    assert client.post(address, data=values | {"amount": "31"}).status_code == 409
    assert spent(casa) == (1, "30.00")


def test_a_likely_duplicate_is_saved_with_its_warning(visit, casa):
    casa.call("recordExpense", {"amount": 30, "description": "Patinete"}, member="Gabriel")
    client = visit()
    page = submit(client, client.get("/"), "recordExpense", description="Patinete", amount="30")
    assert "Gabriel" in page.text.partition('class="callout"')[2].partition("</p>")[0]
    submit(client, page, "undo")
    assert spent(casa) == (1, "30.00")


@pytest.mark.parametrize(
    ("page", "having", "typed"),
    [
        ("/mes", ("payBill", "Energia"), {}),
        ("/mes", ("payBill", "Energia"), {"amount": "50", "partial": "true"}),
        ("/mes", ("skipBill", "Energia"), {}),
        ("/mes", ("recordIncome", "Já caiu"), {}),
        ("/cartao?nome=Nubank", ("payCardBill",), {"amount": "100"}),
        ("/acerto", ("recordSettlement",), {}),
        ("/emprestimos", ("recordRepayment",), {"amount": "100"}),
    ],
)
def test_of_two_phones_on_one_page_only_the_first_pays(visit, casa, page, having, typed):
    casa.call("recordLoan", {"person": "Lu", "amount": 400})
    ana, gabriel = visit(), visit(member="Gabriel")
    hers, his = ana.get(page), gabriel.get(page)
    submit(ana, hers, *having, **typed)
    before, late = casa.history(1), send(gabriel, his, *having, **typed)
    assert (late.status_code, "mudou depois que a página abriu" in late.text, casa.history(1)) == (409, True, before)


def test_a_form_left_open_sends_only_what_was_changed_in_it(visit, casa):
    made, client = casa.call("recordExpense", {"amount": 30, "description": "Patinete"}), visit()
    page = follow(client, client.get("/gastos"), "Patinete")
    assert "Nada mudou" in send(client, page, "updateExpense").text
    casa.call("updateExpense", {"id": made["id"], "amount": 35})
    assert submit(client, page, "updateExpense", category="Lazer").url.path == "/gastos"
    (now,) = casa.call("listExpenses", {"search": "Patinete"})["expenses"]
    assert (now["category"], amount(now["amount"])) == ("Lazer", "35.00")
