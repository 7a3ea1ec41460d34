from datetime import date

import pytest
from attrs import evolve

from cofrinho import Budget, Month
from cofrinho.contexts.budget import (
    Billed,
    Card,
    CardBills,
    CardPayment,
    CategoryTotal,
    Move,
    Standing,
    bill_being_paid,
    open_bills,
    standings,
)
from cofrinho.contexts.budget.errors import BillAlreadyPaid, MoreThanTheDebt, NotEnoughToMove
from tests.domain.spending import expense
from tests.support import brl

OCTOBER, NOVEMBER, DECEMBER = (Month(2026, month) for month in (10, 11, 12))
RENT = Budget("BRL").plan("Aluguel", brl(2500), since=OCTOBER, due_day=10)
NUBANK = Card("nu", "Nubank", 3, 10, limit=brl(6000))


def left(budget, *expenses, month=OCTOBER):
    return [bill.open for bill in open_bills(budget, month, [c for each in expenses for c in each.charges])]


def plain(amount, category="Aluguel", description="Aluguel"):
    return expense(amount, category, description, on=OCTOBER.day(9))


def test_a_plain_expense_closes_a_bill_only_once_more_than_half_is_paid():
    assert left(RENT, plain(15, description="Aluguel de bicicleta")) == [brl(2485)]
    assert (left(RENT, plain(1250)), left(RENT, plain(1250), plain(1250))) == ([brl(1250)], [])
    assert left(Budget("BRL").plan("Luz", brl(200), since=OCTOBER, due_day=15), plain(150, "Luz")) == []
    assert left(RENT, evolve(plain(15), closes_any_bill=True)) == []


def test_a_payment_closes_its_own_months_bill_whatever_the_amount_unless_it_is_partial():
    (bill,) = open_bills(RENT, OCTOBER, [])
    late = bill.payment("1", brl(100), NOVEMBER.day(2))
    assert (left(RENT, late), left(RENT, late, month=NOVEMBER)) == ([], [brl(2500)])
    assert left(RENT, bill.payment("1", brl(2000), OCTOBER.day(9), partial=True)) == [brl(500)]


def test_a_bill_is_overdue_only_after_its_last_day_and_history_raises_no_alarm():
    budget = Budget("BRL").plan("Aluguel", brl(2500), since=OCTOBER - 1, due_day=10, today=date(2026, 10, 1))
    raised = budget.plan("Aluguel", brl(2600), since=OCTOBER, today=date(2026, 10, 20))

    def overdue(budget, month, day):
        return open_bills(budget, month, [], OCTOBER.day(day))[0].overdue(OCTOBER.day(day))

    assert [overdue(budget, OCTOBER, day) for day in (13, 14)] == [False, True]
    assert (overdue(budget, OCTOBER - 1, 14), overdue(raised, OCTOBER, 20)) == (False, True)


def test_a_payment_with_no_month_is_for_the_oldest_that_is_owed_or_one_that_is_near():
    bills = [bill for month in (OCTOBER, NOVEMBER, DECEMBER) for bill in open_bills(RENT, month, [])]
    assert bill_being_paid(bills, NOVEMBER.day(9), recurs_now=True).month == OCTOBER
    assert bill_being_paid(bills[2:], NOVEMBER.day(28), recurs_now=True).month == DECEMBER
    assert bill_being_paid(bills[2:], NOVEMBER.day(11), recurs_now=True) is None


def test_a_line_may_recur_yearly_end_change_for_a_month_or_be_skipped():
    def expected(budget, *later):
        return [budget.expected(OCTOBER + months).amount for months in later]

    yearly = Budget("BRL").plan("IPVA", brl(1860), since=DECEMBER, every=12, due_day=20)
    assert expected(yearly, 0, 2, 3, 14) == [0, 1860, 0, 1860]
    assert expected(yearly.plan("IPVA", brl(2000), since=OCTOBER), 0, 2, 3, 14) == [0, 2000, 0, 2000]
    assert expected(yearly.plan("IPVA", brl(0), since=OCTOBER + 5), 2, 14) == [1860, 0]
    assert expected(RENT.plan("Aluguel", brl(2500), since=OCTOBER, until=NOVEMBER), 0, 1, 2) == [2500, 2500, 0]
    assert expected(RENT.plan("Aluguel", brl(2000), since=OCTOBER, until=OCTOBER), 0, 1) == [2000, 2500]
    assert expected(RENT.mark(RENT.lines[0], NOVEMBER, skipped=True), 0, 1, 2) == [2500, 0, 2500]
    assert left(RENT.plan("Aluguel", brl(48), since=OCTOBER, once=True)) == [brl(2548)]


