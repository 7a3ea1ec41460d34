"""The same statement as other programs and people save it, and what is truly ambiguous."""

import pytest

from cofrinho import CofrinhoError
from tests.adapters.statements.files import SAMPLES, account, column, nubank_bill, ofx, preview, rows, spent, table

CELLS = [
    ["Data", "Descrição", "Valor"],
    ["03/07/2026", "Farmácia São João", "-1.026,86"],
    ["15/07/2026", "Salário", "8.000,00"],
]
CLEAN = [("2026-07-03", "Farmácia São João", "-1026.86", "expense"), ("2026-07-15", "Salário", "8000.00", "income")]
LINES = [";".join(row) for row in CELLS]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "mac_roman", "cp850"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(empty, encoding, end):
    assert rows(preview(empty, table(*LINES, encoding=encoding, end=end))) == CLEAN


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("[!.]*")), ids=lambda path: path.name)
def test_a_missing_final_line_end_is_no_truncation(empty, sample):
    assert rows(preview(empty, sample.read_bytes().rstrip())) == rows(preview(empty, sample))


@pytest.mark.parametrize("separator", [";", ",", ", ", "\t", "|"])
def test_any_separator(empty, separator):
    assert rows(preview(empty, table(*(separator.join(f'"{cell}"' for cell in row) for row in CELLS)))) == CLEAN


@pytest.mark.parametrize(
    "file",
    [
        table("sep=;", "Meu banco", "Período;julho", "", LINES[0], ";;", LINES[1], "   ", LINES[2], "", "Fim"),
        table(*(";".join(["", *reversed(row), ""]) for row in CELLS)),
        table(" DATA ; DESCRICAO ; VALOR (R$) ", *LINES[1:]),
        table(*LINES[:2], LINES[0], LINES[2]),
        table(*LINES).rstrip(),
        table(*LINES).replace(b";-", b"\0\0;-").replace(b"Sal", b"\x1b[32mSal"),
        table(LINES[0], LINES[1]) + table(LINES[2], encoding="cp1252"),
    ],
    ids=["titles", "order", "header case", "repeated header", "no final newline", "control codes", "two encodings"],
)
def test_untidy_tables(empty, file):
    assert rows(preview(empty, file)) == CLEAN


@pytest.mark.parametrize(
    "day",
    [
        *(
            "03/07/2026",
            "3/7/26",
            "03-07-2026",
            "03.07.2026",
            "2026-07-03",
            "2026/07/03",
            "20260703",
            "03072026",
            "20260703.0",
        ),
        *("2026-07-03T23:30:00-03:00", "03/07/2026 23:59", "03/07/2026 às 14h30", "3 jul 2026", "03/jul./26"),
        *("3 de julho de 2026", "Jul 3, 2026", "sex, 03/07/2026", "03JUL2026", "46206"),
    ],
)
def test_spellings_of_a_day(empty, day):
    assert column(preview(empty, account(f"{day};Loja;-1,00;0")), "date") == ["2026-07-03"]


@pytest.mark.parametrize(
    "value",
    [
        *("-1234.50", "-1234,5", "-1.234,50", "-1,234.50", "- 1 234,50", "R$ -1.234,50", "-R$\u00a01.234,50"),
        *("(1.234,50)", "1.234,50-", "1.234,50 D", "−1234,50", "-1234.5000", "-1234.4999999999998", "-1.2345E+3"),
        "－１２３４．５０",
    ],
)
def test_spellings_of_an_amount(empty, value):
    assert column(preview(empty, account(f"03/07/2026;Loja;{value};0")), "amount") == [-1234.5]


def test_three_digits_after_a_mark_go_by_the_rest_of_the_column(empty):
    assert column(preview(empty, account("01/07/2026;A;-1.234;", "01/07/2026;B;-2,50;")), "amount") == [-1234, -2.5]
    with pytest.raises(CofrinhoError, match=r'linha 2, "-1\.234"'):
        preview(empty, account("01/07/2026;A;-1.234;", "01/07/2026;B;-2.50;"))


def test_the_month_comes_first_only_when_a_date_can_be_read_no_other_way(empty):
    file = account("07/03/2026;A;-1,00;", "07/15/2026;B;-1,00;")
    assert column(preview(empty, file), "date") == ["2026-07-03", "2026-07-15"]
    with pytest.raises(CofrinhoError, match="DD/MM/AAAA"):
        preview(empty, file + b"07/16/2026;C;-1,00;\n17/07/2026;D;-1,00;\n")


def test_a_row_that_cannot_be_read_is_named_with_its_reason(empty):
    file = account("01/07/2026;A;-1,00;", "31/02/2026;B;-1,00;", "01/07/2026;C;n/a;", "01/07/2026;D;;", "1/7/26;E;0;")
    assert preview(empty, file)["skipped"] == [
        {"line": 3, "reason": 'não entendi a data "31/02/2026"'},
        {"line": 4, "reason": 'não entendi o valor "n/a"'},
        {"line": 5, "reason": "não tem valor"},
        {"line": 6, "reason": "o valor é zero"},
    ]


