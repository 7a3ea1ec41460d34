from datetime import date

from cofrinho import Cofrinho
from tests.app.features.calls import refused, spend
from tests.support import amount


def test_the_nubank_bill_due_in_august_is_762_61(casa):
    bill = casa.call("cardBill", {"card": "nubank"})
    assert (amount(bill["total"]), bill["closesOn"], bill["dueOn"]) == ("762.61", "2026-08-03", "2026-08-10")
    assert [each["description"] for each in bill["items"]] == ["iFood", "iFood", "Uber", "Gasolina", "Geladeira"]
    assert (bill["closed"], bill["paid"]) == (True, False)


def test_the_default_bill_is_the_next_one_due_and_a_month_names_the_one_due_in_it(casa):
    assert casa.call("cardBill", {"card": "itau"})["dueOn"] == "2026-09-05"
    assert amount(casa.call("cardBill", {"card": "itau", "month": "2026-07"})["total"]) == "444.27"


def test_no_name_is_needed_when_there_is_one_card(empty):
    assert refused(empty, "cardBill").code == "not_found"
    empty.call("addCard", {"name": "Inter", "closingDay": 20, "dueDay": 27})
    assert empty.call("cardBill")["dueOn"] == empty.call("cardBill", {"card": ""})["dueOn"] == "2026-08-27"


def test_paying_the_bill_marks_it_and_is_no_expense(casa):
    before = casa.call("budgetStatus"), casa.call("settlement")
    assert "R$ 762,61" in casa.call("payCardBill", {"card": "Nubank"})["summary"]
    assert casa.call("cardBill", {"card": "Nubank"})["paid"] is True
    assert (casa.call("budgetStatus"), casa.call("settlement")) == before
    assert refused(casa, "payCardBill", {"card": "Nubank"}).code == "conflict"


def test_a_bill_paid_late_is_the_one_that_closed_last(sample_db):
    with Cofrinho.open(sample_db, today=date(2026, 8, 12)) as casa:
        assert casa.call("payCardBill", {"card": "Nubank"})["args"]["month"] == "2026-08"


def test_new_days_of_a_card_leave_recorded_expenses_on_their_bills(casa):
    casa.call("updateCard", {"card": "nubank", "name": "Roxinho", "closingDay": 1})
    spend(casa, 100, card="roxinho", date="2026-08-02")
    assert amount(casa.call("cardBill", {"card": "Roxinho", "month": "2026-08"})["total"]) == "762.61"


def test_a_card_can_change_its_owner_or_have_none(casa):
    casa.call("updateCard", {"card": "Nubank", "owner": "ana"})
    assert spend(casa, 1, card="Nubank", speaker="Gabriel")["args"]["paidBy"] == "Ana"
    casa.call("updateCard", {"card": "Nubank", "owner": ""})
    assert spend(casa, 1, card="Nubank", speaker="Gabriel")["args"]["paidBy"] == "Gabriel"


def test_paying_the_partners_bill_from_ones_own_account_is_a_settlement(empty):
    empty.call("addAccount", {"name": "Inter", "owner": "Gabriel", "balance": 4000, "date": "2026-07-01"})
    empty.call("addCard", {"name": "Visa", "closingDay": 3, "dueDay": 10, "owner": "Ana"})
    empty.call("recordExpense", {"amount": 1000, "description": "Mercado", "card": "Visa", "date": "2026-07-12"})
    paid = empty.call("payCardBill", {"card": "Visa", "account": "Inter"})
    (debt,) = empty.call("settlement")["transfers"]
    assert (debt["from"], debt["amount"]["amount"]) == ("Ana", 500)
    assert "acerto de Gabriel para Ana" in paid["summary"]
    assert empty.call("balances")["total"]["amount"] == 3000
