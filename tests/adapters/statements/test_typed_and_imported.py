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


@pytest.mark.parametrize(
    ("row", "tool", "args", "after"),
    [
        (("Pix recebido - Beto Souza", 300), "recordRepayment", {"person": "Beto"}, "1000.00"),
        (("Pix enviado - Rui Melo", -50), "recordLoan", {"person": "Rui", "amount": 50}, "650.00"),
        (("APLICACAO POUPANCA", -200), "transfer", {"from": "Conta Ana", "to": "Poupança", "amount": 200}, "500.00"),
        (("Pix enviado - Gabriel", -70), "recordSettlement", {"from": "Ana", "to": "Gabriel", "amount": 70}, "630.00"),
        (("TED - Cliente", 90), "recordIncome", {"amount": 90}, "790.00"),
    ],
)
def test_what_is_typed_after_its_row_is_that_row_and_says_so(casa, row, tool, args, after):
    ana(casa, "addAccount", name="Poupança", owner="Ana", kind="savings")
    ana(casa, "recordLoan", person="Beto", amount=300, date="2026-07-01")
    extrato(casa, ("18/08", *row, f"{after[:-3]},00"))
    assert "já veio no extrato" in ana(casa, tool, **args)["warning"]
    assert (balance(casa, "Conta Ana"), total(casa)) == (after, "0.00")


def test_pay_typed_after_its_row_is_received_once_and_in_its_own_month(casa):
    ana(casa, "setIncome", member="Ana", amount=5000, payDay=20)
    extrato(casa, ("20/08", "SISPAG SALARIO", 4873.22))
    ana(casa, "recordIncome", amount=5000)
    assert (received(casa), balance(casa, "Conta Ana")) == ("4873.22", "5873.22")
    ana(casa, "undo")
    assert (received(casa), balance(casa, "Conta Ana")) == ("4873.22", "5873.22")


def test_typing_what_a_row_already_stands_for_is_a_warning(casa):
    ana(casa, "recordIncome", amount=90)
    extrato(casa, ("20/08", "TED - Cliente", 90))
    assert "pode ser repetido" in ana(casa, "recordIncome", amount=90)["warning"]


def test_paying_a_bill_with_the_amount_and_day_of_a_row_is_that_row(casa):
    ana(casa, "planExpense", category="Moradia", name="Aluguel", amount=2500, dueDay=28)
    extrato(casa, ("19/08", "PAG BOLETO J SILVA", -2500))
    assert "conta uma vez só" in ana(casa, "payBill", bill="Aluguel")["warning"]


def test_the_row_of_a_typed_settlement_that_is_undone_stands_for_itself(casa):
    typed = ana(casa, "recordSettlement", **{"from": "Ana", "to": "Gabriel", "amount": 300, "date": "2026-08-05"})
    extrato(casa, ("05/08", "Pix enviado - Gabriel", -300))
    ana(casa, "undo", change=typed["change"])
    assert (balance(casa, "Conta Ana"), owes(casa)) == ("700.00", ("Gabriel", "Ana", "300.00"))


@pytest.mark.parametrize(("sits_in", "left"), [("Caixinha", "1200.00"), ("Conta Ana", "3000.00")])
def test_the_row_of_an_expense_that_a_goal_paid_moves_its_account_once(casa, sits_in, left):
    ana(casa, "addAccount", name="Caixinha", kind="savings", owner="Ana", balance=3000, date="2026-06-01")
    goal = {"amount": 3000, "saved": 3000, "deadline": "2026-12-01", "startedOn": "2026-06-01"}
    ana(casa, "createGoal", name="Bahia", account=sits_in, **goal)
    ana(casa, "recordExpense", description="pousada", amount=1800, goal="Bahia", date="2026-08-12")
    extrato(casa, ("11/08", "Resgate RDB", 1800), ("12/08", "Pix enviado - POUSADA SOL", -1800))
    assert (balance(casa, "Conta Ana"), balance(casa, "Caixinha")) == ("1000.00", left)


