"""Weeks of ordinary use: the page opens on the right thing, and its words and rows agree with its figures."""

from datetime import date

import pytest

from cofrinho import CofrinhoError
from tests.adapters.web.visiting import follow, send, submit, text_of
from tests.support import amount


@pytest.fixture
def home(empty):
    """Each has an account, and Gabriel a card."""
    for name in ("Ana", "Gabriel"):
        empty.call("addAccount", {"name": f"Conta {name}", "owner": name, "balance": 1000, "date": "2026-08-01"})
    empty.call("addCard", {"name": "C6", "closingDay": 3, "dueDay": 10, "owner": "Gabriel"})
    return empty


@pytest.fixture
def client(home, visit, empty_db):
    return visit(db=empty_db)


def balances(home):
    return {each["name"]: amount(each["balance"]) for each in home.call("balances")["accounts"]}


def test_a_card_opens_on_its_overdue_bill_and_a_later_one_points_to_it(home, visit, empty_db):
    home.call("recordExpense", {"amount": 219, "description": "Tênis", "card": "C6"})
    client = visit(db=empty_db, today=date(2026, 9, 11))
    page = follow(client, client.get("/contas"), "fatura atrasada")
    assert "Fatura de setembro" in text_of(page)
    assert "falta pagar a fatura de setembro" in text_of(client.get("/cartao?nome=C6&m=2026-10"))
    submit(client, page, "payCardBill")
    assert "Fatura de outubro" in text_of(client.get("/cartao?nome=C6"))


@pytest.mark.parametrize(("typed", "apart"), [({"amount": "950"}, True), ({"date": "2026-08-09"}, False)])
def test_a_correction_that_leaves_its_imported_line_says_that_both_count(home, client, typed, apart):
    home.call("createGoal", {"name": "Chile", "amount": 6000, "deadline": "2027-01-15"})
    home.call("contribute", {"goal": "Chile", "amount": 900}, member="Ana")
    home.import_statement(
        b"Data;Descricao;Valor\n10/08/2026;APLICACAO CDB;-900,00\n", member="Ana", account="Conta Ana"
    )
    page = submit(client, follow(client, client.get("/metas"), "Chile"), "_replaces", **typed)
    assert ("os dois contam" in text_of(page), balances(home)["Conta Ana"]) == (apart, "-850.00" if apart else "100.00")


@pytest.mark.parametrize(("account", "into"), [("", "VR Ana"), ("Conta Ana", "Conta Ana")])
def test_a_voucher_income_goes_to_the_voucher_unless_told_otherwise(home, client, account, into):
    home.call("setIncome", {"member": "Ana", "name": "VR", "amount": 600, "payDay": 5})
    home.call("addAccount", {"name": "VR Ana", "kind": "voucher", "owner": "Ana", "balance": 1000})
    assert home.call("dailyForecast")["unplaced"] == []
    assert amount(home.call("projection")["months"][1]["income"]) == "0.00"
    submit(client, client.get("/mes"), "Já caiu", account=account)
    assert balances(home)[into] == "1600.00"


def test_a_payday_that_passed_is_told_from_none(home, client):
    home.call("setIncome", {"member": "Ana", "amount": 6000, "payDay": 6})
    home.call("planExpense", {"category": "Aluguel", "amount": 5000, "dueDay": 12})
    said = text_of(client.get("/"))
    assert said.count("Renda de Ana em agosto era para 06/08. Já caiu?") == 2
    assert ("não têm dia" in said, "sem dia" in said) == (False, False)
    home.call("setIncome", {"member": "Gabriel", "amount": 10})
    said = text_of(client.get("/"))
    assert ("não têm dia" in said, "sem dia para cair: Renda de Gabriel" in said) == (True, True)


def test_skipping_the_rest_of_a_bill_keeps_what_was_paid_in_the_plan(home, client):
    home.call("planExpense", {"category": "Moradia", "name": "Aluguel", "amount": 2000, "dueDay": 12})
    home.call("planExpense", {"category": "Mercado", "amount": 800})
    home.call("payBill", {"bill": "Aluguel", "amount": 500, "partial": True})
    submit(client, client.get("/mes"), "skipBill")
    status = home.call("budgetStatus")
    assert (amount(status["expected"]), amount(status["free"]), status["bills"]) == ("1300.00", "800.00", [])
    assert amount(home.call("budgetTotal", {"month": "2026-09"})["expected"]) == "2800.00"
    assert text_of(client.get("/plano")).count("dispensada em agosto") == 1


def test_another_currency_is_asked_for_its_rate_in_the_same_form(home, client):
    typed = {"amount": "20 dólares", "description": "Livro"}
    assert 'data-field="rate"' in send(client, client.get("/"), "recordExpense", **typed).text
    submit(client, client.get("/"), "recordExpense", rate="5,50", **typed)
    assert balances(home)["Conta Ana"] == "890.00"


def test_paying_the_partners_card_bill_is_a_row_among_the_settlements(home, client):
    home.call("recordExpense", {"amount": 100, "description": "Tênis", "card": "C6"})
    home.call("payCardBill", {"card": "C6", "month": "2026-09", "account": "Conta Ana"})
    assert "Ana pagou a fatura do C6 R$ 100,00" in text_of(client.get("/acerto"))


def test_a_refused_secret_names_what_is_in_the_way(home, client):
    refused = send(client, client.get("/"), "recordExpense", amount="3", description="Colar", card="C6", private="true")
    assert ('data-field="card"' in refused.text, "C6 é de outra pessoa" in text_of(refused)) == (True, True)
    home.call("recordExpense", {"amount": 3, "description": "Colar", "private": True}, member="Ana")
    with pytest.raises(CofrinhoError, match="não pode ser renomeada"):
        home.call("renameCategory", {"from": "Particular", "to": "Lazer"}, member="Ana")


def test_a_loan_that_cannot_be_corrected_is_not_refused_as_an_undo(home, client):
    home.call("recordLoan", {"person": "Beto", "amount": 500}, member="Ana")
    home.call("recordRepayment", {"person": "Beto", "amount": 200}, member="Ana")
    refused = send(client, client.get("/emprestimos"), "recordLoan", "_replaces", amount="550")
    assert (refused.status_code, "Não dá para corrigir" in text_of(refused)) == (409, True)


def test_a_first_month_is_compared_with_nothing(home, client):
    home.call("recordExpense", {"amount": 30, "description": "Feira"})
    assert "Comparado com" not in text_of(client.get("/mes"))


@pytest.mark.parametrize(("address", "warned"), [("http://127.0.0.1:8321", True), ("https://casa.example", False)])
def test_an_invitation_that_no_phone_can_open_says_so(client, address, warned):
    said = text_of(client.post("/aparelhos/convite", data={"address": address}))
    assert ("Este convite só abre" in said, "Aponte a câmera" in said) == (warned, not warned)
