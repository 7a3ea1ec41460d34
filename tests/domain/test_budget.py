from datetime import date
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import Budget, CofrinhoError, Month
from cofrinho.contexts.budget import CategoryTotal, open_bills, standings
from tests.domain.spending import expense
from tests.support import brl, eur

JUNE, JULY, AUGUST = (Month(2026, month) for month in (6, 7, 8))
RENT = Budget("BRL").plan("Aluguel", brl(2500), since=JUNE, due_day=10)
SUBSCRIPTIONS = (
    Budget("BRL")
    .plan("Assinaturas", brl(40), since=JUNE, name="Netflix", due_day=5)
    .plan("assinaturas", brl(22), since=JUNE, name="Spotify", due_day=8)
)


def totals(budget, *months):
    return [budget.expected(month) for month in months]


def still_open(budget, *expenses, month=JUNE):
    charges = [charge for each in expenses for charge in each.charges]
    return [(bill.line.label, bill.line.amount) for bill in open_bills(budget, month, charges)]


def test_a_line_holds_until_its_next_change_and_leaves_earlier_months_as_they_were():
    raised = RENT.plan("ALUGUEL", brl(2700), since=AUGUST)
    assert totals(raised, JUNE - 1, JULY, AUGUST, AUGUST + 99) == [brl(0), brl(2500), brl(2700), brl(2700)]


def test_a_change_entered_late_stops_at_the_next_one():
    budget = RENT.plan("Aluguel", brl(2700), since=AUGUST).plan("Aluguel", brl(2600), since=JULY)
    assert totals(budget, JUNE, JULY, AUGUST) == [brl(2500), brl(2600), brl(2700)]


def test_a_second_change_for_a_month_corrects_the_first():
    assert totals(RENT.plan("Aluguel", brl(2400), since=JUNE), JUNE) == [brl(2400)]


def test_named_lines_of_one_category_add_up_and_end_apart():
    budget = SUBSCRIPTIONS.plan("Assinaturas", brl(0), since=JULY, name="netflix")
    assert budget.expected_by_category(JUNE) == {"Assinaturas": brl(62)}
    assert budget.expected_by_category(JULY) == {"Assinaturas": brl(22)}


def test_ending_a_line_that_is_not_there_says_which_ones_are():
    with pytest.raises(CofrinhoError, match=r"Netflix \(Assinaturas\), Spotify \(Assinaturas\)"):
        SUBSCRIPTIONS.plan("Netflix", brl(0), since=JULY)


def test_extras_add_to_their_month_alone_and_zero_clears_them():
    extra = RENT.plan("Aluguel", brl(300), since=JULY, once=True).plan("Aluguel", brl(50), since=JULY, once=True)
    assert totals(extra, JUNE, JULY, AUGUST) == [brl(2500), brl(2850), brl(2500)]
    assert totals(extra.plan("Aluguel", brl(0), since=JULY, once=True), JULY) == [brl(2500)]


@pytest.mark.parametrize(
    ("amount", "due_day", "cause"), [(brl(-1), None, "negativo"), (eur(1), None, "EUR"), (brl(1), 32, "de 1 a 31")]
)
def test_a_line_that_cannot_be_planned_is_refused(amount, due_day, cause):
    with pytest.raises(CofrinhoError, match=cause):
        RENT.plan("Mercado", amount, since=JUNE, due_day=due_day)


def test_a_bill_keeps_its_due_day_when_its_amount_changes_and_is_clamped_in_a_short_month():
    budget = Budget("BRL").plan("Escola", brl(900), since=JUNE, due_day=31).plan("Escola", brl(950), since=JULY)
    assert [bill.due_on for bill in open_bills(budget, Month(2027, 2), [])] == [date(2027, 2, 28)]


