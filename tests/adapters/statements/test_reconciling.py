"""Money that shows in two files, or in a file and a typed entry, counts once."""

import json
from datetime import date

import pytest

from cofrinho import Cofrinho, CofrinhoError
from tests.adapters.statements.files import (
    EVER,
    PDFS,
    REPORTED,
    account,
    balance,
    billed,
    column,
    nubank_bill,
    ofx,
    owes,
    preview,
    table,
    total,
)
from tests.support import MEMBERS, amount

CASES = [json.loads(line) for line in (REPORTED / "cases.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["steps"][-1]["import"])
@pytest.mark.parametrize("way", [1, -1], ids=["in order", "backwards"])
def test_a_reported_fault_gives_its_right_result(case, way):
    casa = Cofrinho.create(":memory:", members=MEMBERS, today=date.fromisoformat(case["today"]))
    for step in (each for each in case["steps"] if "tool" in each):
        casa.call(step["tool"], step["args"])
    for step in [each for each in case["steps"] if "import" in each][::way]:
        casa.import_statement(REPORTED / step["import"], member=step["member"])
    right = case["right"]
    assert total(casa) == f"{right['spent']:.2f}"
    if "owes" in right:
        assert owes(casa) == (right["owes"] and (*right["owes"][:2], f"{right['owes'][2]:.2f}"))
    if "mentions" in right:
        assert casa.call("spending", EVER | {"search": right["mentions"]})["count"] == 1


@pytest.mark.parametrize("name", [f"fatura-{number}.pdf" for number in (2, 4, 5, 6, 7, 8, 9)])
def test_a_pdfs_rows_are_all_on_its_bill(name):
    right = json.loads((PDFS / "expected.json").read_text(encoding="utf-8"))[name]
    casa = Cofrinho.create(":memory:", members=MEMBERS, today=date.fromisoformat(right["dueOn"]))
    casa.call("addCard", {"name": right["bank"], "closingDay": right["closingDay"], "dueDay": right["dueDay"]})
    result = casa.import_statement(PDFS / name, password=right.get("password"))
    assert (
        billed(casa, right["dueOn"][:7], right["bank"]) == amount(result["totals"]["spent"]) == f"{right['spent']:.2f}"
    )


def pix(day, value, name):
    return f"{day:02}/07/2026;Pix {'enviado' if value < 0 else 'recebido'}{f' - {name}' * bool(name)};{value},00;"


@pytest.fixture
def banked(memory):
    """Each has an account with R$ 1.000,00 since June, and Gabriel a C6 card."""
    for name in MEMBERS:
        memory.call("addAccount", {"name": f"Conta {name}", "owner": name, "balance": 1000, "date": "2026-06-01"})
    memory.call("addCard", {"name": "C6", "closingDay": 3, "dueDay": 10, "owner": "Gabriel"})
    return memory


def test_a_first_name_alone_is_asked_about_and_the_answer_holds_for_later_files(memory):
    file = account(pix(1, -100, "Ana Souza Lima"), pix(2, -30, "Ana Paula Manicure"))
    first, second = preview(memory, file, member="Gabriel")["questions"]
    assert '"Ana Souza Lima" é Ana?' in first["text"]
    done = memory.import_statement(file, member="Gabriel", answers={first["id"]: True, second["id"]: False})
    assert (done["questions"], total(memory), owes(memory)) == ([], "30.00", ("Ana", "Gabriel", "115.00"))
    later = preview(memory, account(pix(20, -5, "ANA SOUZA LIMA"), pix(20, -6, "Ana Paula Manicure")), member="Gabriel")
    assert (column(later, "kind"), later["questions"]) == (["transfer", "expense"], [])


def test_a_question_can_be_answered_afterwards_and_the_answer_changed(memory):
    memory.import_statement(account(pix(1, -100, "Ana Souza Lima")), member="Gabriel")
    (question,) = memory.call("listImports")["questions"]
    memory.call("answerImport", {"question": question["id"], "yes": True})
    assert (total(memory), owes(memory), memory.call("listImports")["questions"]) == (
        "0.00",
        ("Ana", "Gabriel", "100.00"),
        [],
    )
    memory.call("answerImport", {"question": question["id"], "yes": False})
    assert (total(memory), owes(memory)) == ("100.00", ("Ana", "Gabriel", "50.00"))
    with pytest.raises(CofrinhoError, match="pergunta"):
        memory.call("answerImport", {"question": "person:ninguem", "yes": True})


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("PIX TRANSF ANA SOU12/07", "transfer"),
        ('Pix enviado: "Cp :18236120-Ana de Souza Lima"', "transfer"),
        ("Transfe Pix - Des: Ana Lima 12/07", "transfer"),
        ("TED - 12345678901 - ANA SOUZA LIMA", "transfer"),
        ("Pix enviado - Ana Paula Lima", "expense"),
        ("Compra no débito - Ana Souza Lima", "expense"),
    ],
)
def test_a_full_name_is_known_as_banks_cut_it(memory, text, kind):
    memory.call("updateMember", {"member": "Ana", "fullName": "Ana de Souza Lima"})
    result = preview(memory, table("Data|Descrição|Valor|Saldo", f"12/07/2026|{text}|-9,00|"), member="Gabriel")
    assert (column(result, "kind"), result["questions"]) == ([kind], [])


