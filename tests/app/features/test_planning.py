import pytest

from tests.app.features.calls import figures
from tests.support import amount

AMSTERDAM = {"goal": "amsterdam"}


def euro(value):
    return {"from": "EUR", "to": "BRL", "value": value}


def ready(projection):
    return [(each["name"], each["readyIn"], each["late"]) for each in projection["goals"]]


def test_amsterdam_is_tight_with_7169_86_against_8060(casa):
    found = casa.call("feasibility", AMSTERDAM)
    assert (found["status"], found["withOtherGoals"]) == ("tight", "tight")
    assert figures(found, "surplus", "requiredMonthly", "gap") == ["7169.86", "8060.00", "890.14"]
    assert found["rate"] == euro(6.2) | {"date": "2026-08-01"}


def test_each_way_out_of_amsterdam_works_when_supposed(casa):
    ways = casa.call("feasibility", AMSTERDAM)["waysOut"]
    assert (ways["deadline"], ways["rate"]) == ("2027-01-01", euro(5.5152))
    for supposed in ({"deadline": ways["deadline"]}, {"rate": ways["rate"]}, {"monthlyChange": 890.14}):
        assert casa.call("whatIf", AMSTERDAM | supposed)["after"]["feasibility"]["status"] == "feasible"


def test_a_feasible_goal_has_no_gap_and_no_ways_out(casa):
    found = casa.call("feasibility", {"goal": "reserva"})
    assert found["status"] == "feasible"
    assert not {"gap", "waysOut"} & found.keys()


def test_a_supposed_rate_may_be_quoted_the_other_way_round_and_is_not_stored(casa):
    found = casa.call("feasibility", AMSTERDAM | {"rate": {"from": "BRL", "to": "EUR", "value": 0.2}})
    assert amount(found["requiredMonthly"]) == "6500.00"
    assert casa.call("feasibility", AMSTERDAM)["rate"]["value"] == 6.2


def test_a_stored_rate_holds_from_its_day(casa):
    casa.call("setRate", euro(5) | {"date": "2026-08-11"})
    days = ("2026-07-31", "2026-08-10", "2026-08-11")
    statuses = [casa.call("feasibility", AMSTERDAM | {"today": day})["status"] for day in days]
    assert statuses == ["indeterminate", "tight", "feasible"]


def test_the_projection_has_the_instalments_the_overspending_and_the_thirteenth_salary(casa):
    months = {
        each["month"]: figures(each, "income", "outflow", "surplus") for each in casa.call("projection")["months"]
    }
    assert len(months) == 12
    assert months["2026-08"] == ["14000.00", "6408.56", "7591.44"]
    assert months["2026-12"] == ["22000.00", "6350.66", "15649.34"]
    assert months["2027-06"] == ["14000.00", "5770.00", "8230.00"]


def test_the_goals_are_ready_in_turn_even_past_the_months_shown(casa):
    assert ready(casa.call("projection", {"months": 1})) == [
        ("Amsterdam", "2026-12", True),
        ("Reserva de emergência", "2027-02", False),
    ]


def test_a_goal_with_no_rate_is_left_out_and_the_projection_says_so(casa):
    casa.call("createGoal", {"name": "Tóquio", "amount": 900000, "currency": "JPY", "deadline": "2026-10"})
    projection = casa.call("projection")
    assert (ready(projection)[0], projection["missingRates"]) == (("Tóquio", None, None), ["JPY"])


@pytest.mark.parametrize(
    ("supposed", "change", "status"),
    [
        ({"rate": euro(7)}, "0.00", "infeasible"),
        ({"deadline": "2027-01"}, "0.00", "feasible"),
        ({"monthlyChange": -1500}, "-18000.00", "infeasible"),
        ({"purchase": {"amount": 3500, "installments": 12}}, "-3500.00", "tight"),
        ({"purchase": {"amount": 3500}}, "-3500.00", "infeasible"),
    ],
)
def test_a_what_if_gives_before_and_after_and_stores_nothing(casa, supposed, change, status):
    history, found = casa.history(1), casa.call("whatIf", AMSTERDAM | supposed)
    assert (amount(found["surplusChange"]), found["after"]["feasibility"]["status"]) == (change, status)
    assert found["before"] == casa.call("projection") | {"feasibility": casa.call("feasibility", AMSTERDAM)}
    assert casa.history(1) == history


def test_a_what_if_with_no_goal_is_two_projections(casa):
    after = casa.call("whatIf", {"monthlyChange": 1000})["after"]
    assert "feasibility" not in after
    assert ready(after)[0] == ("Amsterdam", "2026-11", False)
