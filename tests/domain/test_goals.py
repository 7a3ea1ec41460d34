from datetime import date, timedelta

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import CofrinhoError, Goal, Money, Month
from cofrinho.contexts.goal import GoalProgress, find_goal
from tests.support import brl, eur

JANUARY = Month(2026, 1)
YEAR = Goal("Reserva", brl(12000), started_on=date(2026, 1, 1), deadline=date(2027, 1, 1))


def saving(amount, *, day, months=12, goal=YEAR):
    for later in range(months):
        goal = goal.contribute(brl(amount), on=(JANUARY + later).day(day))
    return goal


def every_day(first, last):
    return [first + timedelta(days=later) for later in range((last - first).days + 1)]


def test_contributions_dated_after_today_do_not_count():
    assert saving(1000, day=28).saved(date(2026, 3, 27)) == brl(2000)


def test_what_is_required_each_month_is_rounded_up():
    assert GoalProgress(evolve(YEAR, target=brl(1000)), date(2026, 10, 31)).required_monthly == brl("333.34")


def test_a_goal_that_has_not_started_counts_its_months_from_its_start():
    assert GoalProgress(YEAR, date(2025, 6, 1)).required_monthly == brl(1000)


def test_the_opening_amount_counts_as_saved_but_not_as_pace():
    progress = GoalProgress(saving(500, day=5, months=1, goal=evolve(YEAR, opening=brl(6000))), date(2026, 1, 20))
    assert (progress.goal.saved(progress.today), progress.percent, progress.pace) == (brl(6500), 54, brl(500))
    assert (progress.on_track, progress.forecast) == (True, date(2027, 1, 1))


def test_a_deposit_still_to_come_this_month_does_not_count_against_the_pace():
    assert GoalProgress(saving(1000, day=28), date(2026, 3, 27)).pace == brl(1000)


def test_a_large_deposit_this_month_raises_the_pace_at_once_rounded_down():
    goal = saving(1000, day=5, months=2).contribute(brl(3000), on=date(2026, 3, 5))
    assert GoalProgress(goal, date(2026, 3, 5)).pace == brl("1666.66")


def test_a_withdrawal_this_month_lowers_the_pace_at_once():
    goal = saving(1000, day=5, months=2).contribute(brl(-1500), on=date(2026, 3, 5))
    assert GoalProgress(goal, date(2026, 3, 5)).pace == brl(250)


def test_saving_1000_every_28th_toward_12000_in_a_year_is_on_track_from_the_first_deposit():
    goal = saving(1000, day=28)
    assert not GoalProgress(goal, date(2026, 1, 27)).on_track
    assert all(GoalProgress(goal, day).on_track for day in every_day(date(2026, 1, 28), date(2027, 2, 1)))


def test_saving_950_every_5th_never_is():
    goal = saving(950, day=5)
    assert not any(GoalProgress(goal, day).on_track for day in every_day(date(2026, 1, 1), date(2027, 2, 1)))
    assert GoalProgress(goal, date(2026, 6, 5)).forecast == date(2027, 2, 1)


def test_on_track_the_forecast_is_never_after_the_deadline():
    goal = saving(1000, day=5, months=1, goal=evolve(YEAR, deadline=date(2026, 12, 15)))
    assert GoalProgress(goal, date(2026, 1, 5)).forecast == date(2026, 12, 15)


def test_there_is_no_forecast_with_no_positive_pace_or_beyond_a_hundred_years():
    today = date(2026, 1, 5)
    assert GoalProgress(YEAR, today).forecast is None
    assert GoalProgress(saving(-10, day=5, months=1, goal=evolve(YEAR, opening=brl(100))), today).forecast is None
    assert GoalProgress(saving("9.99", day=5, months=1), today).forecast is None
    assert GoalProgress(saving(10, day=5, months=1), today).forecast == date(2126, 1, 1)


def test_the_forecast_of_a_reached_goal_is_the_day_it_was_reached():
    progress = GoalProgress(saving(5000, day=7, months=4), date(2028, 1, 1))
    assert (progress.on_track, progress.required_monthly, progress.forecast) == (True, brl(0), date(2026, 3, 7))


