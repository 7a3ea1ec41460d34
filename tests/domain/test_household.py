from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import CofrinhoError, Household, Money, Month
from cofrinho.contexts.household import SharedPayment, balances, transfers
from cofrinho.shared import total
from tests.support import brl, eur

JUNE, JULY, AUGUST = (Month(2026, month) for month in (6, 7, 8))
COUPLE = Household("Casa", "BRL").add_member("Gabriel").add_member("Ana")
EARNING = COUPLE.set_income("Gabriel", brl(8000), since=JUNE).set_income("Ana", brl(6000), since=JUNE)
BY_INCOME = EARNING.set_split("income", since=JUNE)


def owed(household, *payments, through=AUGUST):
    paid = [SharedPayment(month, household.member(name).id, brl(amount)) for month, name, amount in payments]
    suggested = transfers(balances(household, paid, through=through))
    return [(each.payer.name, each.payee.name, each.amount) for each in suggested]


def test_an_income_holds_until_its_next_change_and_leaves_earlier_months_alone():
    raised = EARNING.set_income("ana", brl(7000), since=AUGUST)
    months = (JUNE - 1, JULY, AUGUST, AUGUST + 60)
    assert [raised.income(month) for month in months] == [brl(0), brl(14000), brl(15000), brl(15000)]


def test_a_one_off_income_adds_to_its_month_alone():
    bonus = EARNING.set_income("Gabriel", brl(8000), since=JULY, once=True, name="13º salário")
    assert [bonus.income(month) for month in (JUNE, JULY, AUGUST)] == [brl(14000), brl(22000), brl(14000)]


def test_a_name_tells_the_incomes_of_one_member_apart():
    two_jobs = EARNING.set_income("Ana", brl(900), since=JUNE, name="Aulas")
    ended = two_jobs.set_income("Ana", brl(0), since=AUGUST, name="aulas")
    assert [ended.income(month, "ana") for month in (JULY, AUGUST)] == [brl(6900), brl(6000)]


def test_ending_an_income_that_is_not_there_says_which_ones_are():
    household = COUPLE.set_income("Ana", brl(900), since=JUNE, name="Aulas")
    with pytest.raises(CofrinhoError, match=r"Ana não tem essa renda em 2026-07.*Aulas"):
        household.set_income("Ana", brl(0), since=JULY)


def test_a_member_may_be_said_to_earn_nothing():
    assert COUPLE.set_income("Ana", brl(0), since=JUNE).income(JUNE) == brl(0)


@pytest.mark.parametrize(("amount", "cause"), [(brl(-1), "negativo"), (eur(1), "EUR")])
def test_an_income_is_in_the_currency_of_the_household_and_not_negative(amount, cause):
    with pytest.raises(CofrinhoError, match=cause):
        COUPLE.set_income("Ana", amount, since=JUNE)


def test_two_members_cannot_share_a_name():
    with pytest.raises(CofrinhoError, match="Já existe"):
        COUPLE.add_member("ÁNA")


def test_expenses_are_split_equally_unless_a_rule_says_otherwise():
    assert owed(EARNING, (JUNE, "Gabriel", 2500)) == [("Ana", "Gabriel", brl(1250))]


def test_by_income_ana_owes_gabriel_1071_43_of_the_rent():
    assert owed(BY_INCOME, (JUNE, "Gabriel", 2500)) == [("Ana", "Gabriel", brl("1071.43"))]


def test_a_one_off_income_does_not_move_the_split():
    bonus = BY_INCOME.set_income("Gabriel", brl(8000), since=JUNE, once=True)
    assert owed(bonus, (JUNE, "Gabriel", 2500)) == [("Ana", "Gabriel", brl("1071.43"))]


def test_the_split_by_income_is_equal_when_there_is_none():
    assert owed(COUPLE.set_split("income", since=JUNE), (JUNE, "Ana", 100)) == [("Gabriel", "Ana", brl(50))]


def test_each_month_is_split_by_its_own_rule():
    household = COUPLE.set_split("custom", since=JULY, shares=(("Gabriel", Decimal(70)), ("Ana", Decimal(30))))
    assert owed(household, (JUNE, "Gabriel", 100), (JULY, "Gabriel", 100)) == [("Ana", "Gabriel", brl(50 + 30))]


