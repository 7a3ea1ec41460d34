"""Money as a host's code meets it: parsed, summed, formatted and as a pydantic field."""

from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from pydantic import BaseModel, ValidationError

from cofrinho import CofrinhoError, Money, Month, Rounding
from cofrinho.testing import currencies, monies, months
from tests.support import brl, eur


@pytest.mark.parametrize(
    ("text", "money"),
    [
        ("R$ 2.500,00", brl("2500")),
        ("2.500", brl("2500")),
        (" r$2500,5 ", brl("2500.50")),
        ("R$\u00a01.234.567,89", brl("1234567.89")),
        ("2500.00", brl("2500")),
        ("-R$ 1,50", brl("-1.50")),
        ("R$ -1,50", brl("-1.50")),
        ("€ 3,5", eur("3.50")),
        ("12,50 eur", eur("12.50")),
        ("US$ 3", Money.of(3, "USD")),
    ],
)
def test_text_is_read_as_brazilians_write_it(text, money):
    assert Money.parse(text) == money


@pytest.mark.parametrize(
    "text",
    [
        "",
        "R$",
        "1.2.3",
        "2,500",
        "1,234.56",
        "12.34,56",
        "--1",
        "-R$ -1",
        "R$ 1 EUR",
        "$ 5",
        "6 mil",
        "1e3",
        "9" * 13,
        5,
    ],
)
def test_what_could_mean_two_things_or_none_is_refused(text):
    with pytest.raises(CofrinhoError):
        Money.parse(text)


def test_a_currency_is_the_default_and_is_never_overruled():
    assert Money.parse("1.000", "EUR") == eur("1000")
    with pytest.raises(CofrinhoError, match=r"EUR.*BRL"):
        Money.parse("R$ 1", "EUR")


@given(monies(currencies()))
def test_what_it_writes_it_reads(money):
    assert Money.parse(str(money)) == money


def test_of_warns_when_its_point_may_have_meant_thousands():
    with pytest.warns(UserWarning, match="Money.parse"):
        assert Money.of("2.500", "BRL") == brl("2.50")


@given(monies(), monies())
def test_it_sums_and_multiplies_by_a_count(a, b):
    assert sum([a, b]) == a + b
    assert a * 3 == 3 * a == a + a + a


@pytest.mark.parametrize("wrong", [lambda m: m * 1.5, lambda m: m * Decimal(2), lambda m: m * m, lambda m: 1 + m])
def test_arithmetic_that_would_round_or_has_no_meaning_is_refused(wrong):
    with pytest.raises(TypeError):
        wrong(brl("1"))


def test_a_factor_names_its_rounding():
    assert brl("33.33").times(Decimal("1.075"), Rounding.UP) == brl("35.83")
    assert brl("1").times(Fraction(2, 3), Rounding.DOWN) == brl("0.66")
    with pytest.raises(CofrinhoError):
        brl("1").times(1.5, Rounding.UP)


def test_it_is_aligned_like_text():
    assert f"{brl('2500'):>15}|{brl('1')}" == "    R$ 2.500,00|R$ 1,00"


class Order(BaseModel):
    price: Money


@given(monies(currencies()))
def test_as_a_field_it_survives_json(money):
    assert Order.model_validate_json(Order(price=money).model_dump_json()).price == money


def test_as_a_field_it_takes_text_and_refuses_in_pydantics_way():
    assert Order(price="R$ 10,50").model_dump(mode="json") == {"price": {"amount": 10.5, "currency": "BRL"}}
    assert Order.model_json_schema()["properties"]["price"]["required"] == ["amount", "currency"]
    for wrong in (10.5, {"amount": 0.001, "currency": "BRL"}, {"amount": 1, "currency": "XYZ"}, {"amount": 1}):
        with pytest.raises(ValidationError):
            Order(price=wrong)


@given(monies(min_value=eur("0"), max_value=eur("5")), months(Month(2026, 1), Month(2026, 3)))
def test_strategies_keep_to_their_bounds(money, month):
    assert eur("0") <= money <= eur("5")
    assert Month(2026, 1) <= month <= Month(2026, 3)


def test_an_error_keeps_the_code_that_a_host_gives_it():
    assert CofrinhoError("x", code="mine").to_json() == {"error": {"code": "mine", "message": "x"}}
    assert CofrinhoError("x").code == "invalid_arguments"