def test_a_goal_that_fell_below_its_target_was_reached_when_it_got_back():
    goal = saving(12000, day=7, months=1).contribute(brl(-1), on=date(2026, 2, 1))
    assert GoalProgress(goal.contribute(brl(1), on=date(2026, 3, 1)), date(2026, 4, 1)).forecast == date(2026, 3, 1)


def test_past_the_deadline_all_that_remains_is_required_at_once():
    progress = GoalProgress(saving(500, day=5), date(2027, 1, 2))
    assert (progress.overdue, progress.on_track, progress.required_monthly) == (True, False, brl(6000))


@pytest.mark.parametrize(("amount", "on"), [("-1000.01", date(2026, 1, 20)), ("-1", date(2026, 1, 4))])
def test_no_more_can_be_taken_out_than_is_there_on_that_day(amount, on):
    with pytest.raises(CofrinhoError, match="Não dá para tirar mais do que há"):
        saving(1000, day=5, months=2).contribute(brl(amount), on=on)


def test_a_backdated_withdrawal_cannot_overdraw_a_later_day():
    emptied = saving(1000, day=5, months=1).contribute(brl(-1000), on=date(2026, 3, 1))
    with pytest.raises(CofrinhoError, match=r"R\$ 400,00 em 01/03/2026"):
        emptied.contribute(brl(-400), on=date(2026, 2, 1))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda: evolve(YEAR, target=brl(0)), "maior que zero"),
        (lambda: evolve(YEAR, opening=brl(-1)), "negativo"),
        (lambda: evolve(YEAR, deadline=YEAR.started_on), "depois do início"),
        (lambda: YEAR.contribute(brl(0), on=YEAR.started_on), "não pode ser zero"),
        (lambda: YEAR.contribute(eur(5), on=YEAR.started_on), "EUR"),
        (lambda: evolve(YEAR, archived=True).contribute(brl(5), on=YEAR.started_on), "arquivada"),
    ],
)
def test_a_goal_that_makes_no_sense_is_refused(change, cause):
    with pytest.raises(CofrinhoError, match=cause):
        change()


def test_an_archived_goal_is_found_only_when_no_open_one_fits():
    old, new = evolve(YEAR, name="Viagem 2025", archived=True), evolve(YEAR, name="Viagem 2026")
    assert [find_goal([old, new], name) for name in (None, "viagem", "2025")] == [new, new, old]


@st.composite
def progresses(draw):
    start = draw(st.dates(date(2026, 1, 1), date(2026, 12, 31)))
    later = st.integers(1, 800).map(lambda days: start + timedelta(days=days))
    goal = Goal("Meta", Money(draw(st.integers(1, 10**6)), "BRL"), started_on=start, deadline=draw(later))
    goal = evolve(goal, opening=Money(draw(st.integers(0, 10**5)), "BRL"))
    for day in sorted(draw(st.lists(later, max_size=6))):
        if cents := draw(st.integers(-goal.saved(day).minor, 4 * 10**5)):
            goal = goal.contribute(Money(cents, "BRL"), on=day)
    return GoalProgress(goal, draw(later))


@given(progresses())
def test_the_required_amount_is_the_least_that_reaches_the_target_in_time(progress):
    required, remaining = progress.required_monthly.minor, progress.goal.remaining(progress.today).minor
    assert (required - 1) * progress.months_left < remaining <= required * progress.months_left


@given(progresses())
def test_the_forecast_agrees_with_being_on_track(progress):
    if progress.reached:
        assert progress.forecast <= progress.today
    elif progress.forecast:
        assert progress.forecast >= progress.today
        assert (progress.forecast <= progress.goal.deadline) == progress.on_track


@given(progresses(), st.integers(1, 10**5))
def test_saving_more_never_makes_a_goal_look_worse(before, cents):
    after = GoalProgress(before.goal.contribute(Money(cents, "BRL"), on=before.today), before.today)
    assert after.pace >= before.pace
    assert after.required_monthly <= before.required_monthly
    assert after.on_track >= before.on_track
