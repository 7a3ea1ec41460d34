"""Faults that users of other programs reported."""

import pytest

from cofrinho import CofrinhoError
from tests.adapters.statements.files import SAMPLES, account, column, nubank_bill, ofx, preview, spent, table


def test_rows_that_share_a_fitid_or_have_none_are_all_kept(empty):
    empty.import_statement(
        ofx(("20260701", "-1", "A", "<FITID>7"), ("20260701", "-2", "B", "<FITID>7"), ("20260701", "-4", "C"))
    )
    assert spent(empty, "2026-07") == "7.00"


def test_a_fitid_that_changes_between_downloads_doubles_nothing(empty):
    empty.import_statement(ofx(("20260701", "-1", "A", "<FITID>7")), member="Ana")
    assert column(preview(empty, ofx(("20260701", "-1", "A", "<FITID>8")), member="Gabriel"), "status") == ["duplicate"]


def test_identical_purchases_are_counted(empty):
    coffee = ("20260701", "-5.00", "Café")
    empty.import_statement(ofx(coffee, coffee))
    assert column(empty.import_statement(ofx(coffee, coffee, coffee)), "status") == ["duplicate", "duplicate", "new"]
    assert spent(empty, "2026-07") == "15.00"


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("[!.]*")), ids=lambda path: path.name)
def test_importing_again_adds_nothing_not_even_to_the_history(carded, sample):
    first, history = carded.import_statement(sample), carded.history()
    again = carded.import_statement(sample.read_bytes(), name="cópia (1)", member="Ana")
    assert (set(column(again, "status")), again["change"], carded.history()) == ({"duplicate"}, None, history)
    assert column(again, "category") == column(first, "category")


def test_an_overlapping_file_adds_only_what_is_new(empty):
    empty.import_statement(account("01/07/2026;A;-1,00;", "02/07/2026;B;-2,00;"))
    empty.import_statement(account("02/07/2026;B;-2,00;", "03/07/2026;C;-4,00;"), account="Corrente")
    assert spent(empty, "2026-07") == "7.00"


def test_instalments_that_differ_only_in_their_number_are_each_their_own_entry(carded):
    head = "Data;Estabelecimento;Portador;Valor;Parcela"
    results = [carded.import_statement(table(head, f"14/05/2026;Loja;ANA;R$ 50,00;{k} de 6")) for k in range(1, 7)]
    assert [column(each, "status")[0] for each in results] == ["new", *["matched"] * 5]
    assert carded.call("listImported")["count"] == 6
    assert spent(carded, "2026-01", toMonth="2027-12") == "300.00"


def test_two_bank_rows_are_never_merged_on_amount_and_a_near_day(empty):
    empty.import_statement(ofx(("20260630", "-39.90", "Academia")))
    assert column(empty.import_statement(ofx(("20260701", "-39.90", "Academia"))), "status") == ["new"]


def test_the_cards_payment_is_spending_on_neither_side(carded):
    carded.import_statement(account("10/07/2026;Pagamento de fatura;-500,00;"))
    carded.import_statement(nubank_bill("2026-07-10,Pagamento recebido,-500.00", "2026-07-11,Bar,20.00"))
    assert spent(carded, "2026-07") == "20.00"


def test_card_purchases_are_not_income_in_a_table_or_in_ofx(empty):
    assert column(preview(empty, nubank_bill("2026-07-11,Xyz,20.00")), "kind") == ["expense"]
    assert column(preview(empty, ofx(("20260711", "-20.00", "Xyz"), card=True)), "kind") == ["expense"]


@pytest.mark.parametrize("posted", ["20260731233000[-3:BRT]", "20260731000000[0:GMT]", "20260731235959.000[+14:X]"])
def test_the_day_is_kept_as_written(empty, posted):
    assert column(preview(empty, ofx((posted, "-1", "A"))), "date") == ["2026-07-31"]


def test_a_utf_8_body_under_a_1252_header_goes_by_its_bytes(empty):
    assert column(preview(empty, ofx(("20260701", "-1", "AÇOUGUE SÃO JOÃO"))), "description") == ["AÇOUGUE SÃO JOÃO"]


def test_dollars_on_a_bill_are_not_counted_as_reais(empty):
    bill = table("Data;Descrição;Valor (US$);Valor (R$)", "01/07/2026;Steam;10,00;55,00")
    rate = "<CURRATE>5.5<CURSYM>USD"
    card = ofx(
        ("20260701", "-10.00", "A", f"<CURRENCY>{rate}</CURRENCY>"),
        ("20260701", "-55.00", "B", f"<ORIGCURRENCY>{rate}</ORIGCURRENCY>"),
        card=True,
    )
    assert column(preview(empty, bill), "amount") + column(preview(empty, card), "amount") == [-55] * 3


def test_an_account_in_another_currency_needs_its_rate(empty):
    file = ofx(("20260701", "-10.00", "Museu"), currency="EUR")
    with pytest.raises(CofrinhoError, match="cotação de EUR"):
        empty.import_statement(file)
    empty.call("setRate", {"from": "EUR", "to": "BRL", "value": 6, "date": "2026-06-01"})
    assert column(empty.import_statement(file), "currency") == ["EUR"]
    assert spent(empty, "2026-07") == "60.00"
