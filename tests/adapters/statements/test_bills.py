"""Printed bills. All are invented, in the layouts that other programs' parsers describe."""

import io
import json
from datetime import date

import pypdfium2
import pytest

from cofrinho import CofrinhoError
from cofrinho.adapters.statements.bills import bradesco, c6, inter, itau, nubank, pages
from cofrinho.adapters.statements.bills.bill import Bill
from tests.adapters.statements.files import PDFS, REPORTED, cents, lines_of, read

EXPECTED = json.loads((PDFS / "expected.json").read_text(encoding="utf-8"))


def with_pages(name, numbers):
    document = pypdfium2.PdfDocument.new()
    document.import_pages(pypdfium2.PdfDocument(PDFS / name), numbers)
    document.save(out := io.BytesIO())
    return out.getvalue()


def printed(bank, text):
    return Bill(bank.LAYOUT, text.splitlines()).read()


@pytest.mark.parametrize("name", [name for name, right in EXPECTED.items() if "bank" in right])
def test_a_bill_gives_its_month_its_charges_and_its_instalments(name):
    right = EXPECTED[name]
    (bill,) = read(PDFS / name, password=right.get("password")).statements
    assert (bill.issuer, str(bill.bill)) == (right["bank"], right["dueOn"][:7])
    assert cents(-sum(line.amount.amount for line in bill.lines if not line.kind)) == cents(right["spent"])
    assert sum(bool(line.installment) for line in bill.lines) == right["installments"]


@pytest.mark.parametrize(
    ("file", "password", "message"),
    [
        (lambda: PDFS / "fatura-1.pdf", None, "Falta a página 3"),
        (lambda: PDFS / "fatura-3.pdf", None, "imagem"),
        (lambda: PDFS / "fatura-2.pdf", None, "tem senha"),
        (lambda: PDFS / "fatura-2.pdf", "54321", "A senha não abre"),
        (lambda: PDFS / "fatura-2.pdf", "€", "A senha não abre"),
        (lambda: (PDFS / "fatura-4.pdf").read_bytes()[:3000], None, "incompleto"),
        (lambda: with_pages("fatura-4.pdf", [0] * 51), None, "50 páginas"),
        (lambda: b"%PDF-" + b" " * 21 * 2**20, None, "20 MB"),
    ],
    ids=["a page missing", "a scan", "no password", "a wrong one", "an odd one", "cut", "pages", "size"],
)
def test_a_pdf_that_cannot_be_trusted_is_told_why(file, password, message):
    with pytest.raises(CofrinhoError, match=message):
        read(file(), password=password)


def test_a_pdf_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setitem(pages._LIMITS, "seconds", 0)
    with pytest.raises(CofrinhoError, match="segundos"):
        read(PDFS / "fatura-4.pdf")


def test_a_pdf_of_something_else_names_the_banks_that_are_read(monkeypatch):
    monkeypatch.setattr(pages, "_check_numbering", lambda pages: None)
    with pytest.raises(CofrinhoError, match="Nubank, Itaú"):
        read(with_pages("fatura-4.pdf", [0]))


NUBANK = """FATURA 15 JAN 2027 EMISSÃO E ENVIO 08 JAN 2027
Fatura anterior R$ 600,00
Total a pagar
R$ 235,00
TRANSAÇÕES DE 08 DEZ A 08 JAN
08 DEZ •••• 1234 Loja Azul - Parcela 2/5 R$ 80,00
12 DEZ •••• 1234 Site Gringo
USD 10.00
Conversão: USD 1 = R$ 5,50
R$ 55,00
15 DEZ Pagamento em 15 DEZ −R$ 500,00"""


def test_what_the_last_bill_left_unpaid_explains_the_total_and_is_no_row():
    reading = printed(nubank, NUBANK)
    assert lines_of(reading) == [("Loja Azul", "-80.00"), ("Site Gringo", "-55.00"), ("Pagamento em 15 DEZ", "500.00")]
    assert reading.statements[0].lines[0].day == date(2026, 12, 8)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("80,00", "80,01", r"R\$ 135,01.*R\$ 235,00"),
        ("\nR$ 55,00", "", r"R\$ 80,00.*R\$ 235,00"),
        ("Total a pagar", "Limite", "total"),
        ("FATURA 15 JAN 2027", "", "vencimento"),
    ],
)
def test_a_bill_that_does_not_add_up_is_refused(old, new, message):
    with pytest.raises(CofrinhoError, match=message):
        printed(nubank, NUBANK.replace(old, new))


def test_a_fee_in_instalments_is_dated_in_the_cycle_and_a_purchase_before_it():
    text = """Vencimento: 05 de Janeiro
    fechamento desta fatura em 28/12/26
    Total a pagar R$ 108,00
    Transações do cartão principal
    20 dez Anuidade - Parcela 8/12 98,00
    20 out LOJA - Parcela 15/18 10,00"""
    (bill,) = printed(c6, text).statements
    assert (str(bill.bill), [str(line.day) for line in bill.lines]) == ("2027-01", ["2026-12-20", "2025-10-20"])


def test_card_totals_stand_in_only_for_a_total_that_is_not_printed():
    text = """Vencimento 20/10/2026
    Despesas da fatura
    02 de out. 2026 LOJA - R$ 40,00
    Total CARTÃO 5555****1234 R$ 40,00"""
    assert lines_of(printed(inter, text)) == [("LOJA", "-40.00")]
    with pytest.raises(CofrinhoError, match="90,00"):
        printed(inter, f"Total da sua fatura R$ 90,00\n{text}")


def test_itaus_interest_is_printed_apart_and_counts():
    text = """Vencimento: 26/07/2026
    Lançamentos: compras e saques
    14/07 LOJA 120,00
    Total dos lançamentos atuais 120,00
    Encargos cobrados nesta fatura
    Juros do rotativo 14,90 % 12,00
    Multa por atraso 2,00 % 0,00
    Total de encargos em R$ 12,00
    Juros máximos do contrato 15,90"""
    assert lines_of(printed(itau, text)) == [("LOJA", "-120.00"), ("Juros do rotativo", "-12.00")]


def test_bradesco():
    text = """Vencimento 10/03/2026
    Data Histórico de Lançamentos Cidade US$ Cotação do Dólar R$
    05/02 PAGTO ANTECIPADO PIX 900,00-
    03/01 LOJA AZUL 02/04 CAMPINAS 75,00
    Total da fatura em real 75,00"""
    reading = printed(bradesco, text)
    assert lines_of(reading) == [("PAGTO ANTECIPADO PIX", "900.00"), ("LOJA AZUL", "-75.00")]
    assert reading.statements[0].lines[1].installment == (2, 4)


def test_ourocards_text():
    assert lines_of(read(REPORTED / "ourocard.txt"))[1:] == [
        ("PADARIA SOL CURITIBA", "-50.00"),
        ("LOJA MOVEIS", "-120.00"),
    ]


@pytest.mark.parametrize("odd", ["1899.466,15", "9" * 14 + ",00"])
@pytest.mark.parametrize("line", ["14/07 LOJA {}", "Total dos lançamentos atuais {}"])
def test_an_amount_that_cannot_be_one_is_named(odd, line):
    with pytest.raises(CofrinhoError, match=odd):
        printed(itau, f"Vencimento: 26/07/2026\nLançamentos: compras e saques\n{line.format(odd)}")
