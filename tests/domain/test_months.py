from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import CofrinhoError, Month
from cofrinho.shared import add_months, months_until

days = st.dates(date(1970, 1, 1), date(2199, 12, 31))
months = days.map(Month.of)
steps = st.integers(-600, 600)


def test_adding_months_keeps_the_day_and_clamps_to_the_end_of_the_month():
    assert [add_months(date(2026, 1, 31), later) for later in (0, 1, 2, 25)] == [
        date(2026, 1, 31),
        date(2026, 2, 28),
        date(2026, 3, 31),
        date(2028, 2, 29),
    ]


@pytest.mark.parametrize("day", [1, 15, 30])
def test_from_any_day_of_june_to_the_first_of_september_there_are_three_months(day):
    assert months_until(date(2026, 6, day), date(2026, 9, 1)) == 3


def test_a_month_that_begins_before_the_deadline_counts():
    assert months_until(date(2026, 6, 30), date(2026, 9, 2)) == 4


def test_there_is_at_least_one_month_even_past_the_deadline():
    assert months_until(date(2026, 10, 1), date(2026, 9, 1)) == 1


@pytest.mark.parametrize(
    "text", ["2026-13", "2026-00", "0000-01", "2026-6", "06/2026", "2026-06-01", "", "２０２６-06"]
)
def test_a_month_that_does_not_exist_is_refused_as_it_was_written(text):
    with pytest.raises(CofrinhoError, match=f'"{text}" não existe. Use AAAA-MM'):
        Month.parse(text)


def test_a_span_of_months_includes_both_ends():
    assert Month(2026, 11).through(Month(2027, 1)) == [Month(2026, 11), Month(2026, 12), Month(2027, 1)]
    assert Month(2026, 11).through(Month(2026, 10)) == []


@given(months)
def test_a_month_reads_back_from_its_text_and_ends_where_the_next_begins(month):
    assert Month.parse(str(month)) == month
    assert month.last_day + timedelta(days=1) == (month + 1).first_day


@given(months, steps, steps)
def test_steps_between_months_add_up_and_keep_their_order(month, one, other):
    assert month + one + other == month + (one + other)
    assert (month + one).since(month) == one
    assert month + one - one == month
    assert (month + one < month + other) == (one < other)


@given(days, steps)
def test_a_day_moves_to_the_right_month_and_loses_its_number_only_at_the_end_of_a_shorter_one(day, later):
    moved = add_months(day, later)
    assert Month.of(moved) == Month.of(day) + later
    assert moved.day == day.day or (moved.day < day.day and moved == Month.of(moved).last_day)


@given(days, st.integers(-100, 1000))
def test_the_months_until_a_deadline_are_those_that_begin_before_it(day, ahead):
    deadline = day + timedelta(days=ahead)
    beginning_before = [later for later in range(40) if (Month.of(day) + later).first_day < deadline]
    assert months_until(day, deadline) == max(1, len(beginning_before))
