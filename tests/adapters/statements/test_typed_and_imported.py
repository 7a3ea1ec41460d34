"""What the couple typed and what the bank says count once, and what the files cannot tell is a warning."""

import json
from datetime import date

import pytest

from cofrinho import Cofrinho
from tests.adapters.statements.files import account, balance, column, nubank_bill, owes, total
from tests.support import MEMBERS, amount


@pytest.fixture
def casa():
    """Each has an account with R$ 1.000,00 since June, and Ana a Nubank card."""
    casa = Cofrinho.create(":memory:", members=MEMBERS, today=date(2026, 8, 20))
    for name in MEMBERS:
        casa.call("addAccount", {"name": f"Conta {name}", "owner": name, "balance": 1000, "date": "2026-06-01"})
    casa.call("addCard", {"name": "Nubank", "closingDay": 3, "dueDay": 10, "owner": "Ana"})
    return casa


def ana(casa, tool, **args):
    return casa.call(tool, args, member="Ana")


def extrato(casa, *rows, member="Ana", **options):
    """Each row is (dd/mm, text, amount), with the balance after it as a fourth item."""
    lines = (f"{day}/2026;{text};{value:.2f};{''.join(after)}".replace(".", ",") for day, text, value, *after in rows)
    return casa.import_statement(account(*lines), member=member, **options)


def fatura(casa, month, *rows, member="Ana"):
    file = nubank_bill(*(f"2026-{day},{text},{value:.2f}" for day, text, value in rows))
    return casa.import_statement(file, name=f"Nubank_2026-{month:02}-10.csv", member=member)


def received(casa):
    return amount(casa.call("income", {"month": "2026-08"})["received"])


def debt(casa):
    return amount(casa.call("listCards")["debt"])


def test_pay_typed_at_its_planned_amount_takes_that_of_the_nearest_credit(casa):
    ana(casa, "setIncome", member="Ana", amount=5000, payDay=20)
    ana(casa, "recordIncome", amount=5000)
    result = extrato(casa, ("19/08", "TED - Tia Rosa", 4100), ("20/08", "SISPAG SALARIO", 4873.22))
    assert (column(result, "status"), received(casa)) == (["new", "matched"], "4873.22")
    assert balance(casa, "Conta Ana") == "9973.22"


@pytest.mark.parametrize(
    ("text", "value", "spent", "warned"),
    [
        ("DA ENEL LUZ", 213.47, "213.47", False),
        ("DA ENEL LUZ", 280, "280.00", False),
        ("DEB AUT ENEL", 190, "190.00", False),
        ("PAG BOLETO 123", 213.47, "413.47", True),
        ("CARREFOUR", 213.47, "413.47", False),
    ],
)
def test_a_bill_paid_at_its_planned_amount_takes_that_of_a_row_that_is_surely_it(casa, text, value, spent, warned):
    ana(casa, "planExpense", category="Moradia", name="Luz", amount=200, dueDay=20)
    ana(casa, "payBill", bill="Luz")
    result = extrato(casa, ("20/08", text, -value))
    assert (total(casa), bool(result["warnings"])) == (spent, warned)


@pytest.mark.parametrize("rest", [80, 1800])
@pytest.mark.parametrize("way", [1, -1])
def test_a_card_bill_paid_before_all_of_it_was_known_takes_the_banks_amount(casa, rest, way):
    ana(casa, "recordExpense", amount=500, description="Carrefour", card="Nubank", date="2026-07-12")
    ana(casa, "payCardBill", card="Nubank", date="2026-08-10")
    steps = [
        lambda: fatura(casa, 8, ("07-12", "Carrefour", 500), ("07-13", "Uber", rest)),
        lambda: extrato(casa, ("10/08", "Pagamento de fatura", -500 - rest)),
    ]
    for step in steps[::way]:
        step()
    assert (balance(casa, "Conta Ana"), debt(casa)) == (f"{500 - rest:.2f}", "0.00")


def test_two_part_payments_of_near_amounts_stay_two(casa):
    fatura(casa, 8, ("07-12", "Carrefour", 500))
    ana(casa, "payCardBill", card="Nubank", amount=100, date="2026-08-10")
    extrato(casa, ("09/08", "Pagamento de fatura", -110), ("10/08", "Pagamento de fatura", -100))
    assert (balance(casa, "Conta Ana"), debt(casa)) == ("790.00", "290.00")


