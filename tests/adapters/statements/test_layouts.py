"""Each bank's layout, on an invented file."""

import json
from datetime import date

import pytest

from tests.adapters.statements.files import SAMPLES, cents, column, preview, rows, spent, table, xls, xlsx
from tests.support import ROOT, amount

PUBLIC = ROOT.parent / "shared" / "statements"


@pytest.mark.parametrize(
    ("name", "count", "net", "spending"),
    [
        ("conta.ofx", 7, "1503.69", "4662.11"),
        ("NU_conta_01JUL2026_31JUL2026.csv", 7, "-126.54", "6292.34"),
        ("inter-extrato.csv", 7, "3495.16", "2670.64"),
        ("bradesco-extrato.csv", 7, "3200.04", "2965.76"),
        ("bb-extrato.csv", 7, "-643.12", "6808.92"),
        ("Nubank_2026-08-10.csv", 8, "-2094.61", "3928.81"),
        ("Fatura_2026-08-10.csv", 8, "-4300.77", "6134.97"),
    ],
)
def test_a_sample_gives_its_rows_its_net_and_its_spending(empty, name, count, net, spending):
    result = empty.import_statement(SAMPLES / name)
    assert (len(result["entries"]), amount(result["totals"]["net"])) == (count, net)
    assert spent(empty, "2026-07") == amount(result["totals"]["spent"]) == spending


@pytest.mark.skipif(not (PUBLIC / "public").is_dir(), reason="other projects' files are not part of this one")
def test_other_projects_ofx_files_give_their_rows_and_net(empty):
    expected = json.loads((PUBLIC / "expected.json").read_text())
    totals = {name: preview(empty, PUBLIC / name)["totals"] for name in expected}
    assert {name: (each["rows"], amount(each["net"])) for name, each in totals.items()} == {
        name: (each["rows"], each["net"]) for name, each in expected.items()
    }


def test_inter_joins_its_two_texts(empty):
    assert rows(preview(empty, SAMPLES / "inter-extrato.csv"))[0][1] == "Compra no débito - Posto Avenida"


ITAU = [
    *(["Logotipo Itaú"], ["Atualização:", "01/10/2026 às 09:00:00"], ["Nome:", "ANA"], ["Agência:", "1"]),
    *(["Conta:", "1-1"], [], ["Lançamentos"], [], []),
    ["data", "lançamento", "ag./origem", "valor (R$)", "saldos (R$)"],
    ["lançamentos"],
    ["01/09/2026", "SALDO ANTERIOR", None, None, 10.0],
    ["02/09/2026", "RSHOP PADARIA 02/09", None, -12.5, None],
    ["02/09/2026", "APL APLIC AUT MAIS", None, -100, None],
    ["03/09/2026", "RES APLIC AUT MAIS", None, 40, None],
    ["03/09/2026", "REND PAGO APLIC AUT MAIS", None, 0.07, None],
    ["03/09/2026", "SALDO TOTAL DISPONÍVEL DIA", None, None, 5.0],
    ["lançamentos futuros"],
    ["20/10/2026", "DA ENEL", None, -90, None],
]


def as_latin_csv(sheet):
    cells = ([str(cell).replace(".", ",") if isinstance(cell, float) else str(cell or "") for cell in r] for r in sheet)
    return table(*map(";".join, cells), encoding="latin-1")


@pytest.mark.parametrize("saved", [xls, xlsx, as_latin_csv])
def test_itau_reads_the_same_in_each_of_its_files(empty, saved):
    result = preview(empty, saved(ITAU))
    assert rows(result) == [
        ("2026-09-02", "RSHOP PADARIA 02/09", "-12.50", "expense"),
        ("2026-09-02", "APL APLIC AUT MAIS", "-100.00", "transfer"),
        ("2026-09-03", "RES APLIC AUT MAIS", "40.00", "transfer"),
        ("2026-09-03", "REND PAGO APLIC AUT MAIS", "0.07", "income"),
    ]
    assert column(result, "installment") == [None] * 4
    assert [each["line"] for each in result["skipped"]] == [11, 12, 17, 18, 19]


def test_itau_with_no_header(empty):
    file = table("02/09/2026;RSHOP LOJA 02/09;-12,50", "05/09/2026;TED 001 EMPRESA;3000,00")
    assert rows(preview(empty, file)) == [
        ("2026-09-02", "RSHOP LOJA 02/09", "-12.50", "expense"),
        ("2026-09-05", "TED 001 EMPRESA", "3000.00", "income"),
    ]