def test_the_total_of_a_month_is_allocated_once_so_odd_cents_do_not_pile_up():
    assert owed(COUPLE, *[(JUNE, "Ana", "0.01")] * 10) == [("Gabriel", "Ana", brl("0.05"))]


def test_months_still_to_come_are_not_owed_yet():
    assert owed(COUPLE, (AUGUST + 1, "Ana", 100)) == []


def test_a_member_shares_from_their_first_month():
    three = COUPLE.add_member("Bia", since=JULY)
    expected = [("Ana", "Gabriel", brl(45 + 30)), ("Bia", "Gabriel", brl(30))]
    assert owed(three, (JUNE, "Gabriel", 90), (JULY, "Gabriel", 90)) == expected


def test_a_refund_is_owed_back():
    assert owed(COUPLE, (JUNE, "Gabriel", -100)) == [("Gabriel", "Ana", brl(50))]


@pytest.mark.parametrize(
    ("handed", "left"), [(20, [("Ana", "Gabriel", brl(30))]), (50, []), (60, [("Gabriel", "Ana", brl(10))])]
)
def test_a_settlement_comes_off_the_balance(handed, left):
    settled = COUPLE.settle("Ana", "Gabriel", brl(handed), on=date(2026, 7, 1), id="1")
    assert owed(settled, (JUNE, "Gabriel", 100)) == left


@pytest.mark.parametrize(("payee", "amount"), [("Ana", 10), ("Gabriel", 0), ("Gabriel", -10)])
def test_a_settlement_is_a_positive_amount_between_two_people(payee, amount):
    with pytest.raises(CofrinhoError, match="Um acerto"):
        COUPLE.settle("Ana", payee, brl(amount), on=date(2026, 7, 1), id="1")


@pytest.mark.parametrize(
    ("rule", "shares"),
    [
        ("custom", ()),
        ("custom", (("Ana", 0), ("Gabriel", 0))),
        ("custom", (("Ana", 2), ("Gabriel", -1))),
        ("custom", (("Ana", 1), ("ana", 1))),
        ("equal", (("Ana", 1),)),
        ("meio a meio", ()),
    ],
)
def test_a_split_that_divides_nothing_is_refused(rule, shares):
    with pytest.raises(CofrinhoError, match="divisão"):
        COUPLE.set_split(rule, since=JUNE, shares=shares)


@st.composite
def histories(draw):
    names = [f"P{number}" for number in range(draw(st.integers(1, 7)))]
    someone, month = st.sampled_from(names), st.sampled_from([JUNE, JULY, AUGUST])
    household = Household("República", "BRL")
    for name in names:
        household = household.add_member(name, since=draw(st.none() | month))
        household = household.set_income(name, brl(draw(st.integers(0, 9000))), since=draw(month))
    for since, rule in draw(st.dictionaries(month, st.sampled_from(["equal", "income", "custom"]))).items():
        weights = draw(st.dictionaries(someone, st.integers(1, 9), min_size=1)) if rule == "custom" else {}
        household = household.set_split(rule, since=since, shares=tuple(weights.items()))
    cents = st.integers(-(10**5), 10**7).map(lambda minor: Money(minor, "BRL"))
    return household, draw(st.lists(st.builds(SharedPayment, month, someone.map(str.lower), cents), max_size=12))


@given(histories())
def test_the_balances_sum_to_zero(history):
    assert total((each.net for each in balances(*history, through=AUGUST)), "BRL") == brl(0)


@given(histories())
def test_making_the_suggested_transfers_settles_everybody(history):
    household, payments = history
    suggested = transfers(balances(household, payments, through=AUGUST))
    for number, each in enumerate(suggested):
        household = household.settle(each.payer.name, each.payee.name, each.amount, on=AUGUST.day(5), id=str(number))
    assert not any(each.net for each in balances(household, payments, through=AUGUST))
    assert len(suggested) < len(household.members)


def test_an_id_that_is_nobodys_is_an_error_of_ours():
    with pytest.raises(CofrinhoError, match='Não há pessoa com o id "bia"'):
        COUPLE.name_of("bia")
