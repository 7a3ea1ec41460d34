"""What imported lines become, beside what the books already hold."""

from itertools import permutations

import pytest

from cofrinho import Cofrinho
from cofrinho.app.features.archive.checking import check
from tests.adapters.statements.files import SAMPLES, account, billed, column, nubank_bill, ofx, preview, spent, table
from tests.support import MEMBERS, TODAY, amount


def typed(casa, value, day, description="Compra", **more):
    return casa.call("recordExpense", {"amount": value, "description": description, "date": day, **more})["id"]


def test_after_importing_a_bill_the_chat_answers_from_it(empty):
    empty.import_statement(nubank_bill("2026-07-18,Supermercado São João,641.32", "2026-07-26,Posto Avenida,64.81"))
    assert "R$ 641,32" in empty.ask_sync("quanto gastamos de mercado em julho?").reply.content


def test_rules_come_before_precedents_and_those_before_the_usual_category(casa):
    casa.call("addRule", {"contains": "loja 1234", "category": "Hobby"})
    typed(casa, 1, "2026-05-01", "Padaria Sol", category="Lazer")
    shops = ["Loja 1234", "Loja 5678", "PADARIA SOL 0042", "Padaria Lua", "Petz"]
    result = preview(casa, account(*(f"01/03/2026;{shop};-9,00;" for shop in shops)))
    assert column(result, "category") == ["Hobby", "Outros", "Lazer", "Mercado", "Pet"]


def test_a_salary_is_kept_but_not_added_to_the_planned_income(casa):
    casa.import_statement(SAMPLES / "conta.ofx")
    assert amount(casa.call("income", {"month": "2026-07"})["total"]) == "14000.00"
    assert [amount(line["amount"]) for line in casa.call("listImported", {"kind": "income"})["lines"]] == ["8000.00"]


def test_a_bills_rows_are_on_that_bill_whatever_the_cycle_says(carded):
    carded.import_statement(nubank_bill("2026-07-01,Bar,1.00", "2026-08-04,Bar,2.00"), name="Nubank_2026-08-10.csv")
    assert [billed(carded, month) for month in ("2026-07", "2026-08", "2026-09")] == ["0.00", "3.00", "0.00"]


def test_a_download_date_in_the_files_name_is_not_its_due_date(carded):
    carded.import_statement(nubank_bill("2026-07-20,Bar,1.00"), name="fatura-20260728.csv")
    assert billed(carded, "2026-08") == "1.00"


def test_a_purchase_posted_late_stays_on_the_bill_that_shows_it(carded):
    carded.import_statement(nubank_bill("2026-05-20,Hotel,10.00", *["2026-07-20,Bar,1.00"] * 4))
    assert billed(carded, "2026-08") == "14.00"


def test_one_of_them_may_import_what_the_other_paid(empty):
    empty.import_statement(ofx(("20260701", "-10", "A")), member="Ana", paid_by="gabriel")
    assert (spent(empty, "2026-07", member="Gabriel"), empty.history()[0]["member"]) == ("10.00", "Ana")


def test_the_files_name_picks_the_card_whose_owner_pays(casa):
    casa.import_statement(nubank_bill("2026-01-10,Bar,7.00"), name="fatura-itau.csv", member="Gabriel")
    assert spent(casa, "2026-01", card="Itaú", member="Ana") == "7.00"


def test_an_account_is_paid_by_whoever_imports_it_unless_it_is_joint(empty):
    empty.import_statement(ofx(("20260701", "-10", "A")), member="Ana")
    empty.import_statement(ofx(("20260701", "-10", "A"), account="2"), member="Ana", joint=True)
    assert (spent(empty, "2026-07"), spent(empty, "2026-07", member="Ana")) == ("20.00", "10.00")


def test_the_same_line_in_another_account_is_another_purchase(empty):
    file = account("01/07/2026;Tarifa;-10,00;")
    empty.import_statement(file, account="Ana")
    assert column(preview(empty, file, account="Gabriel"), "status") == ["new"]
    assert column(preview(empty, file, account="ANA"), "status") == ["duplicate"]


