"""The spending as a CSV for a Brazilian Excel, and as a plain-text accounting journal. An instalment is a row."""

import codecs
import csv
import re
from collections.abc import Iterable
from typing import IO

from ...app.ports.statements import NamedCharge
from ...shared import Money

_HEADER = (
    *("Data", "Descrição", "Categoria", "Valor", "Moeda", "Parcela"),
    *("Pago por", "Pessoal", "Cartão", "Fatura", "Original", "Id"),
)
_FORMULA = re.compile(r"^(?=\s*[-=+@＝＋－＠])")
_IN_AN_ACCOUNT = str.maketrans({":": "꞉", ";": ","})
_IN_A_TITLE = str.maketrans(";|", ",/")
_COMMON_MONEY = "comum"


def write_csv(charges: Iterable[NamedCharge], out: IO[bytes]) -> None:
    """Excel needs the BOM to see UTF-8 and, in Brazil, semicolons and decimal commas. It takes "3/10" for a date."""
    writer = csv.writer(codecs.getwriter("utf-8-sig")(out), delimiter=";")
    writer.writerow(_HEADER)
    for named in charges:
        charge, expense = named.charge, named.charge.expense
        writer.writerow(
            (
                f"{charge.on:%d/%m/%Y}",
                _as_text(expense.description),
                _as_text(expense.category),
                f"{charge.amount.amount:f}".replace(".", ","),
                charge.amount.currency,
                f"{charge.number} de {expense.installments}" if expense.installments > 1 else "",
                _as_text(named.payer or ""),
                "sim" if expense.personal else "não",
                _as_text(named.card or ""),
                charge.bill or "",
                _as_text(str(expense.original or "")),
                _as_text(expense.id),
            )
        )


def _as_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running a cell as a formula."""
    return _FORMULA.sub("'", text)


def write_journal(charges: Iterable[NamedCharge], out: IO[bytes]) -> None:
    """Each charge is dated on the day that it counts, so monthly totals under `expenses:` are ours."""
    for named in charges:
        charge, expense = named.charge, named.charge.expense
        title = expense.description.translate(_IN_A_TITLE)
        if expense.installments > 1:
            title += f" ({charge.number}/{expense.installments})"
        source = _account("liabilities", named.card) if named.card else _account("assets", named.payer or _COMMON_MONEY)
        # With the id as its code, a title that starts with "*", "!" or "(" is not taken for a mark or a code.
        entry = (
            f"{charge.on} ({expense.id}) {title}\n"
            f"    {_account('expenses', expense.category)}  {_amount(charge.amount)}\n"
            f"    {source}  {_amount(-charge.amount)}\n\n"
        )
        out.write(entry.encode())


def _account(root: str, name: str) -> str:
    return f"{root}:{name.translate(_IN_AN_ACCOUNT)}"


def _amount(money: Money) -> str:
    return f"{money.amount:f} {money.currency}"
