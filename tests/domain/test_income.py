from datetime import date
from decimal import Decimal

import pytest
from attrs import evolve

from cofrinho import Household, Month
from cofrinho.contexts.household import Earnings, pix_code, pix_key
from cofrinho.contexts.household.errors import BadPixKey, PhoneOrCpf
from cofrinho.shared import raised
from tests.support import brl

NOVEMBER, DECEMBER, JANUARY = Month(2026, 11), Month(2026, 12), Month(2027, 1)
ANA = Household("Casa", "BRL").add_member("Ana")
FREELANCER = ANA.set_income("Ana", brl(5000), since=NOVEMBER)
SALARIED = (
    ANA.set_income("Ana", brl(4080), since=NOVEMBER, name="Salário", pay_business_day=5)
    .set_income("Ana", brl(2720), since=NOVEMBER, name="Adiantamento", pay_day=20)
    .set_income("Ana", brl(2550), since=DECEMBER, name="13º salário", once=True)
)


def arrive(household, *payments, today=date(2026, 12, 31)):
    earnings = Earnings(household, [], today)
    for amount, day, *more in payments:
        new = earnings.receipt("1", "ana", brl(amount), date.fromisoformat(day), **dict(more))
        earnings = evolve(earnings, receipts=[*earnings.receipts, new])
    return earnings


def belongs(household, *payments):
    last = arrive(household, *payments).receipts[-1]
    return last.kind, last.name, str(last.month)


def test_a_line_counts_for_the_larger_of_plan_and_received_until_its_month_is_over():
    (during,) = arrive(FREELANCER, (2800, "2026-12-07")).of(DECEMBER)
    after = arrive(FREELANCER, (2800, "2026-12-07"), today=date(2027, 1, 1))
    assert (during.amount, during.to_receive) == (brl(5000), brl(2200))
    assert [after.total(month) for month in (NOVEMBER, DECEMBER, JANUARY)] == [brl(5000), brl(2800), brl(5000)]
    assert arrive(FREELANCER, (2800, "2026-12-07"), (3000, "2026-12-20")).total(DECEMBER) == brl(5800)


def test_money_belongs_to_the_line_named_then_the_nearest_unreceived_then_the_unnamed_one():
    assert belongs(SALARIED, (100, "2026-12-04", ("name", "salario"))) == ("recurring", "Salário", "2026-12")
    assert belongs(SALARIED, (2500, "2026-12-15", ("name", "13º"))) == ("once", "13º salário", "2026-12")
    assert belongs(SALARIED, (2700, "2026-12-18"))[1] == "Adiantamento"
    assert belongs(SALARIED, (2700, "2026-12-18"), (2700, "2026-12-19"))[1] == "13º salário"
    assert belongs(SALARIED, (900, "2026-12-10", ("name", "bicicleta"))) == ("extra", "bicicleta", "2026-12")
    assert belongs(FREELANCER, (900, "2026-12-10", ("name", "logo"))) == ("recurring", None, "2026-12")
    assert belongs(FREELANCER, (5000, "2026-12-10", ("extra", True)))[0] == "extra"


def test_pay_that_comes_early_or_a_little_late_belongs_to_its_paydays_month():
    assert belongs(SALARIED, (4080, "2026-12-30"))[1:] == ("Salário", "2027-01")
    assert belongs(ANA.set_income("Ana", brl(900), since=NOVEMBER, pay_day=30), (900, "2026-12-02"))[2] == "2026-11"


def test_the_next_pay_is_the_first_that_has_not_come():
    early = arrive(SALARIED, (2720, "2026-12-14"), today=date(2026, 12, 14))
    assert arrive(SALARIED, today=date(2026, 12, 14)).next_pay(DECEMBER).payday == date(2026, 12, 18)
    assert early.next_pay(DECEMBER).payday == date(2027, 1, 7)


def test_after_a_passing_change_what_held_before_returns_unless_a_lasting_one_came():
    lean = FREELANCER.set_income("Ana", brl(3000), since=DECEMBER, until=DECEMBER)
    assert [lean.income(month) for month in (NOVEMBER, DECEMBER, JANUARY)] == [brl(5000), brl(3000), brl(5000)]
    assert lean.set_income("Ana", brl(6000), since=DECEMBER).income(JANUARY) == brl(6000)
    assert ANA.set_income("Ana", brl(10), since=NOVEMBER, until=DECEMBER).income(JANUARY) == brl(0)


def test_a_raise_keeps_the_payday_and_rounds_to_the_cent():
    more = SALARIED.set_income("Ana", raised(brl("4080.05"), Decimal("7.5")), since=JANUARY, name="salário")
    assert (brl("4386.05"), 5) in [(x.amount, x.pay_business_day) for x in more.incomes_in(JANUARY)]


def test_who_left_shares_and_earns_no_more():
    couple = FREELANCER.add_member("Rui")
    couple = couple.with_member(evolve(couple.member("Ana"), left_in=DECEMBER))
    assert [len(couple.shares_of(brl(10), month)) for month in (DECEMBER, JANUARY)] == [2, 1]
    assert [couple.income(month) for month in (DECEMBER, JANUARY)] == [brl(5000), brl(0)]


def test_pix_codes_are_the_central_banks_example_and_the_same_with_an_amount():
    key = "123e4567-e12b-12d1-a456-426655440000"
    head, tail = (
        f"00020126580014br.gov.bcb.pix0136{key}520400005303986",
        "5802BR5913Fulano de Tal6008BRASILIA62070503***6304",
    )
    assert pix_code(key, "Fulano de Tal") == f"{head}{tail}1D3D"
    assert pix_code(key, "Fulanó de Tal", brl("586.66")) == f"{head}5406586.66{tail}36D0"


def test_a_pix_key_is_written_as_a_code_needs_it_or_asked_about():
    typed = ["(11) 98765-4321", "+55 11 98765-4321", "123.456.789-09", "11.222.333/0001-81", " Ana@Casa.com "]
    assert list(map(pix_key, typed)) == ["+5511987654321"] * 2 + ["12345678909", "11222333000181", "ana@casa.com"]
    with pytest.raises(PhoneOrCpf):
        pix_key("11987654321")
    for wrong in ("123.456.789-00", "ana", "a" * 80 + "@casa.com"):
        with pytest.raises(BadPixKey):
            pix_key(wrong)