def test_two_pix_of_one_amount_that_name_strangers_are_no_pair(memory):
    memory.import_statement(account(pix(1, -100, "Carla Dias")), member="Gabriel")
    memory.import_statement(ofx(("20260701", "100.00", "Pix recebido - Rui Melo")), member="Ana")
    assert (total(memory), owes(memory)) == ("100.00", ("Ana", "Gabriel", "50.00"))


def test_a_typed_settlement_is_both_of_its_lines_and_moves_each_account_once(banked):
    banked.call("recordSettlement", {"from": "Gabriel", "to": "Ana", "amount": 100, "date": "2026-07-02"})
    his = banked.import_statement(account(pix(1, -100, "")), member="Gabriel")
    hers = banked.import_statement(account(pix(1, 100, "Gabriel Costa")), member="Ana")
    assert column(his, "status") + column(hers, "status") == ["matched"] * 2
    assert (owes(banked), balance(banked, "Conta Gabriel"), balance(banked, "Conta Ana")) == (
        ("Ana", "Gabriel", "100.00"),
        "900.00",
        "1100.00",
    )


def test_splitwises_payment_and_the_banks_pix_are_one_settlement_and_its_expense_one_purchase(memory):
    memory.import_statement(REPORTED / "splitwise_pt.csv")
    result = memory.import_statement(
        account("03/07/2026;Hortifruti;-120,00;", pix(15, -40, "Ana Souza")), member="Gabriel"
    )
    assert (column(result, "kind"), total(memory), owes(memory)) == (["expense", "transfer"], "320.00", None)


def test_a_move_between_one_persons_accounts_is_no_spending_and_moves_both(banked):
    banked.call("addAccount", {"name": "Inter", "owner": "Ana", "balance": 0, "date": "2026-06-01"})
    banked.import_statement(account(pix(1, -200, "Ana Souza")), member="Ana", account="Conta Ana")
    result = banked.import_statement(ofx(("20260701", "200.00", "PIX RECEBIDO")), member="Ana", name="inter.ofx")
    assert (column(result, "kind"), total(banked), owes(banked)) == (["transfer"], "0.00", None)
    assert (balance(banked, "Conta Ana"), balance(banked, "Inter")) == ("800.00", "200.00")


def test_a_typed_loan_and_a_deposit_are_their_lines(banked):
    banked.call("recordLoan", {"person": "Rui", "amount": 80, "date": "2026-07-02", "member": "Ana"})
    banked.call("createGoal", {"name": "Viagem", "amount": 900, "deadline": "2027-01-01"})
    banked.call("contribute", {"goal": "Viagem", "amount": 50, "date": "2026-07-04"}, member="Ana")
    file = account(pix(1, -80, "Rui Melo"), "04/07/2026;NETFLIX;-50,00;", "05/07/2026;Aplicação RDB;-50,00;")
    assert column(banked.import_statement(file, member="Ana"), "status") == ["matched", "new", "matched"]
    assert (total(banked), balance(banked, "Conta Ana")) == ("50.00", "820.00")


AUGUST = nubank_bill("2026-07-20,Bar,300.10")


def remaining(casa):
    return amount(casa.call("cardBill", {"card": "C6", "month": "2026-08"})["remaining"])