@pytest.mark.parametrize(("typed", "row"), [("12", "10"), ("10", "12")])
def test_a_matched_expense_moves_its_account_on_the_earlier_of_the_two_days(casa, typed, row):
    ana(casa, "recordExpense", description="mercado", amount=200, date=f"2026-08-{typed}")
    ana(casa, "setBalance", account="Conta Ana", amount=800, date="2026-08-11")
    extrato(casa, (f"{row}/08", "CARREFOUR", -200))
    assert balance(casa, "Conta Ana") == "800.00"


def test_a_withdrawal_goes_to_the_cash_account_and_with_none_is_spending(casa):
    ana(casa, "recordExpense", description="feira", amount=20, method="cash", date="2026-07-06")
    assert "dinheiro" in extrato(casa, ("05/07", "SAQUE 24H", -100))["warnings"][0]
    ana(casa, "addAccount", name="Carteira", kind="cash", owner="Ana", balance=0, date="2026-07-08")
    ana(casa, "recordExpense", description="feira", amount=120, method="cash")
    result = extrato(casa, ("10/07", "SAQUE 24H", -300), ("10/07", "TARIFA SAQUE", -5))
    assert (total(casa), balance(casa, "Carteira"), balance(casa, "Conta Ana")) == ("245.00", "180.00", "595.00")
    ana(casa, "removeImport", id=result["change"])
    assert (balance(casa, "Carteira"), balance(casa, "Conta Ana")) == ("-120.00", "900.00")


def test_a_bill_that_lacks_a_committed_instalment_or_an_earlier_files_row_is_a_warning(casa):
    fatura(casa, 7, ("06-15", "Magalu - Parcela 1/10", 300), ("06-16", "Renner - Parcela 1/2", 40))
    kept = ("07-03", "Renner - Parcela 2/2", 40), ("07-13", "Carrefour", 100)
    (first,) = fatura(casa, 8, *kept, ("07-14", "Openai", 54.1))["warnings"]
    (second,) = fatura(casa, 8, *kept, ("07-14", "Openai", 55.3))["warnings"]
    named = [[shop for shop in ("Magalu", "Renner", "Carrefour", "Openai") if shop in each] for each in (first, second)]
    assert named == [["Magalu"], ["Magalu", "Openai"]]


@pytest.mark.parametrize(
    ("row", "warned"),
    [
        (("07-20", "Pagamento recebido", -500), True),
        (("07-11", "Saldo em atraso", 400), True),
        (("07-15", "Pix no Crédito - Gabriel", 209.5), True),
        (("07-10", "Pagamento recebido", -500), False),
        (("07-15", "Pix no Crédito - Carla Dias", 209.5), False),
    ],
)
def test_a_row_that_a_bill_alone_cannot_explain_is_a_warning(casa, row, warned):
    assert [row[1] in each for each in fatura(casa, 8, ("07-12", "Posto", 800), row)["warnings"]] == [True] * warned


@pytest.mark.parametrize("text", ["Pix enviado devolvido - Gabriel", "Estorno Pix enviado - Gabriel"])
def test_a_pix_to_the_partner_that_comes_back_changes_nothing(casa, text):
    extrato(casa, ("05/08", "Pix enviado - Gabriel", -300), ("06/08", text, 300))
    assert (total(casa), owes(casa), balance(casa, "Conta Gabriel")) == ("0.00", None, "1000.00")


def test_a_payee_named_like_savings_is_spending(casa):
    texts = "PIX ENVIADO RESGATE ANIMAL ONG", "COMPRA CAIXINHA DE SURPRESAS", "COMPRA TESOURO DIRETO"
    assert column(extrato(casa, *(("05/08", text, -10) for text in texts)), "kind") == [
        "expense",
        "expense",
        "transfer",
    ]


def test_one_day_and_amount_in_two_known_accounts_is_no_warning(casa):
    extrato(casa, ("05/08", "Bar", -30))
    assert extrato(casa, ("05/08", "Feira", -30), member="Gabriel")["warnings"] == []


