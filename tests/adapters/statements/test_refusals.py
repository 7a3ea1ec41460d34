"""Files that are cut, too large, mangled or no statement at all."""

import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cofrinho import CofrinhoError
from cofrinho.adapters.statements import Formats
from cofrinho.app.ports.statements import MAX_BYTES, MAX_ROWS, Hints
from cofrinho.shared import Currency
from tests.adapters.statements.files import SAMPLES, account, nubank_bill, ofx, preview, spent, xls, xlsx

SHEET = [["Data", "Descrição", "Valor"], ["01/07/2026", "Mercado", -10.5], ["02/07/2026", "Bar", -3]]
TEXTS = [path.read_bytes() for path in sorted(SAMPLES.glob("[!.]*"))]
one_household = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def zipped(name, content, onto=b""):
    out = io.BytesIO(onto)
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (b"%PDF-1.7\n...", "OFX, CSV ou Excel"),
        (b" \n", "vazio"),
        (b"Querido diario,\nhoje gastei muito.\n", "colunas de data, descrição e valor"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "Não reconheci"),
        (zipped("foto.jpg", "x"), "ZIP"),
        (account("ontem;Loja;-1,00;"), 'linha 2.*"ontem"'),
        ("nao-existe.csv", "Não consegui abrir"),
    ],
    ids=["pdf", "empty", "prose", "image", "zip", "no readable row", "missing"],
)
def test_what_is_no_statement_is_told_why(empty, file, message):
    with pytest.raises(CofrinhoError, match=message):
        empty.import_statement(file)


@pytest.mark.parametrize(
    "file",
    [
        ofx(("20260701", "-1", "A"), ("20260702", "-1", "B"))[:-8],
        nubank_bill("2026-07-01,A,10.00", '2026-07-02,B,"1.064,81"')[:-5],
        nubank_bill("2026-07-01,A,10.00", "2026-07-02,B,1064.81")[:-5],
        nubank_bill("2026-07-01,A,10.00", "2026-07-02,Bar,1064.81")[:-10],
        nubank_bill("2026-07-01,A,10.00", "2026-07-02,Bar,1064.81")[:-17],
        nubank_bill('2026-07-01,"A,10.00', "2026-07-02,B,1.00", '2026-07-02,C",1.00'),
        account("01/07/2026;A;-1,00;9,00", "02/07/2026;B;-1,00;8,00")[:-3],
        xlsx(SHEET)[:-40],
        xls(SHEET)[:2000],
    ],
    ids=["ofx", "in quotes", "in an amount", "in a text", "in a date", "a stray quote", "in a balance", "xlsx", "xls"],
)
def test_a_truncated_file_is_refused_whole(empty, file):
    with pytest.raises(CofrinhoError, match="incomplet"):
        empty.import_statement(file)
    assert empty.history() == []


@pytest.mark.parametrize("whole", TEXTS, ids=len)
def test_wherever_a_file_is_cut_no_day_or_amount_is_misread(whole):
    def read(content):
        reading = Formats().read(content, Hints(name="extrato", currency=Currency("BRL")))
        assert all(each.harmless for each in reading.skipped)
        return [(line.day, line.amount) for statement in reading.statements for line in statement.lines]

    true = read(whole)
    for size in range(len(whole)):
        with suppress(CofrinhoError):
            found = read(whole[:size])
            # A first row has no others to be compared with.
            assert len(found) == 1 or found == true[: len(found)], whole[:size]


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: b"x" * (MAX_BYTES + 1), "50 MB"),
        (lambda: zipped("xl/sharedStrings2.xml", b" " * (MAX_BYTES + 1), xlsx(SHEET)), "50 MB"),
        (lambda: zipped("xl/worksheets/sheet2.xml", b"<row></row>" * (MAX_ROWS + 1), xlsx(SHEET)), "500.000"),
        (lambda: nubank_bill(*["2026-07-01,A,1.00"] * (MAX_ROWS + 1)), "500.000"),
        (lambda: b"<OFX>" + b"<STMTTRN>" * (MAX_ROWS + 1) + b"</OFX>", "500.000"),
        (lambda: nubank_bill(*["2026-07-01,A - Parcela 1/400,1.00"] * 2501), "1.000.000"),
        (lambda: ofx(("20260701", "-1", "A")) * 241, "240"),
    ],
    ids=["bytes", "unpacked bytes", "unpacked rows", "csv rows", "ofx rows", "instalments", "statements"],
)
def test_a_file_past_a_limit_is_told_the_limit(empty, make, limit):
    with pytest.raises(CofrinhoError, match=limit):
        empty.import_statement(make())


def test_a_workbook_that_would_take_all_the_memory_takes_down_nothing(empty):
    import openpyxl

    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "x"
    book.save(out := io.BytesIO())
    with pytest.raises(CofrinhoError, match="planilha"):
        empty.import_statement(out.getvalue())


@pytest.mark.parametrize(
    "options",
    [{"card": "Nubank", "account": "Itaú"}, {"spending": "+"}, {"year": 26}, {"bill_month": "8"}, {"card": "Visa"}],
    ids=str,
)
def test_options_that_make_no_sense_are_refused(carded, options):
    with pytest.raises(CofrinhoError):
        carded.import_statement(SAMPLES / "conta.ofx", **options)


def test_a_failure_midway_stores_nothing(empty):
    def fail(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        empty.import_statement(SAMPLES / "conta.ofx", progress=fail)
    assert (spent(empty, "2026-07"), empty.history()) == ("0.00", [])


@st.composite
def mangled(draw, originals):
    content = bytearray(draw(st.sampled_from(originals)))
    scraps = [b'"', b";", b",", b"\n", b"<", b"-", b"9" * 14, b"\0", b"&#0;", b"\xef\xbb\xbf", b" 1/99", b"US$", b""]
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(content)))
        content[at : at + draw(st.integers(0, 12))] = draw(st.sampled_from(scraps) | st.binary(max_size=4))
    return bytes(content)


@settings(one_household, max_examples=12)
@given(mangled([xls(SHEET), xlsx(SHEET)]))
def test_a_mangled_workbook_is_read_or_refused_clearly(empty, file):
    with suppress(CofrinhoError):
        assert len(preview(empty, file)["entries"]) <= 2