@pytest.mark.parametrize(
    ("text", "value", "spent", "left"),
    [
        ("Pagamento de boleto - BANCO C6 S.A.", "300,10", "300.10", "0.00"),
        ("PAGTO ELETRON COBRANCA", "300,10", "300.10", "0.00"),
        ("Pagamento de fatura", "100,00", "300.10", "200.10"),
        ("Pagamento de boleto - Escola Azul", "300,10", "600.20", "300.10"),
        ("Pagamento de boleto - BANCO SAFRA S.A.", "300,10", "600.20", "300.10"),
    ],
)
def test_a_bill_is_paid_by_its_words_or_its_issuer_and_amount(banked, text, value, spent, left):
    banked.import_statement(account(f"09/08/2026;{text};-{value};"), member="Gabriel")
    banked.import_statement(AUGUST, card="C6")
    assert (total(banked), remaining(banked)) == (spent, left)
    assert balance(banked, "Conta Gabriel") == f"{1000 - float(value.replace(',', '.')):.2f}"


def test_a_payment_typed_and_shown_on_both_sides_is_made_once(banked):
    banked.import_statement(AUGUST, card="C6")
    banked.call("payCardBill", {"card": "C6", "amount": 100, "date": "2026-08-05"})
    banked.import_statement(nubank_bill("2026-08-07,Pagamento recebido,-100.00", "2026-08-08,Bar,5.00"), card="C6")
    banked.import_statement(account("06/08/2026;Pagamento de fatura;-100,00;"), member="Gabriel")
    assert (remaining(banked), balance(banked, "Conta Gabriel")) == ("200.10", "900.00")


def test_the_payment_of_a_bill_that_we_never_saw_leaves_no_credit(banked):
    banked.import_statement(nubank_bill("2026-07-10,Pagamento recebido,-900.00", "2026-07-20,Bar,300.10"), card="C6")
    assert remaining(banked) == "300.10"


def test_a_boleto_to_a_bank_with_no_bill_to_match_is_asked_about(memory):
    file = account("09/08/2026;Pagamento de boleto - BANCO SAFRA S.A.;-77,00;")
    (question,) = preview(memory, file)["questions"]
    assert column(preview(memory, file, answers={question["id"]: True}), "kind") == ["transfer"]


def received(casa):
    return amount(casa.call("income", {"month": "2026-07"})["received"])


def test_a_credit_near_the_planned_income_is_it_and_another_counts_once_they_say_so(banked):
    banked.call("setIncome", {"member": "Ana", "amount": 5000, "payDay": 6, "month": "2026-01"})
    lines = (
        "03/07/2026;TED - Tia Rosa;4100,00;",
        "06/07/2026;TED - Empresa;4900,00;",
        "20/07/2026;TED - Agência Sol;5000,00;",
    )
    result = banked.import_statement(account(*lines), member="Ana")
    assert (received(banked), len(result["questions"]), balance(banked, "Conta Ana")) == ("4900.00", 2, "15000.00")
    banked.call("correctImported", {"id": column(result, "id")[0], "kind": "income"})
    banked.import_statement(account("30/07/2026;TED - Tia Rosa;10,00;"), member="Ana")
    assert (received(banked), balance(banked, "Conta Ana")) == ("9010.00", "15010.00")


def test_income_that_was_typed_is_not_received_again(banked):
    banked.call("recordIncome", {"member": "Ana", "amount": 700, "date": "2026-07-08"})
    assert column(banked.import_statement(account(pix(3, 700, "Cliente")), member="Ana"), "status") == ["matched"]
    assert (received(banked), balance(banked, "Conta Ana")) == ("700.00", "1700.00")


def test_the_closing_balance_states_the_accounts_and_a_gap_is_reported(banked):
    file = account("03/06/2026;Bar;-10,00;990,00", "09/06/2026;Feira;-20,00;970,00")
    assert banked.import_statement(file, member="Ana")["warnings"] == []
    (warning,) = banked.import_statement(account("12/06/2026;Café;-5,00;900,00"), member="Ana")["warnings"]
    assert ("R$ 65,00 menor" in warning, balance(banked, "Conta Ana")) == (True, "900.00")
    assert banked.import_statement(file, member="Ana")["change"] is None


@pytest.mark.parametrize("paid", [{"paidBy": "Ana"}, {"method": "cash"}])
def test_a_typed_expense_that_the_line_could_not_have_paid_is_not_it(banked, paid):
    banked.call("recordExpense", {"amount": 45, "description": "Uber", "date": "2026-07-10"} | paid, member="Gabriel")
    files = (account("10/07/2026;Uber;-45,00;"), nubank_bill("2026-07-10,Uber,45.00"))
    assert [column(preview(banked, file, member="Gabriel"), "status") for file in files] == [["new"]] * 2


