from datetime import date
from decimal import Decimal

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import Budget, CofrinhoError, ExchangeRate, FeasibilityCheck, Finances, Goal, Household, Money, Month
from cofrinho.contexts.budget import CategoryTotal
from cofrinho.contexts.planning import project
from cofrinho.shared import Rates, total
from tests.support import brl, eur

JUNE, JULY, AUGUST, SEPTEMBER = (Month(2026, month) for month in (6, 7, 8, 9))
TODAY = date(2026, 6, 15)
NOBODY_EARNS = Household("Casa", "BRL").add_member("Ana")
HOUSEHOLD = NOBODY_EARNS.set_income("Ana", brl(14000), since=JUNE)
BUDGET = Budget("BRL").plan("Mercado", brl(5000), since=JUNE)
EURO_AT_5 = Rates((ExchangeRate("EUR", "BRL", 5, date(2026, 6, 1)),))


def goal(target, until=SEPTEMBER, name="Meta", started_on=date(2026, 6, 1)):
    return Goal(name, target, started_on=started_on, deadline=until.first_day)


def finances(*goals, household=HOUSEHOLD, budget=BUDGET, today=TODAY, **rest):
    """R$ 9.000 are left over every month, unless a spec says otherwise."""
    return Finances(household, budget, goals, today=today, **rest)


def verdict(*goals, **rest):
    """Of the last goal given."""
    return FeasibilityCheck().evaluate(goals[-1], finances(*goals, **rest))


def outlook(*goals, **rest):
    return [(each.goal.name, each.ready_in, each.late) for each in project(finances(*goals, **rest)).goals]


@pytest.mark.parametrize(
    ("category", "spent", "installments", "outflow"),
    [
        ("Mercado", 1200, False, 5000),
        ("Mercado", 5300, False, 5300),
        ("Mercado", -200, False, 5000),
        ("Mercado", 300, True, 5300),
        ("Lazer", 300, False, 5300),
        ("Lazer", -300, False, 4700),
    ],
)
def test_outflow_is_instalments_plus_the_larger_of_plan_and_spending_plus_the_unplanned(
    category, spent, installments, outflow
):
    ahead = finances(spending=(CategoryTotal(JULY, category, brl(spent), installments=installments),))
    assert [ahead.outflow(month) for month in (JUNE, JULY, AUGUST)] == [brl(5000), brl(outflow), brl(5000)]
    assert ahead.surplus(JULY) == brl(14000 - outflow)


def test_a_deposit_made_this_month_never_counts_twice():
    found = verdict(goal(brl(27000)).contribute(brl(9000), on=TODAY))
    assert (found.surplus, found.required_monthly) == (brl(6000), brl(6000))


def test_a_foreign_deposit_costs_what_it_cost_on_its_day_whatever_the_rate_is_supposed_to_become():
    trip = goal(eur(6000)).contribute(eur(100), on=TODAY)
    assert finances(trip, rates=EURO_AT_5).with_rate(ExchangeRate("EUR", "BRL", 9)).available(JUNE) == brl(8500)


def test_a_deposit_that_no_rate_can_price_is_reported():
    assert finances(goal(eur(100)).contribute(eur(100), on=TODAY)).missing_rates == ["EUR"]


@pytest.mark.parametrize(
    ("target", "status", "gap"),
    [
        ("27000", "feasible", None),
        ("27000.01", "tight", "0.01"),
        ("33750", "tight", "2250"),
        ("33750.01", "infeasible", "2250.01"),
    ],
)
def test_a_goal_is_tight_from_eighty_percent_of_what_it_requires(target, status, gap):
    found = verdict(goal(brl(target)))
    assert (found.status, found.gap, found.ways_out is None) == (status, gap and brl(gap), gap is None)


def test_the_threshold_of_tight_is_a_parameter():
    wish = goal(brl(30000))
    assert FeasibilityCheck(tight_from="0.95").evaluate(wish, finances(wish)).status == "infeasible"
    with pytest.raises(CofrinhoError, match="de 0 a 1"):
        FeasibilityCheck(tight_from=80)


def test_the_surplus_is_the_mean_of_the_months_of_the_goal_rounded_down():
    bonus = HOUSEHOLD.set_income("Ana", brl(2000), since=AUGUST, once=True)
    assert verdict(goal(brl(1)), household=bonus).surplus == brl("9666.66")
    assert verdict(goal(brl(1), until=AUGUST), household=bonus).surplus == brl(9000)