def test_putting_an_import_right_says_what_changed(casa):
    id = fatura(casa, 7, ("06-15", "Bar", 30))["change"]
    moved = ana(casa, "updateImport", id=id, billMonth="2026-08")["summary"]
    assert "Antes: no cartão Nubank, na fatura de julho de 2026" in moved
    assert "sai 1 linha," in ana(casa, "removeImport", id=id)["summary"]
    ana(casa, "setIncome", member="Ana", amount=5000)
    (asked,) = extrato(casa, ("05/08", "TED - Sol", 90))["questions"]
    said = ana(casa, "answerImport", question=asked["id"], yes=True)["summary"]
    assert said.startswith('O que vem de "Sol" é renda? Resposta: sim.')


@pytest.mark.parametrize("typed", [True, False])
def test_a_payment_above_what_the_bill_is_known_to_hold_still_says_who_paid(casa, typed):
    ana(casa, "recordExpense", amount=500, description="Carrefour", card="Nubank", date="2026-07-12")
    if typed:
        ana(casa, "payCardBill", card="Nubank", account="Conta Gabriel", date="2026-08-10")
    extrato(casa, ("10/08", "Pagamento fatura Nubank", -580), member="Gabriel")
    assert (balance(casa, "Conta Gabriel"), debt(casa), owes(casa)) == ("420.00", "0.00", ("Ana", "Gabriel", "250.00"))


def test_a_typed_expense_that_is_separated_from_a_row_goes_to_the_right_one(casa):
    ana(casa, "recordExpense", amount=50, description="farmácia", date="2026-07-31")
    (wrong,) = column(extrato(casa, ("02/08", "POSTO IPIRANGA", -50)), "id")
    fatura(casa, 8, ("07-31", "Drogasil", 50))
    ana(casa, "correctImported", id=wrong, separate=True)
    assert (total(casa), balance(casa, "Conta Ana")) == ("100.00", "950.00")


def open_bills(casa):
    return [each["name"] for each in casa.call("budgetStatus")["bills"]]


@pytest.mark.parametrize(
    ("day", "text", "said", "adopted"),
    [
        ("18/08", "ENEL ENERGIA", {}, True),
        ("17/08", "PAG BOLETO 123", {"account": "Conta Ana"}, True),
        ("16/08", "ENEL ENERGIA", {}, False),
        ("18/08", "CARREFOUR", {}, False),
        ("18/08", "ENEL ENERGIA", {"paidBy": "Gabriel"}, False),
        ("18/08", "ENEL ENERGIA", {"method": "cash"}, False),
    ],
)
def test_paying_a_bill_adopts_the_imported_expense_that_it_is(casa, day, text, said, adopted):
    ana(casa, "planExpense", category="Moradia", name="Luz", amount=200, dueDay=20)
    extrato(casa, (day, text, -231.77))
    paid = casa.call("payBill", {"bill": "Luz", "amount": "231.77"} | said, member="Gabriel")
    assert ("conta uma vez só" in paid.get("warning", ""), open_bills(casa)) == (adopted, [])
    assert total(casa) == ("231.77" if adopted else "463.54")
    casa.call("undo", {"change": paid["change"]})
    assert (total(casa), balance(casa, "Conta Ana"), open_bills(casa)) == ("231.77", "768.23", ["Luz"])
    casa.call("payBill", paid["args"], member="Gabriel")
    assert total(casa) == ("231.77" if adopted else "463.54")


def test_an_imported_half_of_a_bill_is_not_taken_for_the_other_half(casa):
    ana(casa, "planExpense", category="Moradia", name="Aluguel", amount=2000, dueDay=20)
    extrato(casa, ("19/08", "ALUGUEL", -1000))
    ana(casa, "payBill", bill="Aluguel")
    assert (total(casa), open_bills(casa)) == ("2000.00", [])
