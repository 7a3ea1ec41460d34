from datetime import date, timedelta

from cofrinho import Month
from cofrinho.contexts.household import Income
from cofrinho.shared import is_bank_day, pay_by
from tests.support import brl


def payday(month, **when):
    return str(Income(member_id="ana", amount=brl(1), since=Month(2026, 1), **when).payday(Month.parse(month)))


def test_banks_close_on_the_national_holidays_carnival_and_corpus_christi():
    days = (date(2026, 1, 1) + timedelta(later) for later in range(365))
    closed = [f"{day:%d/%m}" for day in days if day.weekday() < 5 and not is_bank_day(day)]
    assert " ".join(closed) == "01/01 16/02 17/02 03/04 21/04 01/05 04/06 07/09 12/10 02/11 20/11 25/12"


def test_a_bill_is_payable_on_the_next_bank_day():
    due = (date(2026, 9, 7), date(2026, 10, 10), date(2026, 10, 14))
    assert [pay_by(day).day for day in due] == [8, 13, 14]


def test_saturdays_count_toward_the_fifth_working_day_and_pay_then_comes_on_the_friday():
    months = ("2026-04", "2026-11", "2026-12", "2027-01")
    assert [payday(month, pay_business_day=5) for month in months] == [
        "2026-04-07",
        "2026-11-06",
        "2026-12-04",
        "2027-01-07",
    ]


def test_a_fixed_payday_on_a_closed_day_comes_on_the_bank_day_before():
    assert [payday("2026-12", pay_day=20), payday("2027-01", pay_day=1)] == ["2026-12-18", "2026-12-31"]
