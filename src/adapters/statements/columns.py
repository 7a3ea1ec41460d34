"""Finding a table's header, and what each column is, by its name alone."""

import re
from collections.abc import Sequence

from attrs import frozen

from ...shared import Currency, fold, words
from .amounts import SYMBOLS, read_amount
from .dates import written
from .sheet import Row

HEADER_WITHIN = 200
"""How many rows of titles may come before the header."""
WIDEST = 200
"""How many columns are looked at."""

# A name is matched whole, without its currency and its small words. An earlier pattern beats a later one.
_ROLES = {
    "date": (
        r"data|date|dia|dt|quando|data hora",
        r"(data|dt|dia) (lancamento|lanc|lancto|compra|mov|movimento|movimentacao|transacao|operacao|gasto|despesa)",
        r"(transaction|purchase|release|posted|posting) date|(data|dt) pagamento",
        r"(data|dt|date) .*|.* date",
    ),
    "text": (
        r"(historico|lancamentos?|titulo|title|movimentacao|transacao|transaction type)( .*)?",
        r"(descricao|description|desc|descr|estabelecimento|memo|item|o que|local|onde|loja|payee|merchant)( .*)?",
        r"detalhes?|details|complemento|favorecido|beneficiario|origem destino|contraparte",
    ),
    "amount": (
        r"valor|amount|value|vlr|vl|quantia|montante|quanto|preco|custo|importancia",
        r"(valor|vlr|vl) (lancamento|transacao|pago|liquido|parcela|gasto|operacao)|.*net amount",
        r"(valor|vlr|amount) (?!saldo).*|.* amount|total|",
    ),
    "credit": (r"(valor )?(creditos?|credits?|entradas?|receitas?|recebido|inflow|money in)",),
    "debit": (r"(valor )?(debitos?|debits?|saidas?|despesas?|gastos?|outflow|money out)",),
    "direction": (
        r"deb cred|cred deb|d c|c d|dc|cd|debito credito|credito debito|entrada saida|natureza|sinal",
        r"(tipo|type)( .*)?|operacao",
    ),
    "installment": (r"(n |no |numero )?(parcelas?|parc|parcelamento|installments?)",),
    "category": (r"categoria|category",),
    "payer": (r"pago por|quem pagou|quem|pagador|paid by",),
    "reference": (r"identificador|id|id transacao|reference id",),
    "currency": (r"moeda|currency",),
    "balance": (r"(saldos?|balance)( .*)?|.* balance",),
    "bank": (r"docto|dcto|(n |no |nr )?(documento|doc)|ag origem|identificador|data contabil",),
    "holder": (r"portador|nome cartao|final cartao|cotacao",),
    "note": (r"nome|name|gasto|despesa|compra|conta|obs|observacao|observacoes|notas?|categoria|category|tipo",),
}
_PATTERNS = {role: [re.compile(pattern) for pattern in patterns] for role, patterns in _ROLES.items()}
_MONEY = ("amount", "credit", "debit")
_SYMBOL = re.compile(r"r\$|us?\$|€|\b(?:brl|usd|eur|reais|dolar|dolares)\b")
_SPELLED = {"REAIS": "BRL", "DOLAR": "USD", "DOLARES": "USD"}
_SMALL_WORDS = frozenset(("de", "da", "do", "em", "no", "e"))
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


@frozen
class Columns:
    names: tuple[str, ...]
    places: dict[str, int]
    """Where the column of each role is."""
    texts: tuple[int, ...]
    """The columns that, joined, are the description."""
    currency: Currency | None = None
    has_foreign: bool = False

    def __contains__(self, role: str) -> bool:
        return role in self.places

    def cell(self, cells: Sequence[str], role: str) -> str:
        place = self.places.get(role)
        return cells[place] if place is not None and place < len(cells) else ""

    def name_of(self, role: str) -> str:
        return self.cell(self.names, role)

    @property
    def money(self) -> list[str]:
        return [role for role in _MONEY if role in self.places]

    @property
    def of_an_account(self) -> bool:
        """Only a bank account's table has a balance, or the bank's own numbering."""
        return "balance" in self or "bank" in self

    @property
    def layout(self) -> str | None:
        """The same for the same export of one bank, in whatever order its columns are."""
        used = {*self.texts, *(self.places[role] for role in ("date", *self.money))}
        return "|".join(sorted(self.names[place] for place in used))[:200] if any(self.names) else None


def find_header(rows: Sequence[Row]) -> tuple[int, Columns] | None:
    """The place of the first row of data, and the columns. With no header, three fields may speak for themselves."""
    for place, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        if columns := header(cells):
            return place + 1, columns
    for place, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        filled = [index for index, cell in enumerate(cells) if cell]
        if len(filled) == 3:
            day, text, amount = filled
            if written(cells[day]) and is_amount(cells[amount]) and not is_amount(cells[text]):
                return place, Columns(("",) * (amount + 1), {"date": day, "amount": amount}, (text,))
    return None


def header(cells: Sequence[str]) -> Columns | None:
    """The columns, if these cells name a date, a description and an amount."""
    cells = cells[:WIDEST]
    names, currencies = tuple(map(_name, cells)), [_currency(cell) for cell in cells]

    def fitting(role: str) -> list[list[int]]:
        named = [place for place, name in enumerate(names) if name or currencies[place]]
        return [[place for place in named if pattern.fullmatch(names[place])] for pattern in _PATTERNS[role]]

    places: dict[str, int] = {}
    for role in _ROLES:
        found = [place for rank in fitting(role) for place in rank]
        if role in _MONEY:  # a bill shows a purchase abroad twice, and the column in reais is the one that is owed
            found.sort(key=lambda place: currencies[place] not in (None, "BRL"))
        if found:
            places[role] = found[0]
        elif role == "date":
            return None
    if {"credit", "debit"} <= set(places):  # the pair beats one column of amounts, which beats half a pair
        places.pop("amount", None)
    elif "amount" in places:
        places.pop("credit", None)
        places.pop("debit", None)
    money = [places[role] for role in _MONEY if role in places]
    texts = [rank[0] for rank in fitting("text") if rank] or [p for p in fitting("note")[0] if p not in money][:1]
    if not (money and texts):
        return None
    currency = currencies[money[0]]
    return Columns(names, places, tuple(texts), currency, any(each not in (None, currency) for each in currencies))


def is_amount(text: str) -> bool:
    try:
        read_amount(text, Currency("BRL"), {"."} if "," in text else {","})
    except ValueError:
        return False
    return True


def _name(cell: str) -> str:
    said = words(_SYMBOL.sub(" ", fold(_CAMEL_HUMP.sub(" ", cell[:80]))))
    return " ".join(word for word in said if word not in _SMALL_WORDS)


def _currency(cell: str) -> Currency | None:
    found = _SYMBOL.search(fold(cell[:80]))
    return Currency((SYMBOLS | _SPELLED)[found[0].upper()]) if found else None
