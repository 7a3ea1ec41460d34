"""Putting a whole import right, also after later corrections."""

import pytest

from cofrinho import CofrinhoError
from cofrinho.app.features.archive.checking import check
from tests.adapters.statements.files import account, balance, billed, column, nubank_bill, owes, spent, total


@pytest.fixture
def cards(memory):
    for name, owner in (("Nubank", "Gabriel"), ("Visa", "Ana")):
        memory.call("addCard", {"name": name, "closingDay": 3, "dueDay": 10, "owner": owner})
    yield memory
    check(memory._tenant)


def instalment(casa, number, card="Nubank"):
    return casa.import_statement(nubank_bill(f"2026-{4 + number:02}-03,Sofá - Parcela {number}/10,100.00"), card=card)


def test_imports_are_listed_newest_first(cards):
    cards.import_statement(account("01/07/2026;A;-1,00;", "02/07/2026;B;-1,00;"), name="conta.csv", member="Ana")
    change = instalment(cards, 3)["change"]
    listed = cards.call("listImports")["imports"]
    assert [(each["file"], each["rows"], each["card"], each["paidBy"]) for each in listed] == [
        ("extrato", 1, "Nubank", "Gabriel"),
        ("conta.csv", 2, None, "Ana"),
    ]
    assert (listed[0]["id"], cards.call("listImported", {"importId": change})["count"]) == (change, 1)


def test_the_count_and_totals_of_all_lines_follow_imports_removals_and_undo(cards):
    def listed():
        whole, summed = (cards.call("listImported", args | {"limit": 1}) for args in ({}, {"since": "2000-01-01"}))
        assert whole == summed
        return whole["count"], [each["amount"] for each in whole["totals"]]

    first = cards.import_statement(account("01/07/2026;A;-1,00;", "02/07/2026;B;-2,00;"), member="Ana")["change"]
    instalment(cards, 3)
    assert listed() == (3, [-103])
    cards.call("removeImport", {"id": first})
    assert listed() == (1, [-100])
    cards.call("undo")
    assert listed() == (3, [-103])


def test_another_payer_keeps_the_corrections_made_since(cards):
    done = cards.import_statement(account(*(f"0{n}/07/2026;Loja {n};-{n}0,00;" for n in (1, 2, 4, 8))), member="Ana")
    first, second, third, _ = column(done, "id")
    cards.call("updateExpense", {"id": first, "category": "Casa", "amount": 12})
    cards.call("updateExpense", {"id": second, "joint": True})
    cards.call("removeExpense", {"id": third})
    cards.call("updateImport", {"id": done["change"], "paidBy": "Gabriel"})
    assert (total(cards), spent(cards, "2026-07", category="Casa")) == ("112.00", "12.00")
    assert owes(cards) == ("Ana", "Gabriel", "46.00")
    cards.call("undo")
    assert owes(cards) == ("Gabriel", "Ana", "46.00")


def test_another_payer_meets_what_that_payer_typed(cards):
    cards.call("recordExpense", {"amount": 45, "description": "Uber", "date": "2026-07-10", "paidBy": "Gabriel"})
    change = cards.import_statement(account("10/07/2026;UBER;-45,00;"), member="Ana")["change"]
    cards.call("updateImport", {"id": change, "paidBy": "Gabriel"})
    assert total(cards) == "45.00"
    cards.call("updateImport", {"id": change, "paidBy": "Ana"})
    assert total(cards) == "90.00"


def test_a_bill_moved_to_its_card_takes_its_owner_and_meets_its_instalments(cards):
    instalment(cards, 3, "Visa")
    cards.call("recordExpense", {"amount": 9, "description": "café", "date": "2026-08-05"})
    file = nubank_bill("2026-08-03,Sofá - Parcela 4/10,100.00", "2026-08-05,Bar,9.00", "2026-08-06,Loja,7.00")
    change = cards.import_statement(file, card="Nubank")["change"]
    cards.call("updateImport", {"id": change, "card": "Visa"})
    assert (total(cards), billed(cards, "2026-09", "Visa"), billed(cards, "2026-09")) == ("816.00", "116.00", "0.00")
    assert spent(cards, "2026-08", member="Ana") == "107.00"


def test_a_bill_can_leave_its_card_or_change_its_month(cards):
    change = cards.import_statement(nubank_bill("2026-07-20,Bar,10.00"), card="Nubank", member="Ana")["change"]
    cards.call("updateImport", {"id": change, "billMonth": "2026-09"})
    assert billed(cards, "2026-09") == "10.00"
    cards.call("updateImport", {"id": change, "card": ""})
    assert (billed(cards, "2026-09"), owes(cards)) == ("0.00", ("Gabriel", "Ana", "5.00"))


def test_another_account_takes_the_lines_and_the_balance(cards):
    for name in ("Itaú", "Inter"):
        cards.call("addAccount", {"name": name, "owner": "Ana", "balance": 500, "date": "2026-06-01"})
    change = cards.import_statement(account("01/07/2026;Bar;-10,00;90,00"), account="Itaú")["change"]
    cards.call("updateImport", {"id": change, "account": "Inter"})
    assert (balance(cards, "Itaú"), balance(cards, "Inter")) == ("500.00", "90.00")
    cards.call("removeImport", {"id": change})
    assert balance(cards, "Inter") == "500.00"


