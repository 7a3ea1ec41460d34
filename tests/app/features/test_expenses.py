import pytest

from tests.app.features.calls import figures, listed, refused, spend
from tests.support import amount


def one(casa, search="compra", **filters):
    [found] = listed(casa, search=search, **filters)
    return found


def correct(casa, written, **fields):
    return casa.call("updateExpense", {"id": written["id"], **fields})


def on_bill(casa, card, month):
    return [each["description"] for each in casa.call("cardBill", {"card": card, "month": month})["items"]]


def euro_at(casa, value, day):
    casa.call("setRate", {"from": "EUR", "to": "BRL", "value": value, "date": day})


def test_a_recorded_expense_says_how_it_was_understood(casa):
    written = spend(casa, 45.9, "99 Pop", speaker="ana", card="nubank")
    assert written["args"] == {
        "amount": 45.9,
        "description": "99 Pop",
        "category": "Transporte",
        "date": "2026-08-10",
        "paidBy": "Gabriel",
        "card": "Nubank",
        "method": "credit",
    }
    assert written["summary"] == (
        "Gasto: 99 Pop (Transporte), R$ 45,90, em 10/08/2026, pago por Gabriel, "
        "na fatura de setembro de 2026 do Nubank."
    )
    assert one(casa, "99 pop")["id"] == written["id"]


def test_the_summary_of_an_uneven_instalment_plan_gives_the_first_too(empty):
    assert "em 12x de R$ 291,66 (a primeira de R$ 291,74)" in spend(empty, 3500, installments=12)["summary"]


@pytest.mark.parametrize(
    ("details", "payer"),
    [
        ({"paidBy": "gabriel", "card": "Itaú", "speaker": "Ana"}, "Gabriel"),
        ({"card": "Itaú", "speaker": "Gabriel"}, "Ana"),
        ({"speaker": "Ana"}, "Ana"),
        ({"speaker": "Ana", "joint": True}, None),
        ({}, None),
    ],
)
def test_the_payer_is_who_was_named_else_the_owner_of_the_card_else_the_speaker(casa, details, payer):
    spend(casa, 10, **details)
    assert one(casa)["paidBy"] == payer


def test_a_category_comes_from_a_rule_then_from_the_shop_then_from_the_list_else_it_is_outros(casa):
    def filed(description, **rest):
        return spend(casa, 10, description, **rest)["args"]["category"]

    assert (filed("Panvel"), filed("Seu Zé")) == ("Saúde", "Outros")
    filed("Panvel", category="Beleza")
    assert filed("PANVEL 0231") == "Beleza"
    casa.call("addRule", {"contains": "panvel", "category": "Mercado"})
    casa.call("addRule", {"contains": "PANVEL", "category": "lazer"})
    assert filed("Panvel") == "Lazer"


def test_a_foreign_expense_is_converted_once_at_the_rate_of_its_day_and_keeps_its_original(casa):
    euro_at(casa, 9, "2026-08-06")
    written = spend(casa, 10.05, currency="eur", date="2026-08-05")
    euro_at(casa, 7, "2026-08-05")
    correct(casa, written, date="2026-08-07", amount=10.05, currency="EUR")
    assert (amount(one(casa)["amount"]), one(casa)["original"]) == ("62.31", {"amount": 10.05, "currency": "EUR"})


def test_a_new_foreign_price_is_converted_again_and_one_in_reais_drops_the_original(casa):
    written = spend(casa, 10, currency="EUR")
    correct(casa, written, amount=20, currency="EUR")
    assert figures(one(casa), "amount", "original") == ["124.00", "20.00"]
    correct(casa, written, amount=130)
    assert (amount(one(casa)["amount"]), one(casa).get("original")) == ("130.00", None)


def test_a_purchase_entered_midway_counts_from_this_month_on(empty):
    spend(empty, 1000, installments=10, currentInstallment=4)
    assert one(empty)["installment"] == [4, 10]
    assert figures(empty.call("installments"), "total", "remaining") == ["100.00", "600.00"]
    assert listed(empty, until="2026-07-31") == []


def test_the_arguments_as_understood_write_the_same_expense_again(casa):
    euro_at(casa, 5, "2026-05-01")
    first = spend(casa, 100, currency="EUR", date="2026-05-20", installments=10, currentInstallment=4, card="itau")
    assert "(R$ 500,00)" in first["summary"]
    assert casa.call("recordExpense", first["args"])["summary"] == first["summary"]


def test_a_correction_changes_only_the_given_fields(casa):
    written = spend(casa, 100, paidBy="Ana", category="Lazer", personal=True)
    before = one(casa)
    assert correct(casa, written, category="saude", personal=False)["id"] == written["id"]
    assert one(casa) == before | {"category": "Saúde", "personal": False}


def test_a_new_amount_or_number_of_instalments_splits_the_purchase_again(empty):
    written = spend(empty, 100, installments=2)
    correct(empty, written, amount=1000, installments=3)
    assert figures(empty.call("installments"), "total", "remaining") == ["333.34", "666.66"]


def test_an_expense_can_become_joint_and_be_given_a_payer_again(empty):
    written = spend(empty, 100, paidBy="Ana")
    correct(empty, written, joint=True)
    assert one(empty)["paidBy"] is None
    correct(empty, written, paidBy="gabriel")
    assert one(empty)["paidBy"] == "Gabriel"


def test_the_bill_month_overrides_the_closing_day_and_survives_other_corrections(casa):
    written = spend(casa, 100, card="Nubank", date="2026-08-03", installments=2)
    correct(casa, written, billMonth="2026-08")
    correct(casa, written, amount=120)
    assert ["Compra" in on_bill(casa, "Nubank", f"2026-{month:02}") for month in (8, 9, 10)] == [True, True, False]


def test_an_expense_moved_to_another_card_takes_its_bill_and_its_owner_and_can_leave_it(casa):
    written = spend(casa, 100, card="Nubank", date="2026-08-02")
    correct(casa, written, card="itau")
    assert (one(casa)["paidBy"], "Compra" in on_bill(casa, "Itaú", "2026-09")) == ("Ana", True)
    correct(casa, written, card="")
    assert (one(casa)["paidBy"], one(casa)["card"]) == ("Ana", None)


def test_removing_an_expense_removes_all_its_instalments(casa):
    casa.call("removeExpense", {"id": one(casa, "geladeira")["id"]})
    assert figures(casa.call("installments"), "total", "remaining") == ["289.00", "2312.00"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "Diga o que mudar"),
        ({"amount": 0}, "não pode ser zero"),
        ({"billMonth": "2026-09"}, "Só um gasto no cartão"),
        ({"currentInstallment": 2}, "parcela 2 de 1"),
        ({"currency": "USD"}, "Falta a cotação"),
        ({"description": "Pagamento da fatura"}, "não é um gasto novo"),
    ],
)
def test_a_correction_that_makes_no_sense_leaves_the_expense_as_it_was(empty, fields, cause):
    written, before = spend(empty, 100), one(empty)
    assert cause in refused(empty, "updateExpense", {"id": written["id"], **fields}).message
    assert one(empty) == before
