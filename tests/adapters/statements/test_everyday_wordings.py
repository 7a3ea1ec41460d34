import pytest

from cofrinho import CofrinhoError
from tests.adapters.statements.files import account, billed, column, nubank_bill, preview, spent, table


def test_the_words_about_the_payment_do_not_choose_the_category(empty):
    empty.call("planExpense", {"category": "Compras", "amount": 100})
    file = account("01/07/2026;Compra no débito - Carrefour;-10,00;0", "02/07/2026;Compra com Cartão DROGASIL;-5,00;0")
    assert column(preview(empty, file), "category") == ["Mercado", "Saúde"]


def test_bradescos_short_wording_of_a_bills_payment_is_a_transfer(empty):
    assert column(preview(empty, account("02/07/2026;Gasto c Credito;-300,00;0")), "kind") == ["transfer"]


def test_instalments_paid_early_move_to_their_bill_and_count_once(carded):
    bills = {
        "07": ["2026-06-10,Loja A - Parcela 1/5,100"],
        "08": [f"2026-07-03,Loja A - Parcela {number}/5,100" for number in (2, 4, 5)],
        "09": ["2026-08-03,Loja A - Parcela 3/5,100"],
    }
    for month, lines in bills.items():
        carded.import_statement(nubank_bill(*lines), bill_month=f"2026-{month}")
    totals = [billed(carded, f"2026-{month:02}") for month in range(7, 12)]
    assert totals == ["100.00", "300.00", "100.00", "0.00", "0.00"]


def test_two_running_purchases_at_one_shop_are_not_taken_for_an_early_payment(carded):
    for month, numbers in [(7, (1, 2)), (8, (2, 3))]:
        lines = [f"2026-0{month - 1}-10,Loja A - Parcela {number}/4,100" for number in numbers]
        carded.import_statement(nubank_bill(*lines), bill_month=f"2026-0{month}")
    assert [billed(carded, f"2026-{month:02}") for month in range(7, 11)] == ["200.00", "200.00", "200.00", "100.00"]


def test_a_sheets_payer_is_a_member_or_common_money_and_never_a_guess(empty):
    header = "Data;Descrição;Valor;Pago por"
    with pytest.raises(CofrinhoError, match=r"Gabi.*Gabriel"):
        empty.import_statement(table(header, "01/07/2026;Feira;100;Gabi"), member="Ana")
    empty.import_statement(table(header, "01/07/2026;Feira;100;Conjunta", "02/07/2026;Pizza;60;gabriel"), member="Ana")
    assert [spent(empty, "2026-07", member=name) for name in ("Gabriel", "Ana")] == ["60.00", "0.00"]


def test_a_row_that_the_couple_filed_themselves_is_spending_whatever_it_sounds_like(empty):
    sheet = table("Data;Descrição;Categoria;Valor", "01/07/2026;Feira;Mercado;100", "02/07/2026;Caixinha;Casa;50")
    assert column(preview(empty, sheet), "kind") == ["expense", "expense"]
