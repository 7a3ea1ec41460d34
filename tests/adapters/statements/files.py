"""Invented bank files, and short ways to look at what was made of them."""

import io
from decimal import Decimal
from pathlib import Path

from cofrinho.adapters.statements import Formats
from cofrinho.app.ports.statements import Hints
from cofrinho.shared import Currency
from tests.support import amount

SAMPLES = Path(__file__).parent / "samples"
REPORTED = Path(__file__).parent / "reported"
PDFS = Path(__file__).parent / "pdf"
EVER = {"month": "2025-01", "toMonth": "2029-12"}


def read(file, **hints):
    """What the reader alone makes of a file."""
    content = file.read_bytes() if isinstance(file, Path) else file
    return Formats().read(content, Hints(name="extrato", currency=Currency("BRL"), **hints))


def lines_of(reading):
    return [(line.description, str(line.amount.amount)) for each in reading.statements for line in each.lines]


def ofx(*transactions, account="1", card=False, currency="BRL"):
    """Each transaction is (yyyymmdd, amount, memo), with any further tags as a fourth item."""
    tag, owner = ("CCSTMTRS", "CCACCTFROM") if card else ("STMTRS", "BANKACCTFROM")
    body = "".join(
        f"<STMTTRN>\n<DTPOSTED>{day}\n<TRNAMT>{value}\n<MEMO>{memo}\n{''.join(more)}</STMTTRN>\n"
        for day, value, memo, *more in transactions
    )
    return (
        f"OFXHEADER:100\nCHARSET:1252\n\n<OFX>\n<{tag}><CURDEF>{currency}\n<{owner}><ACCTID>{account}\n</{owner}>\n"
        f"<BANKTRANLIST>\n{body}</BANKTRANLIST></{tag}></OFX>\n"
    ).encode()


def table(*lines, encoding="utf-8", end="\n"):
    return (end.join(lines) + end).encode(encoding)


def nubank_bill(*lines):
    return table("date,title,amount", *lines)


def account(*lines):
    return table("Data;Descrição;Valor;Saldo", *lines)


def xlsx(*sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def xls(rows):
    import xlwt

    book = xlwt.Workbook()
    sheet = book.add_sheet("Lançamentos")
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            if cell is not None:
                sheet.write(y, x, cell)
    book.save(out := io.BytesIO())
    return out.getvalue()


def cents(number):
    return f"{Decimal(str(number)):.2f}"


def rows(result):
    return [(each["date"], each["description"], cents(each["amount"]), each["kind"]) for each in result["entries"]]


def column(result, name):
    return [each[name] for each in result["entries"]]


def preview(casa, content, **options):
    return casa.import_statement(content, dry_run=True, **options)


def spent(casa, month, **filters):
    return amount(casa.call("spending", {"month": month, **filters})["total"])


def billed(casa, month, card="Nubank"):
    return amount(casa.call("cardBill", {"card": card, "month": month})["total"])


def total(casa):
    """Of all months, with the instalments to come."""
    return amount(casa.call("spending", EVER)["total"])


def owes(casa):
    return next(
        ((each["from"], each["to"], amount(each["amount"])) for each in casa.call("settlement")["transfers"]), None
    )


def balance(casa, account):
    return amount(casa.call("balances", {"account": account})["total"])