def test_a_bill_named_only_by_its_bank_is_on_the_importers_card_or_where_it_was_before(casa):
    ana(casa, "addCard", name="Nubank Gabi", closingDay=3, dueDay=10, owner="Gabriel")
    hers = ("07-05", "Spotify", 21.9), ("07-09", "Carrefour", 100)
    fatura(casa, 8, *hers)
    fatura(casa, 8, ("07-05", "Spotify", 21.9), ("07-19", "Posto", 200), member="Gabriel")
    assert fatura(casa, 8, *hers, member="Gabriel")["change"] is None
    assert (total(casa), owes(casa)) == ("343.80", ("Ana", "Gabriel", "50.00"))


@pytest.mark.parametrize(
    ("due_day", "paid_on", "month"), [(28, "03/08", "07"), (1, "31/07", "08"), (28, "19/08", "08"), (5, "20/07", "07")]
)
def test_a_row_pays_the_bill_that_is_due_nearest(casa, due_day, paid_on, month):
    ana(casa, "planExpense", category="Moradia", name="Aluguel", amount=2500, dueDay=due_day, month="2026-07")
    extrato(casa, (paid_on, "PAG BOLETO ALUGUEL", -2500))
    assert amount(casa.call("budgetStatus", {"month": f"2026-{month}"})["actual"]) == "2500.00"


@pytest.mark.parametrize("way", [1, -1])
def test_the_refund_of_a_personal_or_private_purchase_is_so_too(casa, way):
    ana(casa, "recordExpense", amount=900, description="anel", card="Nubank", private=True, date="2026-06-15")
    ana(casa, "recordExpense", amount=400, description="tênis", card="Nubank", personal=True, date="2026-06-16")
    bought = 7, ("06-15", "Vivara", 900), ("06-16", "Centauro", 400), ("06-17", "Renner", 400)
    refunds = ("07-20", "Estorno de Vivara", -900), ("07-21", "Estorno de Centauro", -150)
    refunded = 8, *refunds, ("07-22", "Estorno de Renner", -400), ("07-23", "Bar", 10)
    seen = [fatura(casa, *bill, member="Gabriel") for bill in (bought, refunded)[::way]]
    seen += [casa.call(tool, {"month": "2026-07"}, member="Gabriel") for tool in ("listExpenses", "listImported")]
    assert (owes(casa), "Vivara" in json.dumps(seen)) == (("Gabriel", "Ana", "5.00"), False)


def test_an_account_with_no_owner_beside_owned_ones_is_common_money(casa):
    ana(casa, "addAccount", name="Bradesco", balance=0, date="2026-06-01")
    result = extrato(casa, ("05/08", "Pix recebido - Gabriel", 2000), ("06/08", "Aluguel", -1500), account="Bradesco")
    assert (owes(casa), balance(casa, "Bradesco")) == (None, "500.00")
    assert "dinheiro em comum" in result["warnings"][0]


@pytest.mark.parametrize(("price", "part", "count"), [(3000, 300, 10), (1000, 333.34, 3)])
def test_a_purchase_typed_at_its_whole_price_is_its_first_instalment(casa, price, part, count):
    ana(casa, "recordExpense", amount=price, description="TV", card="Nubank", date="2026-07-15")
    result = fatura(casa, 8, ("07-15", f"Magalu - Parcela 1/{count}", part))
    assert (column(result, "status"), total(casa)) == (["matched"], f"{part * count:.2f}")


def test_paying_a_bill_whose_purchases_are_unknown_is_a_warning(casa):
    (warning,) = extrato(casa, ("10/07", "Pagamento de fatura", -2300))["warnings"]
    fatura(casa, 8, ("07-12", "Carrefour", 500))
    assert ("Importe-a" in warning, extrato(casa, ("10/08", "Pagamento de fatura", -500))["warnings"]) == (True, [])


def test_a_row_taken_for_an_expense_at_another_kind_of_shop_is_a_warning(casa):
    ana(casa, "recordExpense", amount=50, description="farmácia", date="2026-08-10")
    (warning,) = extrato(casa, ("12/08", "Compra no débito - POSTO IPIRANGA", -50))["warnings"]
    assert "farmácia" in warning


def test_a_statement_of_no_known_account_is_a_warning(casa):
    ana(casa, "addAccount", name="Outra", owner="Ana")
    (warning,) = extrato(casa, ("12/08", "Bar", -50))["warnings"]
    assert "--account" in warning


def test_a_banks_loan_is_not_taken_for_the_salary(casa):
    ana(casa, "setIncome", member="Ana", amount=5000, payDay=5)
    result = extrato(casa, ("03/08", "CREDITO EMPRESTIMO PESSOAL", 5000))
    assert (received(casa), len(result["questions"])) == ("0.00", 1)
