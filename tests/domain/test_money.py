import decimal
import math
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import CofrinhoError, Money
from cofrinho.shared import Rounding, total
from tests.support import brl, eur

minors = st.integers(-(10**14) + 1, 10**14 - 1)
reais = minors.map(lambda minor: Money(minor, "BRL"))
weights = st.lists(st.integers(0, 10**6), min_size=1, max_size=8).filter(any)


@pytest.mark.parametrize(
    ("amount", "currency", "minor"),
    [("2820", "JPY", 2820), ("28.20", "BRL", 2820), ("2.820", "KWD", 2820), (Decimal("1E+2"), "brl", 10000)],
)
def test_money_is_whole_minor_units_of_its_currency(amount, currency, minor):
    assert Money.of(amount, currency).minor == minor


def test_zeros_past_the_last_decimal_are_no_excess():
    assert brl("1.5" + "0" * 100_000) == brl("1.50")


@pytest.mark.parametrize(
    ("amount", "currency", "cause"),
    [
        (0.1, "BRL", "não é um número exato"),
        (True, "BRL", "não é um número exato"),
        (None, "BRL", "não é um número exato"),
        ("NaN", "BRL", "não é um número exato"),
        (Decimal("NaN"), "BRL", "não é um número exato"),
        (Decimal("Infinity"), "BRL", "não é um número exato"),
        ("1,50", "BRL", "não é um número exato"),
        pytest.param("x" * 10_000, "BRL", "não é um número exato", id="long text"),
        ("1.005", "BRL", "casas decimais demais"),
        ("1.5", "JPY", "casas decimais demais"),
        (Decimal("1e-999999999"), "BRL", "casas decimais demais"),
        (10**12, "BRL", "trilhão"),
        (-(10**12), "BRL", "trilhão"),
        (Decimal("1e999999999"), "BRL", "trilhão"),
        (1, "XYZ", 'Não conheço a moeda "XYZ"'),
        (1, None, "Não conheço a moeda"),
    ],
)
def test_what_is_not_an_exact_amount_is_refused_in_a_short_sentence(amount, currency, cause):
    with pytest.raises(CofrinhoError, match=cause) as refusal:
        Money.of(amount, currency)
    assert len(refusal.value.message) < 150


def test_a_total_may_pass_the_limit_that_each_amount_is_held_to():
    largest = brl("999999999999.99")
    assert str(largest + largest) == "R$ 1.999.999.999.999,98"


@pytest.mark.parametrize("mix", [lambda a, b: a + b, lambda a, b: a - b, lambda a, b: a < b, lambda a, b: a >= b])
def test_mixing_currencies_is_an_error_that_names_both(mix):
    with pytest.raises(CofrinhoError, match=r"BRL.*EUR"):
        mix(brl(1), eur(1))


def test_money_does_not_add_to_a_bare_number():
    with pytest.raises(TypeError):
        brl(1) + 1


@pytest.mark.parametrize(
    ("money", "text"),
    [
        (brl(2820), "R$ 2.820,00"),
        (eur(5500), "€ 5.500,00"),
        (brl("-0.05"), "-R$ 0,05"),
        (Money.of(1234567, "JPY"), "JP¥ 1.234.567"),
        (Money.of("1.5", "KWD"), "KWD 1,500"),
    ],
)
def test_money_reads_as_brazilians_write_it_with_a_plain_space(money, text):
    assert str(money) == text


def test_nothing_depends_on_the_decimal_context_of_the_host():
    with decimal.localcontext(prec=2, rounding=decimal.ROUND_UP, traps=[decimal.Inexact, decimal.Rounded]):
        added = brl("1234.56") + brl("0.01")
        assert (added.amount, str(-added)) == (Decimal("1234.57"), "-R$ 1.234,57")
        assert added.allocate([Decimal("33.33"), Decimal("66.67")]) == [brl("411.48"), brl("823.09")]


@pytest.mark.parametrize(
    ("cents", "rounding", "half"),
    [(5, Rounding.HALF_EVEN, 2), (7, Rounding.HALF_EVEN, 4), (5, Rounding.UP, 3), (-5, Rounding.DOWN, -3)],
)
def test_a_division_rounds_as_it_is_told(cents, rounding, half):
    assert Money(cents, "BRL").divide(2, rounding).minor == half


@pytest.mark.parametrize(
    ("cents", "by", "shares"),
    [(1003, [50, 50], [502, 501]), (1002, [2, 1, 1], [501, 251, 250]), (250000, [8000, 6000], [142857, 107143])],
)
def test_leftover_cents_go_by_largest_remainder_and_ties_to_the_earlier_share(cents, by, shares):
    assert [share.minor for share in Money(cents, "BRL").allocate(by)] == shares


@pytest.mark.parametrize("by", [[], [0, 0], [2, -1], [0.5, 0.5], [True], [Decimal("NaN")], ["1/2"]])
def test_weights_that_divide_nothing_exactly_are_refused(by):
    with pytest.raises(CofrinhoError):
        brl(10).allocate(by)


@given(reais, reais, reais)
def test_addition_commutes_associates_and_is_undone_by_subtraction(a, b, c):
    assert a + b == b + a
    assert (a + b) + c == a + (b + c) == total([a, b, c], "BRL")
    assert a + b - b == a


@given(reais, reais)
def test_money_is_ordered_as_its_amounts_are(a, b):
    assert (a < b, a <= b, a == b) == (a.amount < b.amount, a.amount <= b.amount, a.amount == b.amount)


@given(st.integers(-(10**12) + 1, 10**12 - 1), st.sampled_from(["JPY", "BRL", "KWD"]))
def test_an_amount_reads_back_as_the_same_money(minor, currency):
    money = Money(minor, currency)
    assert Money.of(money.amount, currency) == Money.of(str(money.amount), currency) == money


@given(reais, weights)
def test_the_shares_add_up(money, by):
    assert total(money.allocate(by), "BRL") == money


@given(reais, weights)
def test_each_share_is_the_floor_or_the_ceiling_of_its_exact_value_so_weight_zero_gets_nothing(money, by):
    for share, weight in zip(money.allocate(by), by, strict=True):
        exact = Fraction(money.minor * weight, sum(by))
        assert share.minor in (math.floor(exact), math.ceil(exact))


@given(reais, weights)
def test_negation_mirrors_the_shares(money, by):
    assert (-money).allocate(by) == [-share for share in money.allocate(by)]