def test_an_unquoted_decimal_comma_does_not_lose_the_cents(empty):
    result = preview(empty, nubank_bill("2026-07-05,Loja,10.00", "2026-07-06,Bar,289,90"))
    assert (column(result, "amount"), result["skipped"][0]["line"]) == ([-10], 3)


def test_shops_named_like_totals_and_balances_are_purchases(empty):
    file = account("01/07/2026;Total Express;-1,00;", "01/07/2026;Saldão das Tintas;-2,00;")
    assert column(preview(empty, file), "amount") == [-1, -2]


@pytest.mark.parametrize("texts", [("Fulano", "Beltrano"), ("Salário", *["Mercado"] * 9)])
def test_unsigned_amounts_that_the_words_do_not_settle_ask_for_the_sign(empty, texts):
    file = table("Data;Descrição;Valor", *(f"01/07/2026;{text};10,00" for text in texts))
    with pytest.raises(CofrinhoError, match="--spending"):
        preview(empty, file)
    assert column(preview(empty, file, spending="positive"), "kind") == ["expense"] * len(texts)
    assert column(preview(empty, file, spending="negative"), "kind") == ["income"] * len(texts)


@pytest.mark.parametrize(
    ("lines", "kinds"),
    [
        (("Data;Descrição;Categoria;Valor", "01/07/2026;Xyz;Casa;10,00"), ["expense"]),
        (("Data;Gasto;Valor", "01/07/2026;Xyz;10,00"), ["expense"]),
        (
            ("Data;O quê;Valor", "01/07/2026;Mercado;9", "01/07/2026;Uber;9", "02/07/2026;Xyz;-3"),
            ["expense", "expense", "refund"],
        ),
        (("Date,Description,Amount", "2026-07-01,Xyz,-10.00", "2026-07-01,Abc,99.00"), ["expense", "income"]),
        (("Data;Histórico;Valor", "01/07/2026;Xyz;10,00 D", "01/07/2026;Abc;20,00"), ["expense", "income"]),
        (
            ("data;lançamento;valor", "01/07/2026;PIX JOAO 01/07;-10,00", "02/07/2026;SISPAG;99,00"),
            ["expense", "income"],
        ),
        (("data,lançamento,valor", "2026-07-02,PAGAMENTO EFETUADO,-100"), ["transfer"]),
    ],
)
def test_the_header_and_the_words_settle_the_sign(empty, lines, kinds):
    assert column(preview(empty, table(*lines)), "kind") == kinds


def test_dates_with_no_year_ask_for_it_and_may_cross_the_new_year(empty):
    file = account("30/12;A;-1,00;", "02/01;B;-1,00;")
    with pytest.raises(CofrinhoError, match="--year"):
        preview(empty, file)
    assert column(preview(empty, file, year=2026), "date") == ["2025-12-30", "2026-01-02"]


def test_a_bills_month_gives_the_year_even_of_a_purchase_over_a_year_old(carded):
    file = table("Data;Histórico;Valor(US$);Valor(R$);", "20/12;Bar;0,00;10,00", "14/11;Loja 14/18;0,00;50,00")
    assert column(carded.import_statement(file, bill_month="2026-01"), "date") == ["2025-12-20", "2024-11-14"]
    assert spent(carded, "2025-12") == "60.00"


@pytest.mark.parametrize(
    "lines",
    [("2026-05-14,Loja 02/10,10.00",), ("2026-06-25,Bar,10.00", "2026-07-10,Bar,10.00")],
    ids=["no day", "a tie"],
)
def test_a_bill_whose_dates_do_not_tell_its_month_asks_for_it(carded, lines):
    file = table("data,lançamento,valor", *lines)
    with pytest.raises(CofrinhoError, match="--bill-month"):
        preview(carded, file)
    assert preview(carded, file, bill_month="2026-07")["totals"]["new"] == len(lines)


def test_ofx_as_xml_on_one_line_with_cdata_entities_and_a_dtd_that_is_never_expanded(empty):
    memos = ["<![CDATA[Pão <b>&amp; Mel]]>", "P&#227;o &amp; Mel", "C&A < 5 &copy", "&secret;"]
    body = "".join(
        f"<stmttrn><dtposted>20260701</dtposted><trnamt>-1,5</trnamt><memo>{memo}</memo></stmttrn>" for memo in memos
    )
    prolog = '<?xml version="1.0"?><!DOCTYPE OFX [<!ENTITY secret "x">]>'
    file = f"{prolog}<OFX><!-- <STMTTRN> --><STMTRS>{body}</STMTRS></OFX>"
    result = preview(empty, file.encode())
    assert column(result, "description") == ["Pão <b>&amp; Mel", "Pão & Mel", "C&A < 5 &copy", "&secret;"]
    assert (column(result, "amount"), result["skipped"]) == ([-1.5] * 4, [])


def test_ofx_with_unclosed_transactions_and_several_statements(empty):
    both = ofx(("20260701", "-1.00", "A"), ("20260702", "-2,00", "B")) + ofx(("20260701", "3", "C"), card=True)
    result = preview(empty, both.replace(b"</STMTTRN>", b""))
    assert [row[2:] for row in rows(result)] == [("-1.00", "expense"), ("-2.00", "expense"), ("3.00", "refund")]