def test_what_is_required_is_converted_and_divided_before_it_is_rounded_up():
    rates = Rates((ExchangeRate("EUR", "BRL", "6.1"),))
    assert verdict(goal(eur("100.00")), rates=rates).required_monthly == brl("203.34")


def test_a_reached_goal_is_feasible_even_with_nothing_else_known():
    found = verdict(evolve(goal(eur(100)), opening=eur(100)), household=NOBODY_EARNS, today=date(2027, 1, 1))
    assert (found.status, found.gap, found.ways_out) == ("feasible", None, None)


def test_past_its_deadline_a_goal_is_infeasible_and_only_a_new_deadline_helps():
    found = verdict(goal(eur(100)), rates=EURO_AT_5, today=date(2026, 9, 2))
    assert (found.status, found.reason) == ("infeasible", "deadline_passed")
    assert (found.ways_out.deadline, found.ways_out.monthly_cut, found.ways_out.rate) == (date(2026, 10, 1), None, None)


@pytest.mark.parametrize(
    ("lacking", "reason"),
    [
        ({"household": NOBODY_EARNS}, "no_income"),
        ({"budget": Budget("BRL")}, "no_plan"),
        ({"rates": Rates()}, "missing_rate"),
    ],
)
def test_what_cannot_be_told_says_why_and_stays_in_the_currency_of_the_goal(lacking, reason):
    found = verdict(goal(eur(6000)), **{"rates": EURO_AT_5} | lacking)
    assert (found.status, found.reason, found.required_monthly) == ("indeterminate", reason, eur(2000))


def test_when_every_month_is_in_the_red_only_a_cut_helps():
    ways = verdict(goal(eur(600)), rates=EURO_AT_5, budget=BUDGET.plan("Mercado", brl(15000), since=JUNE)).ways_out
    assert (ways.deadline, ways.monthly_cut, ways.rate) == (None, brl(2000), None)


def test_the_break_even_rate_of_a_cheap_currency_keeps_four_digits():
    rates = Rates((ExchangeRate("IDR", "BRL", "0.00034"),))
    assert verdict(goal(Money.of(95_000_000, "IDR")), rates=rates).ways_out.rate.value == Decimal("0.0002842")


def test_no_break_even_rate_is_offered_that_would_also_shrink_a_withdrawal_of_this_month():
    trip = evolve(goal(eur(7000)), opening=eur(1000)).contribute(eur(-1000), on=TODAY)
    other = evolve(goal(brl(9000)), name="Sofá", id="sofa").contribute(brl(6000), on=TODAY)
    found = FeasibilityCheck().evaluate(trip, finances(trip, other).with_rate(ExchangeRate("EUR", "BRL", 6)))
    assert (found.status, found.ways_out.rate) == ("infeasible", None)


def test_the_surplus_goes_to_the_earliest_deadline_and_then_to_the_older_goal():
    newer = goal(brl(9000), SEPTEMBER, "Nova", started_on=TODAY)
    older, urgent = goal(brl(9001), SEPTEMBER, "Velha"), goal(brl(9000), JULY, "Urgente")
    assert outlook(newer, older, urgent) == [
        ("Urgente", JUNE, False),
        ("Velha", AUGUST, False),
        ("Nova", SEPTEMBER, True),
    ]


def test_a_month_in_the_red_is_made_good_before_any_goal_gets_more():
    budget = BUDGET.plan("Reforma", brl(20000), since=JULY, once=True)
    [served] = project(finances(goal(brl(16000)), budget=budget)).goals
    assert served.deposits == {JUNE: brl(9000), SEPTEMBER: brl(7000)}


def test_reached_and_archived_goals_take_nothing_and_one_not_yet_started_waits():
    reached, archived = evolve(goal(brl(1), name="Feita"), opening=brl(1)), evolve(goal(brl(99999)), archived=True)
    assert outlook(reached, archived, goal(brl(1), name="Depois", started_on=date(2026, 8, 20))) == [
        ("Depois", AUGUST, False)
    ]


def test_a_goal_that_is_never_paid_for_is_late_and_one_with_no_rate_is_unknown():
    assert outlook(goal(brl(1)), household=NOBODY_EARNS) == [("Meta", None, True)]
    assert outlook(goal(eur(1))) == [("Meta", None, None)]


