from tests.app.features.calls import figures, on, refused, spend
from tests.support import amount


def due(result, field="bills"):
    return [(bill["dueOn"], bill["name"], amount(bill["amount"])) for bill in result[field]]


def test_the_budget_total_has_exactly_its_two_fields_and_defaults_to_this_month(casa):
    assert casa.call("budgetTotal") == {"expected": {"amount": 5770, "currency": "BRL"}, "period": "2026-08"}
    assert amount(casa.call("budgetTotal", {"month": "2026-05"})["expected"]) == "0.00"


def test_august_has_3647_92_remaining_and_827_92_free(casa):
    status = casa.call("budgetStatus")
    assert figures(status, "expected", "actual", "remaining") == ["5770.00", "2122.08", "3647.92"]
    assert figures(status, "openBills", "free") == ["2820.00", "827.92"]


def test_an_unplanned_category_is_listed_with_its_instalments(casa):
    [home] = [each for each in casa.call("budgetStatus")["categories"] if each["name"] == "Casa"]
    assert figures(home, "expected", "actual", "remaining") == ["0.00", "580.66", "-580.66"]


def test_the_status_of_one_category_is_found_without_its_accents(casa):
    status = casa.call("budgetStatus", {"category": "SAUDE"})
    assert (status["category"], status["bills"]) == ("Saúde", [])
    assert figures(status, "expected", "actual", "free") == ["300.00", "63.25", "236.75"]


def test_paying_a_bill_for_less_than_planned_frees_the_difference(casa):
    spend(casa, 180, "Conta de luz")
    assert figures(casa.call("budgetStatus"), "remaining", "free") == ["3467.92", "847.92"]


def test_a_planned_line_holds_from_its_month_and_zero_ends_it(casa):
    written = casa.call("planExpense", {"category": "saude", "amount": 450.5, "month": "2026-09"})
    casa.call("planExpense", {"category": "Saúde", "amount": 0, "month": "2026-11"})
    expected = [amount(casa.call("budgetTotal", {"month": f"2026-{month:02}"})["expected"]) for month in (8, 10, 11)]
    assert expected == ["5770.00", "5920.50", "5470.00"]
    assert written["args"] == {"category": "Saúde", "amount": 450.5, "month": "2026-09"}
    assert "de R$ 5.770,00 para R$ 5.920,50" in written["summary"]


def test_a_line_planned_once_is_in_its_month_alone(empty):
    empty.call("planExpense", {"category": "Presentes", "amount": 900, "month": "2026-12", "once": True})
    months = ("2026-11", "2026-12", "2027-01")
    assert [empty.call("budgetTotal", {"month": month})["expected"]["amount"] for month in months] == [0, 900, 0]


def test_in_a_write_part_of_a_name_makes_a_new_category(empty):
    for category in ("Mercado Livre", "Mercado"):
        empty.call("planExpense", {"category": category, "amount": 100})
    assert len(empty.call("budgetStatus")["categories"]) == 2


def test_upcoming_bills_are_the_open_planned_ones_and_the_unpaid_card_bills_from_today_on(casa):
    upcoming = casa.call("upcomingBills")
    assert due(upcoming) == [
        ("2026-08-10", "Aluguel", "2500.00"),
        ("2026-08-10", "Nubank", "762.61"),
        ("2026-08-15", "Energia", "200.00"),
        ("2026-08-20", "Internet", "120.00"),
        ("2026-09-05", "Itaú", "1663.16"),
    ]
    assert amount(upcoming["total"]) == "5245.77"


def test_what_was_paid_is_no_longer_upcoming(casa):
    spend(casa, 2500, "aluguel")
    casa.call("payCardBill", {"card": "Nubank"})
    assert due(casa.call("upcomingBills", {"days": 5})) == [("2026-08-15", "Energia", "200.00")]


def test_a_bill_past_due_is_told_apart_and_the_settlement_warns_of_it(empty):
    empty.call("planExpense", {"category": "Assinaturas", "name": "Netflix", "amount": 40, "dueDay": 9})
    later = on(empty, "2026-08-11")  # the 9th is a Sunday
    upcoming, late = later.call("upcomingBills", {"days": 7}), [("2026-08-09", "Netflix", "40.00")]
    assert (due(upcoming), due(upcoming, "overdue")) == ([], late)
    assert due(later.call("settlement"), "unrecordedBills") == late


def test_renaming_a_category_moves_its_plan_its_rules_and_its_expenses(casa):
    casa.call("addRule", {"contains": "seu zé", "category": "Mercado"})
    casa.call("renameCategory", {"from": "mercado", "to": "Supermercado"})
    spend(casa, 10, "Banca do Seu Ze")
    status = casa.call("budgetStatus", {"category": "Supermercado"})
    assert figures(status, "expected", "actual") == ["1400.00", "662.87"]
    assert refused(casa, "budgetStatus", {"category": "Mercado"}).code == "not_found"


def test_renaming_to_a_category_that_exists_merges_the_two(casa):
    written = casa.call("renameCategory", {"from": "Restaurante", "to": "lazer"})
    assert written["summary"] == "A categoria Restaurante se junta a Lazer."
    assert figures(casa.call("budgetStatus", {"category": "Lazer"}), "expected", "actual") == ["850.00", "557.90"]
    assert amount(casa.call("budgetStatus")["free"]) == "827.92"


def test_a_rename_takes_the_whole_name_of_the_category(empty):
    empty.call("planExpense", {"category": "Mercado Livre", "amount": 100})
    assert "Opções: Mercado Livre" in refused(empty, "renameCategory", {"from": "Mercado", "to": "Feira"}).message
