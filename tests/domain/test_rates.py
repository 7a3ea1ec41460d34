import decimal
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import CofrinhoError, ExchangeRate, Money
from cofrinho.shared import Rates, Rounding
from tests.support import brl, eur

JULY = ExchangeRate("EUR", "BRL", "6", date(2026, 7, 1))
AUGUST = ExchangeRate("BRL", "EUR", "0.16", date(2026, 8, 1))
RATES = Rates().set(AUGUST).set(JULY)


def test_a_rate_converts_in_either_direction():
    assert JULY.convert(eur(100)) == brl(600)
    assert JULY.convert(brl(100)) == eur("16.67")


def test_a_conversion_minds_the_decimals_of_each_currency():
    assert ExchangeRate("JPY", "BRL", "0.0375").convert(Money.of(1000, "JPY")) == brl("37.50")
    assert ExchangeRate("KWD", "JPY", "490").convert(Money.of("1.500", "KWD")) == Money.of(735, "JPY")


def test_a_conversion_rounds_half_to_even_unless_told_otherwise():
    rate = ExchangeRate("EUR", "BRL", "2.5")
    assert [rate.convert(eur(cents)) for cents in ("0.01", "0.03")] == [brl("0.02"), brl("0.08")]
    assert rate.convert(eur("0.01"), Rounding.UP) == brl("0.03")


def test_the_inverse_of_a_rate_is_never_rounded_first():
    with decimal.localcontext(prec=3):
        assert ExchangeRate("EUR", "BRL", 3).convert(brl(300_000_000)) == eur(100_000_000)


@pytest.mark.parametrize(
    ("source", "value"), [("EUR", 0), ("EUR", -5), ("EUR", 5.0), ("EUR", "NaN"), ("BRL", 1), ("XYZ", 5)]
)
def test_a_rate_is_exact_positive_and_between_two_currencies(source, value):
    with pytest.raises(CofrinhoError):
        ExchangeRate(source, "BRL", value)


def test_a_rate_does_not_convert_a_third_currency():
    with pytest.raises(CofrinhoError, match="USD"):
        JULY.convert(Money.of(1, "USD"))


@pytest.mark.parametrize(
    ("day", "price"), [(date(2026, 7, 1), 600), (date(2026, 7, 31), 600), (date(2026, 8, 1), 625), (date.max, 625)]
)
def test_the_rate_in_force_is_the_latest_on_or_before_the_day_in_either_direction(day, price):
    assert RATES.convert(eur(100), "BRL", day) == brl(price)


def test_a_missing_rate_is_never_taken_as_one():
    with pytest.raises(CofrinhoError, match="Falta a cotação de EUR para BRL em 30/06/2026") as refusal:
        RATES.convert(eur(100), "BRL", date(2026, 6, 30))
    assert refusal.value.code == "missing_rate"


def test_a_second_rate_for_a_day_replaces_the_first_whichever_way_it_is_quoted():
    corrected = ExchangeRate("EUR", "BRL", "7", AUGUST.on)
    assert set(RATES.set(corrected).known) == {JULY, corrected}


def test_an_undated_rate_holds_until_a_dated_one():
    rates = RATES.set(ExchangeRate("EUR", "BRL", 5))
    assert [rates.convert(eur(1), "BRL", day) for day in (date(2020, 1, 1), JULY.on)] == [brl(5), brl(6)]


def test_a_conversion_to_be_written_is_held_to_the_limit_of_a_trillion():
    with pytest.raises(CofrinhoError, match="trilhão"):
        RATES.convert(eur(200_000_000_000), "BRL", JULY.on)


@given(st.integers(-(10**10), 10**10), st.decimals("1", "1000", places=6))
def test_there_and_back_through_the_cheaper_currency_loses_nothing(cents, value):
    rate, money = ExchangeRate("EUR", "BRL", value), Money(cents, "EUR")
    assert rate.convert(rate.convert(money)) == money
