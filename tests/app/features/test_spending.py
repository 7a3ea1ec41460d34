import pytest

from tests.app.features.calls import figures, listed, spend
from tests.support import amount


@pytest.mark.parametrize(
    ("filters", "total", "count"),
    [
        ({}, "2122.08", 9),
        ({"category": "mercado"}, "652.87", 2),
        ({"category": "mercado", "month": "2026-06", "toMonth": "2026-07"}, "2783.16", 4),
        ({"member": "ana"}, "1283.16", 4),
        ({"card": "itau", "category": "Transporte"}, "27.40", 1),
        ({"search": "ASSAI", "since": "2026-06-01"}, "1869.70", 3),
        ({"since": "2026-08-02", "until": "2026-08-03", "month": "2026-06"}, "117.30", 2),
        ({"until": "2026-06-10"}, "2912.37", 2),
        ({"search": "%"}, "0.00", 0),
        ({"personal": True}, "0.00", 0),
    ],
)
def test_spending_and_its_list_take_the_same_filters(casa, filters, total, count):
    summed, found = casa.call("spending", filters), casa.call("listExpenses", filters)
    assert (amount(summed["total"]), summed["count"]) == (total, count)
    assert (amount(found["total"]), len(found["expenses"])) == (total, count)


def test_a_span_gives_each_month_the_change_from_the_one_before_and_the_average(casa):
    spent = casa.call("spending", {"category": "Energia", "month": "2026-06", "toMonth": "2026-08"})
    months = [
        (each["month"], amount(each["total"]), each["change"] and amount(each["change"])) for each in spent["months"]
    ]
    assert months == [("2026-06", "187.42", None), ("2026-07", "231.08", "43.66"), ("2026-08", "0.00", "-231.08")]
    assert amount(spent["monthlyAverage"]) == "139.50"


def test_the_categories_come_largest_first(casa):
    names = [each["name"] for each in casa.call("spending")["categories"]]
    assert names == ["Mercado", "Casa", "Restaurante", "Transporte", "Saúde"]


def test_a_refund_comes_off_the_total(casa):
    spend(casa, -52.87, "Estorno Carrefour")
    assert amount(casa.call("spending", {"category": "Mercado"})["total"]) == "600.00"


def test_the_list_has_the_latest_or_the_largest_first_and_says_how_many_it_left_out(casa):
    assert [each["description"] for each in listed(casa, limit=2)] == ["Assaí", "Churrascaria"]
    largest = casa.call("listExpenses", {"order": "largest", "limit": 2})
    assert [amount(each["amount"]) for each in largest["expenses"]] == ["498.76", "468.00"]
    assert (largest["omitted"], amount(largest["total"])) == (7, "2122.08")


def test_an_instalment_is_listed_with_its_number_and_its_whole_purchase(casa):
    [fridge] = listed(casa, search="geladeira")
    assert (fridge["installment"], fridge["countsIn"], fridge["date"]) == ([3, 12], "2026-08", "2026-06-14")
    assert figures(fridge, "amount", "purchase") == ["291.66", "3500.00"]


def test_instalments_give_the_total_of_the_month_and_what_remains_after_it(casa):
    found = casa.call("installments")
    assert figures(found, "total", "remaining") == ["580.66", "4936.94"]
    assert [(plan["description"], plan["endsIn"], amount(plan["remaining"])) for plan in found["plans"]] == [
        ("Geladeira", "2027-05", "2624.94"),
        ("Sofá", "2027-04", "2312.00"),
    ]
    assert figures(casa.call("installments", {"month": "2027-05"}), "total", "remaining") == ["291.66", "0.00"]


def test_money_comes_out_as_a_number_whose_text_is_exact(empty):
    for value in (0.1, 0.2):
        spend(empty, value)
    assert repr(empty.call("spending")["total"]["amount"]) == "0.3"
    spend(empty, "0.70")
    assert repr(empty.call("spending")["total"]["amount"]) == "1"
