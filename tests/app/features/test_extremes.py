"""Whatever the writes accept, the reads can still answer, in lists of a bounded size."""

import pytest

from cofrinho import Cofrinho, CofrinhoError
from tests.app.features.calls import listed, spend
from tests.support import MEMBERS, TODAY, amount

MOST = 999_999_999_999.99
FAR = {"name": "Longe", "amount": MOST, "currency": "EUR", "startedOn": "1970-01-01", "deadline": "2199-12-31"}
EVER = {"since": "1970-01-01", "until": "2199-12-31"}
READS = {
    "budgetTotal": {"month": "2199-12"},
    "budgetStatus": {},
    "spending": EVER,
    "listExpenses": EVER | {"limit": 500},
    "installments": {"month": "2199-12"},
    "upcomingBills": {"days": 366},
    "cardBill": {"month": "1970-01"},
    "income": {},
    "settlement": {},
    "listGoals": {},
    "goalStatus": {"today": "2199-12-31"},
    "feasibility": {"today": "1970-01-01"},
    "projection": {"months": 120},
    "whatIf": {"goal": "Longe", "monthlyChange": -MOST, "purchase": {"amount": MOST, "installments": 420}},
}


def read_everything(casa):
    """Each result, which must also be one that can be put into words."""
    declared = {tool.name: tool for tool in casa.tools}
    results = {name: casa.call(name, args) for name, args in READS.items()}
    assert all(declared[name].render(READS[name], result) for name, result in results.items())
    return results


@pytest.mark.parametrize(
    "rate", [{"from": "EUR", "to": "BRL", "value": MOST}, {"from": "BRL", "to": "EUR", "value": 1e-20}]
)
def test_the_largest_amounts_and_the_farthest_dates_leave_the_household_readable(database, rate):
    with Cofrinho.create(database, members=MEMBERS, today=TODAY) as casa:
        casa.call("addCard", {"name": "Cartão", "closingDay": 31, "dueDay": 31})
        casa.call("createGoal", FAR)
        casa.call("setRate", rate | {"date": "1970-01-01"})
        casa.call("contribute", {"goal": "Longe", "amount": 0.01})
        casa.call("setSplit", {"rule": "income", "month": "1970-01"})
        for member in MEMBERS:
            casa.call("setIncome", {"member": member, "amount": MOST, "month": "1970-01"})
            casa.call("planExpense", {"category": member, "amount": MOST, "month": "2199-12", "dueDay": 31})
            spend(casa, MOST, paidBy="Ana", date="1970-01-01", card="Cartão")
        spend(casa, -MOST, date="2199-12-31", installments=420, card="Cartão")

        results = read_everything(casa)

    assert amount(results["budgetTotal"]["expected"]) == "1999999999999.98"
    assert amount(results["settlement"]["transfers"][0]["amount"]) == "999999999999.99"
    assert results["feasibility"]["status"] == "infeasible"
    assert (len(results["spending"]["months"]), results["spending"]["omitted"]) == (120, 230 * 12 - 120)


def test_a_household_with_nothing_in_it_answers_with_zeros(tmp_path):
    with Cofrinho.create(tmp_path / "casa.db", today=TODAY) as casa:
        totals = ("spending", "listExpenses", "installments", "upcomingBills", "income")
        assert {amount(casa.call(tool)["total"]) for tool in totals} == {"0.00"}
        assert casa.call("settlement")["transfers"] == casa.call("projection")["goals"] == []


def test_long_lists_stop_at_fifty_and_say_how_many_were_left_out_while_totals_count_them_all(empty):
    empty.call("addCard", {"name": "Cartão", "closingDay": 20, "dueDay": 27})
    for number in range(52):
        spend(empty, 20, category=f"Categoria {number}", card="Cartão", installments=2)
        empty.call("createGoal", {"name": f"Meta {number}", "amount": 1, "deadline": "2027-01"})
        empty.call("setIncome", {"member": "Ana", "name": f"Bico {number}", "amount": 10})
    for tool, field, total in [
        ("spending", "categories", "total"),
        ("budgetStatus", "categories", "actual"),
        ("cardBill", "items", "total"),
        ("installments", "plans", "total"),
        ("listGoals", "goals", None),
        ("projection", "goals", None),
    ]:
        result = empty.call(tool)
        assert (len(result[field]), result["omitted"]) == (50, 2), tool
        assert total is None or amount(result[total]) == "520.00", tool
    income = empty.call("income")
    assert (amount(income["total"]), income["omitted"]) == ("520.00", 2)


@pytest.mark.parametrize("text", ["'; DROP TABLE expenses; --", "100% _algodão_", "{name} [red]", "🍕"])
def test_what_people_type_stays_text(empty, text):
    spend(empty, 10, text, category=text)
    spend(empty, 20, "Outra coisa")
    assert [(each["description"], each["category"]) for each in listed(empty, search=text)] == [(text, text)]
    assert amount(empty.call("spending", {"category": text})["total"]) == "10.00"


@pytest.mark.parametrize("argument", ["amount", "description", "date", "installments", "noSuchArgument"])
def test_a_number_too_long_to_write_down_is_refused_as_an_argument(empty, argument):
    with pytest.raises(CofrinhoError, match="grande demais") as refused:
        empty.call("recordExpense", {"amount": 1, "description": "Pão", argument: 10**5000})
    assert refused.value.code == "invalid_arguments"