def test_bradesco_continues_lines_and_ends_at_its_total(empty):
    header = "Data;Histórico;Docto.;Crédito (R$);Débito (R$);Saldo (R$);"
    file = table(
        *(header, '01/07/26;Transfe Pix;1;;"50,00";;', ";Des: Feira do Bairro 01/07;;;;"),
        *('02/07/26;Conta de Luz;2;;"-80,00";;', ';Total;;"0,00";"-130,00";"1,00"'),
        *("Saldos Invest Fácil", "Data;Histórico;Valor (R$)", '02/07/26;Invest Fácil;"900,00"'),
        encoding="cp1252",
        end="\r",
    )
    result = preview(empty, file)
    assert rows(result) == [
        ("2026-07-01", "Transfe Pix - Des: Feira do Bairro 01/07", "-50.00", "expense"),
        ("2026-07-02", "Conta de Luz", "-80.00", "expense"),
    ]
    assert [each["line"] for each in result["skipped"]] == [5, 6, 7, 8]


def test_banco_do_brasil_with_signs_beside_its_directions(empty):
    file = table(
        '"Data","Lançamento","Detalhes","N° documento","Valor","Tipo Lançamento"',
        '"01/07/2026","Pix - Enviado","Feira","1","-20,00","Saída"',
        '"02/07/2026","Pix - Recebido","Tia","2","30,00","Entrada"',
    )
    assert column(preview(empty, file), "amount") == [-20, 30]


def test_caixa(empty):
    file = table(
        '"Conta";"Data_Mov";"Nr_Doc";"Historico";"Valor";"Deb_Cred"',
        '"0001";"20260701";"1";"COMPRA ELO";"1234.50";"D"',
        '"0001";"20260701";"0";"SALDO DIA";"10.00";"C"',
        '"0001";"20260702";"2";"CRED TEV";"200.00";"C"',
    )
    assert rows(preview(empty, file)) == [
        ("2026-07-01", "COMPRA ELO", "-1234.50", "expense"),
        ("2026-07-02", "CRED TEV", "200.00", "income"),
    ]


def test_c6_account(empty):
    file = table(
        *("EXTRATO DE CONTA CORRENTE C6 BANK", "", "Agência: 1 / Conta: 1", "Extrato de 01/07/2026 a 31/07/2026", ""),
        "Data Lançamento,Data Contábil,Título,Descrição,Entrada(R$),Saída(R$),Saldo do Dia(R$)",
        "04/07/2026,06/07/2026,Pix enviado,Feira,0.00,35.10,100.00",
        "05/07/2026,06/07/2026,Pix recebido,Pix recebido,70.00,0.00,170.00",
        "10/07/2026,10/07/2026,PGTO FAT CARTAO C6,Fatura de cartão,0.00,99.00,71.00",
    )
    assert [row[2:] for row in rows(preview(empty, file))] == [
        ("-35.10", "expense"),
        ("70.00", "income"),
        ("-99.00", "transfer"),
    ]
    assert rows(preview(empty, file))[1][:2] == ("2026-07-05", "Pix recebido")


