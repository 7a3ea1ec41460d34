"""Card bills as banks print them: PDF, or plain text. Each bank's module only describes its layout."""

from ....app.ports.statements import Hints, Reading
from ..errors import UnknownBill
from . import bradesco, c6, inter, itau, mercado_pago, nubank, ourocard, santander
from .bill import Bill
from .pages import pdf_pages

_IN_PDF = tuple(bank.LAYOUT for bank in (nubank, itau, inter, c6, santander, mercado_pago, bradesco, ourocard))
_LONGEST_TEXT = 500_000


def read_pdf(content: bytes, hints: Hints) -> Reading:
    pages = pdf_pages(content, hints.password)
    for layout in _IN_PDF:
        bill = Bill(layout, [line for page in pages for line in page.lines(two_columns=layout.two_columns)])
        if bill.is_recognised:
            return bill.read()
    raise UnknownBill(banks=", ".join(layout.bank for layout in _IN_PDF))


def read_printed(text: str, hints: Hints) -> Reading | None:
    """None unless the text is the one bill that comes that way."""
    if len(text) > _LONGEST_TEXT or "US$" not in text.upper() or hints.columns:
        return None
    bill = Bill(ourocard.LAYOUT, text.split("\n"))
    return bill.read() if bill.is_recognised else None