def test_two_people_at_one_bank_are_told_apart_by_the_banks_ids(empty):
    head = "Data,Valor,Identificador,Descrição"
    empty.import_statement(table(head, "01/07/2026,-5.00,aaa,Metrô"), member="Ana")
    assert column(preview(empty, table(head, "01/07/2026,-5.00,bbb,Metrô"), member="Gabriel"), "status") == ["new"]


def test_two_banks_with_one_line_in_common_are_two_accounts_but_two_formats_of_one_are_one(empty):
    empty.import_statement(ofx(*((f"2026070{day}", "-1.00", "Café") for day in (1, 2, 3))))
    other = account("01/07/2026;Café;-1,00;", "02/07/2026;Bar;-9,00;", "03/07/2026;Bar;-9,00;")
    assert set(column(preview(empty, other), "status")) == {"new"}
    assert set(column(preview(empty, account("02/07/2026;CAFE;-1,00;")), "status")) == {"duplicate"}
    assert preview(empty, account("02/07/2026;Compra: Café;-1,00;"))["totals"]["lookalikes"] == 1


@pytest.mark.parametrize(("day", "status"), [("07", "matched"), ("13", "matched"), ("06", "new"), ("14", "new")])
def test_a_typed_expense_is_matched_within_three_days(empty, day, status):
    typed(empty, 45, "2026-07-10")
    assert column(preview(empty, account(f"{day}/07/2026;UBER;-45,00;")), "status") == [status]


def test_a_typed_expense_is_matched_once_even_across_files(empty):
    typed(empty, 45, "2026-07-10", "uber")
    first = empty.import_statement(account("10/07/2026;Farmácia;-45,00;", "11/07/2026;UBER *TRIP;-45,00;"))
    second = empty.import_statement(ofx(("20260710", "-45.00", "Uber")))
    assert column(first, "status") + column(second, "status") == ["new", "matched", "new"]
    assert spent(empty, "2026-07") == "135.00"


def test_a_near_pair_gives_way_so_that_both_typed_expenses_are_matched(empty):
    typed(empty, 45, "2026-07-01")
    typed(empty, 45, "2026-07-04")
    assert column(preview(empty, account("03/07/2026;A;-45,00;", "07/07/2026;B;-45,00;")), "status") == ["matched"] * 2


def test_a_matched_expense_keeps_what_was_typed_and_moves_to_the_bill(carded):
    typed(carded, 45, "2026-07-10", "Presente da mãe", category="Família", paidBy="Ana")
    carded.import_statement(nubank_bill("2026-07-11,Loja X,45.00"))
    assert (billed(carded, "2026-08"), spent(carded, "2026-07", category="Família", member="Ana")) == ("45.00", "45.00")


def test_what_was_typed_on_a_card_is_not_a_line_of_an_account(carded):
    typed(carded, 45, "2026-07-10", card="Nubank")
    assert column(preview(carded, account("10/07/2026;Loja;-45,00;")), "status") == ["new"]


def bill_with(number, value, shop="Loja Azul"):
    file = nubank_bill(f"2026-{4 + number:02}-03,{shop} - Parcela {number}/10,{value}")
    return {"file": file, "name": f"Nubank_2026-{5 + number:02}-10.csv"}


def test_an_instalment_commits_those_to_come_and_the_next_meets_it_cents_apart(carded):
    assert amount(carded.import_statement(**bill_with(3, "289.00"))["totals"]["committed"]) == "2023.00"
    assert column(carded.import_statement(**bill_with(4, "288.97")), "status") == ["matched"]
    assert [billed(carded, f"2026-{month:02}") for month in (7, 8, 9, 10)] == ["0.00", "289.00", "288.97", "289.00"]
    assert amount(carded.call("installments", {"month": "2026-08"})["remaining"]) == "1734.00"


@pytest.mark.parametrize("order", list(permutations([1, 2, 4])), ids=str)
@pytest.mark.parametrize("household", ["empty", "carded"])
def test_bills_may_come_in_any_order_and_with_gaps(request, household, order):
    casa = request.getfixturevalue(household)
    for number in order:
        casa.import_statement(**bill_with(number, "100.00"))
    assert [spent(casa, month) for month in ("2026-04", "2026-05", "2026-07", "2027-03")] == [
        "0.00",
        *["100.00"] * 2,
        "0.00",
    ]
    assert spent(casa, "2026-01", toMonth="2027-12") == "1000.00"
    check(casa._tenant)