BILLS = {
    "Nubank": (
        "date,title,amount",
        "2026-07-03,Valor pendente do mês anterior,500.00",
        "2026-07-03,Loja Azul - Parcela 3/10,1289.45",
        "2026-07-10,Pagamento recebido,-1000.00",
        "2026-07-20,Quiosque,29.90",
    ),
    "C6": (
        "Data de Compra;Nome no Cartão;Final do Cartão;Categoria;Descrição;Parcela;Valor (em US$);Cotação (em R$);"
        "Valor (em R$)",
        "14/05/2026;ANA;1;-;Loja Azul;3/10;0;0;1289.45",
        "10/07/2026;ANA;1;-;Inclusao de Pagamento;Única;0;0;-1000.00",
        "20/07/2026;ANA;1;-;Quiosque;Única;5.20;5.75;29.90",
    ),
    "Itaú": (
        "\ufeffdata,lançamento,valor",
        "2026-05-14,Loja Azul03/10,1289.45",
        "2026-07-10,PAGAMENTO EFETUADO,-1000",
        "2026-07-20,Quiosque,29.9",
    ),
    "XP": (
        "Data;Estabelecimento;Portador;Valor;Parcela",
        "14/05/2026;Loja Azul;ANA;R$ 1.289,45;3 de 10",
        "10/07/2026;Pagamento de fatura;ANA;R$ -1.000,00; de 1",
        "20/07/2026;Quiosque;ANA;R$ 29,90;-",
    ),
    "Inter": (
        '"Data","Lançamento","Categoria","Tipo","Valor"',
        '"14/05/2026","Loja Azul","COMPRAS","Parcela 3/10","R$ 1.289,45"',
        '"10/07/2026","PAGTO DEBITO AUTOMATICO","OUTROS","Compra à vista","-R$ 1.000,00"',
        '"20/07/2026","Quiosque","OUTROS","Compra à vista","R$\u00a029,90"',
    ),
    "Bradesco": (
        *("Data: 05/08/2026 10:00:00", "Situação da Fatura: FECHADO", "ANA ;;; 1234"),
        *("Data;Histórico;Valor(US$);Valor(R$);", "10/07;SALDO ANTERIOR ;0,00;1000,00"),
        *("10/07;PAGTO. POR DEB EM C/C ;0,00;-1000,00", "14/05;Loja Azul 3/10;0,00;1289,45"),
        *("GABRIEL ;;; 5678", "Data;Histórico;Valor(US$);Valor(R$);", "20/07;Quiosque;5,20;29,90"),
        *("Total da fatura em Real: ;;;1319,35", "Lançamentos programados", "14/05;Loja Azul 4/10;0,00;1289,45"),
    ),
}


@pytest.mark.parametrize("bank", BILLS)
@pytest.mark.parametrize("household", ["empty", "carded"])
def test_every_banks_bill_of_the_same_purchases_counts_the_same(request, household, bank):
    casa = request.getfixturevalue(household)
    entries = casa.import_statement(table(*BILLS[bank]))["entries"]
    bought = [(e["description"], cents(e["amount"]), e["installment"]) for e in entries if e["kind"] != "transfer"]
    assert bought == [("Loja Azul", "-1289.45", [3, 10]), ("Quiosque", "-29.90", None)]
    months = ["2026-06", "2026-07", "2026-08", "2027-02", "2027-03"]
    assert [spent(casa, month) for month in months] == ["0.00", "1319.35", "1289.45", "1289.45", "0.00"]


def test_the_couples_own_workbook_keeps_their_categories_payers_and_monthly_sheets(empty):
    head = ["Quando", "O quê", "Categoria", "Quem pagou", "Quanto"]
    june = [
        ["Gastos de junho"],
        head,
        [date(2026, 6, 5), "Mercado", "Comida", "Ana", 100 / 3],
        [None, "Total", *[None] * 2, 33],
    ]
    july = [head, [date(2026, 7, 5), "Presente da tia", "Família", "Gabriel", 80], [None, "Padaria", None, None, 9.5]]
    result = empty.import_statement(xlsx(june, july, [["Anotações"]]))
    assert column(result, "category")[:2] == ["Comida", "Família"]
    assert (spent(empty, "2026-06", member="Ana"), spent(empty, "2026-07")) == ("33.33", "89.50")
    assert "Sheet2" in result["skipped"][-1]["reason"]


def test_credit_and_debit_in_a_couples_sheet_are_ways_of_paying(empty):
    file = table("Data;Descrição;Tipo;Valor", "01/07/2026;Mercado;Crédito;10,00", "02/07/2026;Uber;Débito;20,00")
    assert column(preview(empty, file), "amount") == [-10, -20]


def test_an_excel_file_that_is_really_a_web_page(empty):
    page = (
        "<html><body><table><tr><td colspan=3>Extrato</td></tr><tr><th>Data</th><th>Histórico</th><th>Valor</th></tr>"
        "<tr><td>01/07/2026</td><td><b>Pão</b> &amp; Mel</td><td>-1.234,50</td></tr></table></body></html>"
    )
    assert rows(preview(empty, page.encode(), name="extrato.xls")) == [
        ("2026-07-01", "Pão & Mel", "-1234.50", "expense")
    ]


def test_a_text_file_aligned_with_spaces(empty):
    file = table("Data        Histórico       Valor", "01/07/2026  Loja do Zé     -10,00")
    assert rows(preview(empty, file)) == [("2026-07-01", "Loja do Zé", "-10.00", "expense")]