def test_removing_an_import_leaves_what_was_typed_and_what_a_later_bill_brought(cards):
    cards.call("recordExpense", {"amount": 9, "description": "café", "date": "2026-07-05"})
    file = nubank_bill("2026-07-03,Sofá - Parcela 3/10,100.00", "2026-07-05,Bar,9.00", "2026-07-06,Loja,7.00")
    first, second = cards.import_statement(file, card="Nubank"), instalment(cards, 4)
    cards.call("updateExpense", {"id": column(first, "id")[2], "category": "Casa"})
    assert "R$ 107,00" in cards.call("removeImport", {"id": first["change"]})["summary"]
    assert (total(cards), spent(cards, "2026-07")) == ("709.00", "9.00")
    cards.call("removeImport", {"id": second["change"]})
    assert (total(cards), cards.call("listImports")["imports"]) == ("9.00", [])


def test_removing_one_side_of_a_pix_leaves_the_other_as_it_was_alone(cards):
    cards.import_statement(account("01/07/2026;Pix enviado - Ana Souza;-100,00;"), member="Gabriel")
    change = cards.import_statement(account("01/07/2026;Pix recebido - Gabriel Lima;100,00;"), member="Ana")["change"]
    assert (total(cards), owes(cards)) == ("0.00", ("Ana", "Gabriel", "100.00"))
    cards.call("removeImport", {"id": change})
    assert (total(cards), owes(cards)) == ("100.00", ("Ana", "Gabriel", "50.00"))


def test_an_instalment_marked_as_a_transfer_takes_the_next_along_and_comes_back_whole(cards):
    instalment(cards, 3)
    (id,) = column(instalment(cards, 4), "id")
    cards.call("correctImported", {"id": id, "kind": "transfer"})
    assert (column(instalment(cards, 5), "kind"), total(cards)) == (["transfer"], "0.00")
    cards.call("correctImported", {"id": id, "kind": "expense"})
    assert (total(cards), {line["kind"] for line in cards.call("listImported")["lines"]}) == ("800.00", {"expense"})


def test_a_line_can_be_said_to_be_a_settlement_or_a_bills_payment(cards):
    cards.import_statement(nubank_bill("2026-07-20,Bar,60.00"), card="Visa")
    pix, boleto = column(
        cards.import_statement(account("05/08/2026;TEF 1;-30,00;", "06/08/2026;DEB 2;-60,00;"), member="Gabriel"), "id"
    )
    cards.call("correctImported", {"id": pix, "member": "Ana"})
    cards.call("correctImported", {"id": boleto, "card": "Visa"})
    assert (total(cards), owes(cards), cards.call("cardBill", {"card": "Visa", "month": "2026-08"})["paid"]) == (
        "60.00",
        None,
        True,
    )
    cards.call("correctImported", {"id": pix, "kind": "expense"})
    assert (total(cards), owes(cards)) == ("90.00", ("Gabriel", "Ana", "15.00"))


def test_a_shops_category_is_offered_for_its_other_lines(cards):
    file = account("01/07/2026;ZZ MODAS 01;-1,00;", "02/07/2026;Zz Modas;-2,00;", "03/07/2026;ZZ Modas Kids;-4,00;")
    args = {"id": column(cards.import_statement(file), "id")[0], "category": "Roupas"}
    assert "Há 1 outro gasto importado dessa loja" in cards.call("correctImported", args)["summary"]
    cards.call("correctImported", args | {"sameShop": True})
    assert spent(cards, "2026-07", category="Roupas") == "3.00"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ({"id": "nenhum", "joint": True}, "Não há uma importação"),
        ({"card": "Visa"}, "não tem fatura"),
        ({"paidBy": "Ana", "joint": True}, "só um"),
        ({"paidBy": "Ana"}, "o que mudar"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(cards, args, message):
    change = cards.import_statement(account("01/07/2026;A;-1,00;"), member="Ana")["change"]
    with pytest.raises(CofrinhoError, match=message):
        cards.call("updateImport", {"id": change} | args)


@pytest.mark.parametrize("take_away", [("undo", "change"), ("removeImport", "id")], ids=lambda each: each[0])
def test_rows_that_were_imported_again_are_not_also_brought_back(cards, take_away):
    tool, argument = take_away
    file = account("01/07/2026;Loja;-10,00;", "02/07/2026;Bar;-20,00;")
    gone = cards.call(tool, {argument: cards.import_statement(file)["change"]})["change"]
    again = cards.import_statement(account("02/07/2026;Bar;-20,00;"))["change"]
    cards.import_statement(account("02/08/2026;Bar;-20,00;"))
    with pytest.raises(CofrinhoError, match=again):
        cards.call("undo", {"change": gone})
    assert total(cards) == "40.00"
    cards.call(tool, {argument: again})
    cards.call("undo", {"change": gone})
    assert total(cards) == "50.00"
