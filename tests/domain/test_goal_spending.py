from datetime import date
from fractions import Fraction

import pytest
from attrs import evolve

from cofrinho import Budget, Finances, Goal, Household, Month
from cofrinho.contexts.goal import Contribution
from cofrinho.contexts.goal.errors import NotEnoughInGoal
from cofrinho.contexts.planning import project, ready_in
from tests.support import brl, eur

TODAY = date(2026, 12, 14)
TRIP = Goal("Portugal", eur(3000), started_on=date(2026, 9, 1), deadline=date(2027, 4, 1), opening=eur(3000))
RESERVE = Goal("Reserva", brl(30000), started_on=date(2026, 11, 1), deadline=date(2027, 12, 1), opening=brl(12000))


def spend(goal, amount):
    return goal.with_contribution(Contribution("e", -amount, TODAY, kind="spending"))


def finances(*goals):
    household = Household("Casa", "BRL").add_member("Ana").set_income("Ana", brl(5000), since=Month(2026, 9))
    return Finances(household, Budget("BRL"), goals, today=TODAY)


def test_a_goal_that_is_being_spent_is_still_reached_and_is_not_saved_for_again():
    trip = spend(TRIP, eur(840))
    assert (trip.saved(TODAY), trip.spent(TODAY), trip.available(TODAY)) == (eur(3000), eur(840), eur(2160))
    assert (trip.status(TODAY).reached, project(finances(trip)).goals) == (True, [])
    assert finances(trip).available(Month(2026, 12)) == brl(5000)


def test_a_reserve_must_save_again_what_it_spent():
    trip = spend(evolve(TRIP, refill=True), eur(840))
    assert (trip.saved(TODAY), trip.remaining(TODAY), trip.status(TODAY).pace) == (eur(2160), eur(840), eur(0))


def test_more_than_is_available_is_refused_with_the_amount_that_is():
    with pytest.raises(NotEnoughInGoal, match="€ 2\\.160,00"):
        spend(spend(TRIP, eur(840)), eur(2161))


def test_yield_is_saved_but_is_no_pace_and_does_not_come_off_the_surplus():
    grown = RESERVE.with_contribution(Contribution("y", brl(130), TODAY, kind="yield"))
    assert (grown.saved(TODAY), grown.status(TODAY).pace, finances(grown).deposited) == (brl(12130), brl(0), brl(0))


def test_a_net_withdrawal_adds_nothing_to_what_its_month_can_give():
    assert finances(RESERVE.contribute(brl(-600), on=TODAY)).available(Month(2026, 12)) == brl(5000)


def test_after_this_months_deposit_a_late_goal_asks_for_more_than_its_pace():
    goal = RESERVE.contribute(brl(1000), on=date(2026, 11, 5)).contribute(brl(1700), on=date(2026, 12, 5))
    status = goal.status(TODAY)
    assert (status.on_track, status.pace, status.required_from_next_month) == (False, brl(1350), brl("1390.91"))
    assert goal.status(date(2027, 11, 10)).required_from_next_month is None


def test_with_a_yield_each_month_earns_on_its_opening_amount_and_then_gets_the_deposit():
    goal = evolve(RESERVE, opening=brl("14730.95"))
    assert ready_in(goal, TODAY, brl(1000), Fraction(1, 100)) == Month(2026, 12) + 12  # the 13th deposit
    assert ready_in(goal.contribute(brl(1), on=TODAY), TODAY, brl(1000), Fraction(1, 100)) == Month(2026, 12) + 13
    assert ready_in(goal, TODAY, brl(0), Fraction()) is None