def test_a_bill_is_open_until_an_expense_for_it_is_recorded_that_month():
    assert still_open(RENT) == [("Aluguel", brl(2500))]
    assert still_open(RENT, expense(2480, "Aluguel")) == []
    assert still_open(RENT, expense(2500, "Aluguel"), month=JULY) == [("Aluguel", brl(2500))]


def test_neither_a_refund_nor_another_category_pays_a_bill():
    assert still_open(RENT, expense(-2500, "Aluguel"), expense(2500, "Casa")) == [("Aluguel", brl(2500))]


def test_an_expense_pays_the_line_that_it_names_else_the_one_of_its_amount():
    assert still_open(SUBSCRIPTIONS, expense(22, "Assinaturas", "NETFLIX.COM")) == [("Spotify", brl(22))]
    assert still_open(SUBSCRIPTIONS, expense(22, "Assinaturas", "Música")) == [("Netflix", brl(40))]
    assert len(still_open(SUBSCRIPTIONS, expense(30, "Assinaturas", "Jornal"))) == 2


def test_paying_one_line_twice_does_not_pay_another():
    twice = [expense(22, "Assinaturas", "Netflix")] * 2
    assert still_open(SUBSCRIPTIONS, *twice) == [("Spotify", brl(22))]


def test_the_order_of_the_expenses_does_not_change_which_bills_they_pay():
    budget = SUBSCRIPTIONS.plan("Assinaturas", brl(40), since=JUNE, name="Spotify")
    for order in permutations([expense(40, "Assinaturas", "Música"), expense(40, "Assinaturas", "Netflix")]):
        assert still_open(budget, *order) == []


def test_a_bill_and_its_extra_are_each_paid_by_the_expense_nearest_in_amount():
    budget = RENT.plan("Aluguel", brl(300), since=JUNE, once=True, due_day=20)
    assert still_open(budget, expense(310, "Aluguel")) == [("Aluguel", brl(2500))]
    named = SUBSCRIPTIONS.plan("Assinaturas", brl(15), since=JUNE, name="Netflix", once=True, due_day=9)
    paid = [expense(amount, "Assinaturas", "Netflix") for amount in (40, 15)]
    assert still_open(named, *paid) == [("Spotify", brl(22))]


def test_free_is_what_remains_less_the_open_bills():
    budget = RENT.plan("Mercado", brl(1400), since=JUNE)
    spent = [CategoryTotal(JUNE, "Mercado", brl(450)), CategoryTotal(JUNE, "Lazer", brl(80))]
    found = standings(budget, JUNE, spent, open_bills(budget, JUNE, []), JUNE.day(1))
    assert {name: (each.remaining, each.free) for name, each in found.items()} == {
        "Aluguel": (brl(2500), brl(0)),
        "Mercado": (brl(950), brl(950)),
        "Lazer": (brl(-80), brl(-80)),
    }


def test_a_renamed_category_keeps_its_bill():
    assert still_open(RENT.rename_category("Aluguel", "Moradia")) == [("Moradia", brl(2500))]


changes = st.tuples(
    st.sampled_from(["Luz", "Contas", "Lazer"]),
    st.integers(0, 3),
    st.sampled_from([JUNE, JULY, AUGUST]),
    st.sampled_from([None, "Enel"]),
    st.booleans(),
)


@given(st.lists(changes, max_size=12))
def test_merging_two_categories_leaves_the_plan_of_every_month_as_it_was(made):
    budget = Budget("BRL")
    for category, amount, since, name, once in made:
        budget = budget.plan(category, brl(1), since=since, name=name, once=once)
        budget = budget.plan(category, brl(amount), since=since, name=name, once=once)
    merged = budget.rename_category("Luz", "Contas")
    for month in JUNE.through(AUGUST + 1):
        before, after = budget.expected_by_category(month), merged.expected_by_category(month)
        assert after.get("Contas", brl(0)) == before.get("Contas", brl(0)) + before.get("Luz", brl(0))
        assert merged.expected(month) == budget.expected(month)