def test_two_goals_that_each_fit_alone_do_not_both_fit():
    found = verdict(goal(brl(15000), AUGUST, "Antes"), goal(brl(20000)))
    assert (found.status, found.with_other_goals) == ("feasible", "infeasible")


def test_not_even_goals_more_than_a_century_away_are_promised_the_same_money():
    months = Month(2190, 1).since(JUNE)
    first, second = goal(brl(9000 * months), Month(2190, 1), "Antes"), goal(brl(9001), Month(2190, 2))
    assert verdict(first, second).with_other_goals == "tight"


def test_nothing_is_promised_behind_a_goal_that_has_no_price():
    found = verdict(goal(eur(6000), AUGUST, "Antes"), goal(brl(100)))
    assert (found.status, found.with_other_goals) == ("feasible", "indeterminate")


def test_a_supposed_purchase_comes_on_top_of_the_plan():
    supposed = finances().with_purchase(brl(3500), 12)
    assert [supposed.outflow(JUNE + later) for later in (0, 11, 12)] == [brl("5291.74"), brl("5291.66"), brl(5000)]


@st.composite
def situations(draw):
    month = st.integers(0, 6).map(lambda later: JUNE + later)

    def money(most, currency="BRL", least=1):
        return Money(draw(st.integers(least, most * 100)), currency)

    household = HOUSEHOLD.set_income("Ana", money(9000, least=600_000), since=draw(month))
    household = household.set_income("Ana", money(9000), since=draw(month), once=True)
    budget = BUDGET.plan("Reforma", money(30000), since=draw(month), once=True)
    goals = []
    for number in range(draw(st.integers(1, 4))):
        currency = draw(st.sampled_from(["BRL", "EUR"]))
        wish = goal(money(20000, currency), draw(month) + 1, f"Meta {number}")
        wish = evolve(wish, opening=money(500, currency), deadline=Month.of(wish.deadline).day(draw(st.integers(1, 2))))
        moved = money(500, currency, least=-wish.opening.minor)
        goals.append(wish.contribute(moved, on=date(2026, 6, 5)) if moved else wish)
    rate = ExchangeRate("EUR", "BRL", draw(st.decimals("0.5", "9", places=3)), date(2026, 6, 1))
    found = finances(*goals, household=household, budget=budget, rates=Rates((rate,)))
    return found.with_purchase(money(9000), draw(st.integers(1, 12)))


@given(situations())
def test_the_projection_never_gives_out_more_than_the_months_so_far_left_over(ahead):
    projection = project(ahead)
    balance = brl(0)
    for month in JUNE.through(JUNE + 24):
        given_out = total(projection.deposits_in(month), "BRL")
        balance += ahead.available(month) - given_out
        assert not given_out or (given_out <= ahead.available(month) and balance >= brl(0))
    assert all(total(each.deposits.values(), "BRL") <= each.needed for each in projection.goals)


@given(situations())
def test_no_money_is_promised_twice(ahead):
    promised = brl(0)
    for each in project(ahead).goals:
        found = FeasibilityCheck().evaluate(each.goal, ahead)
        if found.with_other_goals == "feasible":
            promised += each.needed
            assert promised <= ahead.available_in(JUNE + later for later in range(found.months))


@given(situations())
def test_each_way_out_when_applied_makes_the_goal_feasible_and_no_less_would(ahead):
    def status(changed):
        return FeasibilityCheck().evaluate(changed.goals[0], changed).status

    wish = ahead.goals[0]
    ways = FeasibilityCheck().evaluate(wish, ahead).ways_out
    assert (ways is None) == (status(ahead) == "feasible")
    if ways:
        assert status(ahead.with_monthly_change(ways.monthly_cut)) == "feasible"
        assert status(ahead.with_monthly_change(ways.monthly_cut - brl("0.01"))) != "feasible"
        assert status(ahead.with_deadline(wish, ways.deadline)) == "feasible"
        for sooner in JULY.through(Month.of(ways.deadline) - 1)[-3:]:
            assert status(ahead.with_deadline(wish, sooner.first_day)) != "feasible"
    if ways and ways.rate:
        assert status(ahead.with_rate(ways.rate)) == "feasible"
        assert status(ahead.with_rate(evolve(ways.rate, value=ways.rate.value + Decimal("0.0001")))) != "feasible"