def test_rollover_carries_what_finished_months_left_or_overspent():
    budget = Budget("BRL").plan("Lazer", brl(300), since=OCTOBER, rollover=True)
    spent = [CategoryTotal(OCTOBER, "Lazer", brl(220)), CategoryTotal(NOVEMBER, "Lazer", brl(350))]
    it = standings(budget, DECEMBER, spent, [], DECEMBER.day(1))["Lazer"]
    assert (it.expected, it.carried, it.remaining, it.free) == (brl(300), brl(30), brl(330), brl(330))
    assert standings(budget, DECEMBER, spent, [], NOVEMBER.day(30))["Lazer"].carried == brl(80)


def test_money_moved_between_categories_holds_for_one_month_and_keeps_the_total():
    moved = RENT.move(Move("1", OCTOBER, "Aluguel", "Lazer", brl(100)))
    assert moved.expected_by_category(OCTOBER) == {"Aluguel": brl(2400), "Lazer": brl(100)}
    assert (moved.expected(OCTOBER), moved.expected_by_category(NOVEMBER)) == (brl(2500), {"Aluguel": brl(2500)})
    with pytest.raises(NotEnoughToMove):
        moved.move(Move("2", OCTOBER, "Lazer", "Aluguel", brl(101)))


def test_per_day_is_what_is_free_over_the_days_left_rounded_down():
    def per_day(free, month=8):
        return Standing(brl(free), brl(0), brl(0), brl(0)).per_day(Month(2026, month), date(2026, 8, 10))

    assert [per_day("827.92"), per_day(-5), per_day(5, month=7)] == [brl("37.63"), brl(0), None]


def card(today, *payments, entered=date(2026, 10, 20)):
    billed = {NOVEMBER: "787.92", DECEMBER: "807.88", DECEMBER + 1: "100"}
    paid = [CardPayment("1", "nu", month, brl(amount), month.day(9)) for month, amount in payments]
    return CardBills(
        NUBANK, {month: Billed(brl(total), entered) for month, total in billed.items()}, paid, today, "BRL"
    )


def test_what_a_part_payment_leaves_is_carried_after_the_last_day_to_the_next_bill_alone():
    before, after = (card(NOVEMBER.day(day), (NOVEMBER, 500)) for day in (10, 11))
    assert (before[NOVEMBER].owed, before[DECEMBER].remaining) == (brl("287.92"), brl("807.88"))
    assert (after[DECEMBER].carried, after[DECEMBER].remaining) == (brl("287.92"), brl("1095.80"))
    assert not after[NOVEMBER].overdue
    assert (before.debt, after.debt, after.available) == (brl("1195.80"), brl("1195.80"), brl("4804.20"))
    assert after.payment("2", NOVEMBER, brl(50), NOVEMBER.day(11)).bill == DECEMBER


def test_an_unpaid_card_bill_stays_overdue_unless_it_was_history():
    assert [bill.month for bill in card(date(2027, 1, 2)).all if bill.overdue] == [NOVEMBER, DECEMBER]
    history = card(DECEMBER.day(1), entered=NOVEMBER.day(20))
    assert (history[NOVEMBER].paid, history.debt) == (True, brl("907.88"))
    assert card(DECEMBER.day(1), (NOVEMBER, 500), entered=NOVEMBER.day(20)).debt == brl("1195.80")


def test_a_payment_is_by_default_all_of_the_bill_that_closed_last_and_never_more_than_the_debt():
    day = NOVEMBER.day(9)
    assert card(day).payment("1", None, None, day).amount == brl("787.92")
    assert card(day, (NOVEMBER, 800))[DECEMBER].remaining == brl("795.80")
    with pytest.raises(MoreThanTheDebt, match="1\\.695,80"):
        card(day).payment("1", None, brl(1700), day)
    with pytest.raises(BillAlreadyPaid):
        card(day, (NOVEMBER, "787.92")).payment("2", None, None, day)
