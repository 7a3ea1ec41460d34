"""What a bank's words mean."""

from datetime import date

import pytest

from cofrinho.contexts.importing import Classifier, Line, installment_in
from tests.support import MEMBERS, brl


def kind_of(description, amount, *, on_card=False):
    return Classifier(MEMBERS, ["Roxinho"]).kind_of(Line(date(2026, 7, 1), description, brl(amount)), on_card=on_card)


@pytest.mark.parametrize(
    "description",
    [
        *("Pagamento de fatura", "PAGTO CARTÃO CRÉDITO", "GASTOS CARTAO DE CREDITO", "Pagamento fatura Roxinho"),
        *("Pagamento efetuado - Fatura cartão Inter", "ITAU BLACK 1234-5678", "DEB AUT FATURA", "Aplicação RDB"),
        *("APLIC AUT MAIS", "Transferência entre contas", "Pix enviado para Ana", "Dinheiro guardado na caixinha"),
        "Transferência enviada pelo Pix - GABRIEL - •••.123.456-•• - BANCO X",
    ],
)
def test_money_that_only_changes_pockets_is_a_transfer(description):
    assert kind_of(description, -10) == "transfer"


@pytest.mark.parametrize(
    "description",
    [
        *("Pagamento fatura Vivo", "COMPRA COM CARTÃO", "CARTAO VISA ELECTRON", "Pagamento cartão de débito Bar"),
        *("Anuidade cartão de crédito", "Juros da fatura do cartão", "Pix enviado Ana Paula Manicure", "Loja Ana"),
        *("PAGAMENTO DE TÍTULO", "Aplicação de vacina", "IR sobre resgate", "Compra no débito - Farmácia Poupança"),
    ],
)
def test_what_only_sounds_like_a_transfer_is_an_expense(description):
    assert kind_of(description, -10) == "expense"


@pytest.mark.parametrize(
    ("description", "on_card", "kind"),
    [
        ("SALÁRIO", False, "income"),
        ("Rendimento poupança", False, "income"),
        ("ESTORNO DE DÉBITO", False, "refund"),
        ("Resgate RDB", False, "transfer"),
        ("Loja Azul", True, "refund"),
        ("PAG*LojaAzul", True, "refund"),
        ("Pagamento recebido", True, "transfer"),
        ("Pagamentos Validos Normais", True, "transfer"),
    ],
)
def test_money_in(description, on_card, kind):
    assert kind_of(description, 10, on_card=on_card) == kind


@pytest.mark.parametrize(
    ("description", "on_card", "expected"),
    [
        ("Loja - Parcela 3/10", False, ("Loja", (3, 10))),
        ("LOJA PARC 03/10 SAO PAULO", True, ("LOJA SAO PAULO", (3, 10))),
        ("Loja (Parcela 02 de 06)", True, ("Loja", (2, 6))),
        ("LOJA 12301/03", True, ("LOJA 123", (1, 3))),
        ("PIX LOJA 02/09", False, ("PIX LOJA 02/09", None)),
        ("UBER 25/07", True, ("UBER 25/07", None)),
        ("Seguro 01/07/26", True, ("Seguro 01/07/26", None)),
        ("Anuidade 07/2026", True, ("Anuidade 07/2026", None)),
    ],
)
def test_an_instalment_is_told_from_a_date(description, on_card, expected):
    assert installment_in(description, on_card=on_card) == expected
