from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import Budget, CofrinhoError, Money, Month
from cofrinho.contexts.budget import Card, current_installment_day, installments_of, payer_of
from cofrinho.shared import total
from tests.domain.spending import expense
from tests.support import brl

NUBANK = Card("n", "Nubank", closing_day=3, due_day=10, owner_id="gabriel")
ITAU = Card("i", "Itaú", closing_day=25, due_day=5)
BUDGET = Budget("BRL").with_card(NUBANK).with_card(ITAU)


@pytest.mark.parametrize(
    ("closing", "due", "bought", "due_on"),
    [
        (3, 10, "2026-06-02", "2026-06-10"),
        (3, 10, "2026-06-03", "2026-07-10"),
        (25, 5, "2026-06-24", "2026-07-05"),
        (25, 5, "2026-12-25", "2027-02-05"),
        (10, 10, "2026-06-09", "2026-07-10"),
        (30, 31, "2026-02-27", "2026-02-28"),
        (30, 31, "2026-02-28", "2026-03-31"),
        (31, 30, "2026-01-30", "2026-02-28"),
    ],
)
def test_a_purchase_on_or_after_the_closing_day_goes_to_the_next_bill(closing, due, bought, due_on):
    card = Card("c", "Cartão", closing, due)
    assert str(card.due_on(card.bill_for(date.fromisoformat(bought)))) == due_on


@given(st.integers(1, 31), st.integers(1, 31), st.dates(date(2020, 1, 1), date(2040, 1, 1)))
def test_every_day_falls_between_two_closings_and_is_due_after_the_second(closing, due, day):
    card = Card("c", "Cartão", closing, due)
    bill = card.bill_for(day)
    assert card.closes_on(bill - 1) <= day < card.closes_on(bill) <= card.due_on(bill)


def test_the_next_bill_due_is_the_one_of_today_until_tomorrow():
    due = date(2026, 8, 10)
    assert [NUBANK.next_due(day) for day in (due, due + timedelta(days=1))] == [Month(2026, 8), Month(2026, 9)]


def test_the_first_instalment_takes_the_leftover_cents():
    assert installments_of(brl(3500), 12) == (brl("291.74"), *[brl("291.66")] * 11)


def test_instalment_k_counts_k_minus_one_months_later_and_is_on_the_following_bill():
    charges = expense(300, on=date(2026, 1, 31), count=3, card=NUBANK).charges
    assert [(each.number, str(each.on), str(each.bill)) for each in charges] == [
        (1, "2026-01-31", "2026-02"),
        (2, "2026-02-28", "2026-03"),
        (3, "2026-03-31", "2026-04"),
    ]


def test_a_purchase_entered_midway_brings_only_the_current_and_later_instalments():
    charges = expense("1000.05", on=date(2026, 8, 10), count=10, current=4).charges
    assert [(each.number, each.amount) for each in charges] == [(number, brl(100)) for number in range(4, 11)]
    assert (charges[0].on, charges[-1].on) == (date(2026, 8, 10), date(2027, 2, 10))


@pytest.mark.parametrize(
    ("given_day", "counts_on"), [("2026-05-20", "2026-08-20"), ("2026-08-20",) * 2, ("2026-07-20",) * 2]
)
def test_the_date_of_a_midway_purchase_is_its_instalments_unless_plainly_the_day_of_the_purchase(given_day, counts_on):
    assert str(current_installment_day(date.fromisoformat(given_day), 4, date(2026, 8, 10))) == counts_on


@given(st.integers(1, 10**9), st.integers(1, 60))
def test_instalments_add_up_differ_only_in_the_first_and_are_mirrored_by_a_refund(cents, count):
    price = Money(cents, "BRL")
    first, *rest = parts = installments_of(price, count)
    assert total(parts, "BRL") == price
    assert all(each == rest[0] and 0 <= (first - each).minor < count for each in rest)
    assert installments_of(-price, count) == tuple(-each for each in parts)


@pytest.mark.parametrize(("count", "current"), [(0, 1), (421, 1), (3, 4), (3, 0), (10**12, 1)])
def test_an_instalment_that_does_not_exist_is_refused(count, current):
    with pytest.raises(CofrinhoError, match="de 1 a 420 parcelas"):
        installments_of(brl(100), count, current)


@pytest.mark.parametrize(
    ("named", "card", "speaker", "joint", "payer"),
    [
        ("ana", NUBANK, "bia", False, "ana"),
        (None, NUBANK, "bia", False, "gabriel"),
        (None, ITAU, "bia", False, "bia"),
        (None, None, None, False, None),
        ("ana", NUBANK, "bia", True, None),
    ],
)
def test_the_payer_is_who_was_named_else_the_owner_of_the_card_else_the_speaker(named, card, speaker, joint, payer):
    assert payer_of(named, card, speaker, joint=joint) == payer


@pytest.mark.parametrize(
    "description",
    [
        "Fatura",
        "paguei a fatura",
        "Pagamento da fatura do Itau",
        "Fatura do cartão de março",
        "FATURA NUBANK 08/2026",
        "Pagamento do cartão",
        "paguei o cartão",
    ],
)
def test_paying_a_card_bill_is_never_an_expense(description):
    with pytest.raises(CofrinhoError, match="payCardBill"):
        BUDGET.refuse_bill_payment(description)


@pytest.mark.parametrize("description", ["Juros da fatura", "Fatura da Vivo", "Anuidade do cartão", "paguei no cartão"])
def test_an_expense_that_only_mentions_a_bill_or_a_card_is_one(description):
    assert BUDGET.refuse_bill_payment(description) is None


def test_a_bill_is_paid_once():
    paid = BUDGET.pay_bill(NUBANK, Month(2026, 8))
    with pytest.raises(CofrinhoError, match="10/08/2026 já está marcada como paga"):
        paid.pay_bill(paid.card("nubank"), Month(2026, 8))


def test_two_cards_cannot_share_a_name():
    with pytest.raises(CofrinhoError, match="Já existe cartão"):
        BUDGET.with_card(Card("other", "itau", 1, 8))


def test_an_id_that_is_no_cards_is_an_error_of_ours():
    with pytest.raises(CofrinhoError, match='Não há cartão com o id "x"'):
        BUDGET.card_with_id("x")