@pytest.mark.parametrize(
    ("day", "value", "spent"), [(20, "660.00", "660.00"), (21, "624.00", "1224.00"), (15, "661.00", "1261.00")]
)
def test_a_foreign_purchase_takes_the_banks_amount_within_a_tenth_and_five_days(banked, day, value, spent):
    hotel = {"amount": 100, "currency": "EUR", "rate": 6, "description": "Hotel", "card": "C6", "date": "2026-07-15"}
    banked.call("recordExpense", hotel)
    banked.import_statement(nubank_bill(f"2026-07-{day},DAM BV,{value}"), card="C6")
    assert total(banked) == spent


def test_a_pix_is_described_by_its_payee_and_not_filed_by_its_account_number(memory):
    text = "Transferência enviada pelo Pix - Maria Silva - •••.123.456-•• - BANCO X (0077) Agência: 1 Conta: 12345-6"
    memory.import_statement(account(f"01/07/2026;{text};-90,00;"))
    (expense,) = memory.call("listExpenses", {"month": "2026-07"})["expenses"]
    assert (expense["description"], expense["category"]) == ("Maria Silva", "Outros")


def test_the_whole_file_mends_a_description_that_was_cut(memory):
    whole = table(
        "Data,Valor,Identificador,Descrição", "01/07/2026,-1.00,a,Bar", "02/07/2026,-9.00,b,Pagamento de fatura"
    )
    assert len(memory.import_statement(whole[:-10])["warnings"]) == 1
    memory.import_statement(whole)
    assert total(memory) == "1.00"


@pytest.mark.parametrize("way", [1, -1])
def test_a_correction_in_one_ofx_replaces_the_line_of_another(memory, way):
    wrong = ofx(("20260701", "-10", "A", "<FITID>a1"))
    right = ofx(("20260702", "-12", "A", "<FITID>a2<CORRECTFITID>a1<CORRECTACTION>REPLACE"))
    for file in (wrong, right)[::way]:
        memory.import_statement(file)
    assert total(memory) == "12.00"


@pytest.mark.parametrize("way", [1, -1])
def test_instalments_paid_early_count_once_whichever_bill_comes_first(banked, way):
    july = {"file": nubank_bill("2026-06-10,Bicicletaria - Parcela 1/4,200.00"), "bill_month": "2026-07"}
    for bill in (july, {"file": REPORTED / "antecipada_Nubank_2026-08-10.csv"})[::way]:
        banked.import_statement(**bill, card="C6")
    assert (total(banked), billed(banked, "2026-08", "C6")) == ("794.00", "594.00")


def test_columns_are_remembered_for_their_header(memory):
    head = "Ocorrido;Coisa;Grana"
    said = {"date": "Ocorrido", "description": "Coisa", "amount": "Grana"}
    memory.import_statement(table(head, "01/07/2026;Bar;-10,00"), columns=said)
    memory.import_statement(table(head.upper(), "02/07/2026;Feira;-5,00"))
    assert total(memory) == "15.00"


def test_a_bill_may_be_of_no_card(banked):
    banked.import_statement(AUGUST, no_card=True, member="Ana", name="c6.csv")
    assert (billed(banked, "2026-08", "C6"), owes(banked)) == ("0.00", ("Gabriel", "Ana", "150.05"))


def test_the_line_of_a_private_expense_is_its_authors_alone(memory):
    memory.call(
        "recordExpense", {"amount": 45, "description": "anel", "date": "2026-07-10", "private": True}, member="Ana"
    )
    file = account(pix(10, -45, "Gabriel Joalheiro"))
    (id,) = column(memory.import_statement(file, member="Ana"), "id")
    seen = [
        preview(memory, file, member="Gabriel", paid_by="Ana"),
        memory.call("listImported", member="Gabriel"),
        memory.call("listImports", member="Gabriel"),
        memory.history(),
    ]
    assert not any(word in json.dumps(seen).lower() for word in ("joalheiro", "anel"))
    assert [memory.call("listImported", {"search": "joalheiro"}, member=name)["count"] for name in MEMBERS] == [0, 1]
    with pytest.raises(CofrinhoError, match="particular"):
        memory.call("correctImported", {"id": id, "separate": True}, member="Gabriel")
