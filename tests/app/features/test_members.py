from tests.app.features.calls import figures, spend
from tests.support import amount


def owed(casa):
    return [(each["from"], each["to"], amount(each["amount"])) for each in casa.call("settlement")["transfers"]]


def test_the_income_of_a_month_is_given_by_member_with_its_extras(casa):
    december = casa.call("income", {"month": "2026-12"})
    assert amount(december["total"]) == "22000.00"
    assert [(each["name"], each["total"]["amount"]) for each in december["members"]] == [
        ("Gabriel", 16000),
        ("Ana", 6000),
    ]
    assert amount(casa.call("income", {"member": "ANA"})["total"]) == "6000.00"


def test_a_new_income_holds_from_this_month_unless_told(casa):
    casa.call("setIncome", {"member": "ana", "amount": 7000})
    assert [casa.call("income", {"month": month})["total"]["amount"] for month in ("2026-07", "2026-08")] == [
        14000,
        15000,
    ]


def test_ana_owes_gabriel_1567_28(casa):
    assert owed(casa) == [("Ana", "Gabriel", "1567.28")]
    gabriel, ana = casa.call("settlement")["members"]
    assert figures(gabriel, "paid", "share", "balance") == ["8901.46", "7334.18", "1567.28"]
    assert figures(ana, "paid", "share", "balance") == ["3933.36", "5500.64", "-1567.28"]


def test_recording_the_suggested_transfer_settles_up_and_is_no_expense(casa):
    [transfer] = casa.call("settlement")["transfers"]
    casa.call("recordSettlement", transfer | {"amount": transfer["amount"]["amount"]})
    assert owed(casa) == []
    assert amount(casa.call("spending")["total"]) == "2122.08"


def test_personal_and_joint_expenses_count_in_the_budget_but_nobody_is_owed_for_them(empty):
    spend(empty, 100, paidBy="Ana", personal=True)
    spend(empty, 200, speaker="Ana", joint=True)
    assert (owed(empty), amount(empty.call("budgetStatus")["actual"])) == ([], "300.00")


def test_an_instalment_is_owed_in_its_own_month(empty):
    spend(empty, 1000, paidBy="Ana", installments=10, date="2026-07-25")
    assert owed(empty) == [("Gabriel", "Ana", "100.00")]


def test_a_custom_split_holds_from_its_month_on(empty):
    spend(empty, 100, paidBy="Ana", date="2026-07-01")
    spend(empty, 100, paidBy="Ana")
    shares = [{"member": "gabriel", "weight": 2}, {"member": "ana", "weight": 1}]
    assert "(Gabriel 66,7% e Ana 33,3%)" in empty.call("setSplit", {"rule": "custom", "shares": shares})["summary"]
    assert owed(empty) == [("Gabriel", "Ana", "116.67")]


def test_a_member_left_out_of_a_custom_split_is_shown_to_have_no_share(empty):
    written = empty.call("setSplit", {"rule": "custom", "shares": [{"member": "Gabriel", "weight": 60}]})
    assert "(Gabriel 100% e Ana 0%)" in written["summary"]


def test_a_new_member_shares_from_this_month_and_is_not_mistaken_for_another(empty):
    spend(empty, 60, paidBy="Ana", date="2026-07-01")
    empty.call("addMember", {"name": "Mariana"})
    spend(empty, 90, paidBy="ana")
    assert owed(empty) == [("Gabriel", "Ana", "60.00"), ("Mariana", "Ana", "30.00")]
