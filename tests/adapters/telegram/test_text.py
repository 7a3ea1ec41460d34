import pytest
from hypothesis import given
from hypothesis import strategies as st

from cofrinho import Month
from cofrinho.adapters.telegram.captions import read_caption
from cofrinho.adapters.telegram.outbox import parts


@given(st.lists(st.tuples(st.sampled_from(["a", "🐷", " ", "\n", "R$ 1,00 "]), st.integers(1, 5000)), max_size=5))
def test_the_parts_of_a_reply_fit_and_add_up_to_it(runs):
    text = "".join(piece * times for piece, times in runs)
    assert "".join(parts(text)) == text
    assert all(len(part.encode("utf-16-le")) <= 2 * 4096 for part in parts(text))


@pytest.mark.parametrize(
    ("caption", "expected"),
    [
        ("", {}),
        ("olha aí", {}),
        ("nubank", {"card": "Nubank"}),
        ("Nubank da Ana", {"card": "Nubank da Ana"}),
        ("cartão itau, fatura de agosto", {"card": "Itaú", "bill_month": "2026-08"}),
        ("fatura do Nubank de Março", {"card": "Nubank", "bill_month": "2026-03"}),
        ("fatura de outubro", {"bill_month": "2026-10"}),
        ("fatura de novembro", {"bill_month": "2025-11"}),
        ("dezembro de 2026", {"bill_month": "2026-12"}),
        ("Nubank 7/2026", {"card": "Nubank", "bill_month": "2026-07"}),
        ("cartão de crédito XP 2026-09", {"card": "XP", "bill_month": "2026-09"}),
        ("fatura do cartão", {}),
        ("extrato do Nubank de julho", {}),
        ("extrato da conta do Itaú de julho", {"account": "Itaú"}),
        ("conta corrente: Banco do Brasil.", {"account": "Banco do Brasil"}),
        ("contas do nubank", {"card": "Nubank"}),
        ("conta conjunta do Inter, gastos negativos", {"account": "Inter", "joint": True, "spending": "negative"}),
        ("cartão XP ano 2025 Positivos", {"card": "XP", "year": 2025, "spending": "positive"}),
    ],
)
def test_a_caption_settles_the_card_the_account_or_the_month(caption, expected):
    assert read_caption(caption, ["Nubank", "Nubank da Ana", "Itaú"], Month(2026, 8)) == expected
