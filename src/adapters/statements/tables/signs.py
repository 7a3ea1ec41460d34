"""Whether a table is an account's or a card's, and which sign its spending has. That is settled before any row is.

The header decides when it can. Failing that the rows do, by what their words say of them, and only if they agree.
"""

import re
from collections.abc import Sequence

from ....app.ports.statements import Hints
from ....contexts.importing import is_card_payment, is_only_a_card_payment, sounds_like_spending
from ....shared import fold, words
from ..errors import WhichSign
from .body import Record
from .columns import Columns

_OUT = frozenset(("d", "deb", "debito", "debit", "db", "dr", "saida", "despesa", "gasto", "expense", "-"))
_IN = frozenset(("c", "cred", "credito", "credit", "cr", "entrada", "receita", "renda", "income", "+"))
_CARD_LAYOUTS = ("amount|date|title",)
_BANKS = {
    ("date", "title", "amount"): "Nubank",
    ("data", "valor", "identificador", "descricao"): "Nubank",
    ("data", "estabelecimento", "portador", "valor", "parcela"): "XP",
    ("data compra", "nome cartao", "final cartao", "categoria", "descricao", "parcela", "valor", "cotacao"): "C6",
}
_LIKE_ITAU = "data|lancamento|valor"
_OF_INCOME = re.compile(r"(?:receita|entrada|renda|ganho|income)s?")
_ON_A_BILL = re.compile(r"compra a vista|parcela [0-9]")
_OF_SPENDING = re.compile(r"\b(?:gasto|despesa|compra)s?\b")
_SAMPLE = 500
_AGREEMENT = 4

Signed = Sequence[tuple[Record, int]]
"""Each record, with its amount as written."""


def direction(text: str) -> int | None:
    said = fold(text)
    return -1 if said in _OUT else 1 if said in _IN else None


def has_directions(columns: Columns, signed: Signed) -> bool:
    """Whether a column says "in" or "out". In a couple's sheet, "crédito" and "débito" may be how they paid."""
    cells = [(record, columns.cell(record.cells, "direction")) for record, _ in signed[:_SAMPLE]]
    if sum(direction(cell) is not None for _, cell in cells) * 2 <= len(cells):
        return False
    votes = [sounds_like_spending(record.text) for record, cell in cells if fold(cell) == "credito"]
    return columns.of_an_account or votes.count(True) <= votes.count(False)


def is_card(columns: Columns, signed: Signed, titles: str, hints: Hints) -> bool | None:
    """None when only the signs can tell."""
    if hints.on_card is not None:
        return hints.on_card
    if "holder" in columns or columns.layout in _CARD_LAYOUTS:
        return True
    if columns.of_an_account:
        return False
    kinds = (fold(columns.cell(record.cells, "direction")) for record, _ in signed[:_SAMPLE])
    if columns.has_foreign or any(map(_ON_A_BILL.match, kinds)) or "fatura" in words(f"{hints.name} {titles}"):
        return True
    return None


def spending_is_positive(columns: Columns, signed: Signed, on_card: bool | None, hints: Hints) -> bool:
    """Raises `WhichSign` when nothing says, or the rows disagree."""
    if hints.spending:
        return hints.spending == "positive"
    if not signed or columns.layout in _CARD_LAYOUTS:
        return True
    negatives = [record.text for record, minor in signed if minor < 0]
    if on_card is False and (negatives or "reference" in columns):
        return False
    sounds = ((sounds_like_spending(record.text), minor > 0) for record, minor in signed[:_SAMPLE])
    votes = [spending == positive for spending, positive in sounds if spending is not None]
    for_positive, for_negative = votes.count(True), votes.count(False)
    mostly_negative = len(negatives) * 2 > len(signed)
    if on_card:
        return not (mostly_negative and for_negative > for_positive)
    # With no minus sign anywhere, one salary among the purchases shows that the amounts are simply unsigned.
    if for_positive > _AGREEMENT * for_negative and not mostly_negative and (negatives or not for_negative):
        return True
    if on_card is None and not for_negative and _lists_spending(columns, negatives, hints):
        return True
    like_an_account = on_card is False or columns.layout is None or len(negatives) * 2 >= len(signed)
    if negatives and (mostly_negative or for_negative > for_positive):
        return False
    if not for_positive and (for_negative or (like_an_account and (negatives or on_card is False))):
        return False
    raise WhichSign


def _lists_spending(columns: Columns, negatives: list[str], hints: Hints) -> bool:
    """Whether the header or the file's name is that of a list of purchases, and nothing negative is one."""
    if columns.layout == _LIKE_ITAU or "installment" in columns:
        return all(map(is_card_payment, negatives))
    said = " ".join((*columns.names, *words(hints.name)))
    return not negatives and ("payer" in columns or "category" in columns or bool(_OF_SPENDING.search(said)))


def reads_as_a_bill(columns: Columns, signed: Signed) -> bool:
    """For a table whose spending is positive: a card's bill, or else the couple's own sheet."""
    paid = any(minor < 0 and is_card_payment(record.text) for record, minor in signed)
    # Itaú's header is one that anybody might type, but not so: all in lower case, over ISO dates.
    as_itau_writes = "".join(columns.titles).islower() and all(record.day[4:5] == "-" for record, _ in signed)
    return paid or (columns.layout == _LIKE_ITAU and as_itau_writes)


def bank_of(columns: Columns) -> str:
    """For the few headers that only one bank writes."""
    return next((bank for names, bank in _BANKS.items() if set(names) == set(columns.names) - {""}), "")


def lists_income(sheet_name: str) -> bool:
    return bool(_OF_INCOME.fullmatch(fold(sheet_name)))


def is_unsigned_credit(description: str, *, has_signs: bool) -> bool:
    """Some bills print a payment as they do a purchase, and those with no sign at all do so with a refund too."""
    return is_only_a_card_payment(description) or (not has_signs and fold(description).startswith("estorno"))