def test_a_commitment_is_met_after_the_couple_renames_its_purchase(carded):
    (id,) = column(carded.import_statement(**bill_with(3, "289.00")), "id")
    carded.call("updateExpense", {"id": id, "description": "Sofá", "category": "Sala"})
    result = carded.import_statement(**bill_with(4, "289.00"))
    assert (column(result, "status"), column(result, "category")) == (["matched"], ["Sala"])


def test_another_shops_instalment_does_not_meet_a_commitment(carded):
    carded.import_statement(**bill_with(3, "289.00"))
    assert column(carded.import_statement(**bill_with(4, "289.00", "Loja Verde")), "status") == ["new"]


def test_like_purchases_a_month_apart_or_on_one_day_stay_apart(carded):
    july = nubank_bill(*(f"2026-07-05,Loja - Parcela {k}/3,10.00" for k in (2, 1, 1)))
    august = nubank_bill(*(f"2026-08-03,Loja - Parcela {k}/3,10.00" for k in (3, 2, 2)))
    assert column(carded.import_statement(july), "status") == ["new"] * 3
    assert column(carded.import_statement(august), "status") == ["matched"] * 3
    assert spent(carded, "2026-01", toMonth="2027-12") == "80.00"


def test_a_crowd_of_like_instalments_all_meet_their_commitments(carded):
    shops = [f"Loja {letter}{letter}" for letter in "bcdfghjklmnpqrstvwxz"] + ["Loja"] * 30
    carded.import_statement(nubank_bill(*(f"2026-07-05,{shop} - Parcela 1/2,10.00" for shop in shops)))
    august = nubank_bill(*(f"2026-08-03,{shop} - Parcela 2/2,10.00" for shop in reversed(shops)))
    assert set(column(preview(carded, august), "status")) == {"matched"}


def test_several_bills_in_one_file_count_each_instalment_once(carded):
    lines = [(f"20260{4 + k}14", "-50.00", f"Loja 0{k}/06") for k in (3, 2, 1)]
    carded.import_statement(ofx(*lines, ("20260720", "-1.00", "Bar"), card=True))
    assert (spent(carded, "2026-01", toMonth="2027-12"), billed(carded, "2026-06")) == ("301.00", "50.00")


def test_a_typed_purchase_takes_the_banks_cents_and_keeps_its_price(casa):
    file = nubank_bill("2026-07-03,MAGALU - Parcela 2/12,291.67")
    assert column(casa.import_statement(file, card="Nubank"), "status") == ["matched"]
    assert spent(casa, "2026-07", search="Geladeira") == "291.67"
    assert spent(casa, "2026-01", toMonth="2027-12", search="Geladeira") == "3500.00"
    check(casa._tenant)


def test_an_instalment_typed_as_a_plain_expense_is_matched_and_gains_those_to_come(carded):
    typed(carded, 289, "2026-07-04", "Parcela do sofá", category="Sala")
    results = [carded.import_statement(**bill_with(number, "289.00")) for number in (3, 4)]
    assert [column(each, "status") for each in results] == [["matched"]] * 2
    assert spent(carded, "2026-01", toMonth="2027-12") == spent(carded, "2026-07", toMonth="2027-02", category="Sala")
    assert spent(carded, "2026-07", toMonth="2027-02") == "2312.00"


def test_a_refunded_instalment_commits_nothing(carded):
    carded.import_statement(nubank_bill("2026-07-05,Estorno Loja - Parcela 2/10,-10.00"))
    assert spent(carded, "2026-01", toMonth="2027-12") == "-10.00"


def test_both_databases_import_match_and_undo(database):
    with Cofrinho.create(database, members=MEMBERS, today=TODAY) as casa:
        typed(casa, 95.5, "2026-07-20")
        result = casa.import_statement(SAMPLES / "Nubank_2026-08-10.csv")
        assert (result["totals"]["matched"], spent(casa, "2026-07")) == (1, "3928.81")
        assert casa.import_statement(SAMPLES / "Nubank_2026-08-10.csv")["totals"]["duplicate"] == 8
        check(casa._tenant)
        casa.call("undo")
        assert spent(casa, "2026-07") == "95.50"
