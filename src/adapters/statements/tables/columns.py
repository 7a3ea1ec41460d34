"""Finding a table's header, and what each column is, by its name or as the couple said."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise

from attrs import frozen

from ....app.ports.statements import Hints
from ....shared import Currency, fold, words
from ..amounts import SYMBOLS, read_amount
from ..dates import written
from ..text import tidy
from .layouts import LAYOUTS
from .layouts.layout import Layout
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
    "description": (
        r"(historico|lancamentos?|titulo|title|movimentacao|transacao|transaction type)( .*)?",
        r"(descricao|description|desc|descr|estabelecimento|memo|item|o que|local|onde|loja|payee|merchant)( .*)?",
        r"detalhes?|details|complemento|favorecido|beneficiario|origem destino|contraparte",
    ),
    "payee": (
        r"(nome )?(favorecido|beneficiario|destinatario|recebedor|contraparte)( nome)?|identificacao|merchant",
        r"origem destino|destino origem|remetente destinatario|pagador recebedor|payee name|counterparty|razao social",
    ),
    "amount": (
        r"valor|amount|value|vlr|vl|quantia|montante|quanto|preco|custo|cost|importancia",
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
    "payer": (r"pago por|quem pagou|quem|pagador|paid by|pagou|quem (comprou|gastou)|comprado por",),
    "status": (r"(situacao|status|state)( .*)?|estado|pag[oa]|efetivad[oa]|consolidad[oa]",),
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
    titles: tuple[str, ...] = ()
    """The names as written."""
    known: Layout | None = None
    sequel: int | None = None
    """The payee, or where that is all the description has, the kind of entry. It ends the description."""

    def __contains__(self, role: str) -> bool:
        return role in self.places

    def cell(self, cells: Sequence[str], role: str) -> str:
        place = self.places.get(role)
        return cells[place] if place is not None and place < len(cells) else ""

    def by_name(self, cells: Sequence[str]) -> dict[str, str]:
        return {name: cells[place] if place < len(cells) else "" for place, name in enumerate(self.names)}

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


def find_header(rows: Sequence[Row], hints: Hints) -> tuple[int, Columns] | None:
    """The place of the first row of data, and the columns. With no header, three fields may speak for themselves."""
    for place, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        if columns := header(cells, hints):
            return place + 1, columns
    if hints.columns:
        return None
    for place, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        filled = [index for index, cell in enumerate(cells) if cell]
        if len(filled) == 3:
            day, text, amount = filled
            if written(cells[day]) and is_amount(cells[amount]) and not is_amount(cells[text]):
                return place, Columns(("",) * (amount + 1), {"date": day, "amount": amount}, (text,))
    return None


def unknown_header(rows: Sequence[Row]) -> list[str]:
    """The words right above the first row that has a date and an amount."""
    for (_, above), (_, cells) in pairwise(rows[:HEADER_WITHIN]):
        dates = [cell for cell in cells[:WIDEST] if written(cell)]
        if dates and any(is_amount(cell) for cell in cells[:WIDEST] if cell != dates[0]):
            titles = [tidy(cell[:80]) for cell in above[:WIDEST] if cell]
            return titles if len(titles) >= 3 and not any(map(written, titles)) else []
    return []


def header_key(titles: Sequence[str]) -> str:
    """The same for the same header, whatever its order and letter case."""
    return "|".join(sorted(fold(title[:80]) for title in titles[:WIDEST] if title))[:2000]


def header(cells: Sequence[str], hints: Hints) -> Columns | None:
    """The columns, if these cells name a date, a description and an amount."""
    titles = tuple(tidy(cell[:80]) for cell in cells[:WIDEST])
    names, currencies = tuple(map(_name, titles)), [_currency(title) for title in titles]
    known = next((each for each in LAYOUTS if any(set(names).issuperset(marks) for marks in each.marks)), None)
    said = _places(hints.columns or hints.remembered.get(header_key(titles), {}), titles)
    if said is None:
        return None
    said = {role: names.index(name) for role, name in (known.columns if known else {}).items() if name in names} | said

    free = [place for place, name in enumerate(names) if (name or currencies[place]) and place not in said.values()]
    fitting = partial(_fitting, {place: names[place] for place in free}, said)
    places: dict[str, int] = {}
    for role in _ROLES:
        found = [place for rank in fitting(role) for place in rank]
        if role in _MONEY:  # a bill shows a purchase abroad twice, and the column in reais is the one that is owed
            found.sort(key=lambda place: currencies[place] not in (None, "BRL"))
        if found:
            places[role] = found[0]
        elif role == "date":
            return None
    money = _money(places)
    texts = [rank[0] for rank in fitting("description") if rank] or [p for p in fitting("note")[0] if p not in money][
        :1
    ]
    payee = places.get("payee")
    more = [places.get("direction")] if texts == [payee] else [payee] if payee not in texts else []
    texts = texts or [place for place in more if place is not None]
    if not (money and texts):
        return None
    currency = currencies[money[0]]
    has_foreign = any(each not in (None, currency) for each in currencies)
    return Columns(
        names, places, tuple(texts), currency, has_foreign, titles, known, None if known or not more else more[0]
    )


def _fitting(names: Mapping[int, str], said: Mapping[str, int], role: str) -> list[list[int]]:
    """For each of a role's patterns, the places that it fits. What was said leaves no choice, of money either."""
    if role in said:
        return [[said[role]]]
    if role in _MONEY and ("amount" in said or (role == "amount" and not said.keys().isdisjoint(_MONEY))):
        return [[]]
    return [[place for place, name in names.items() if pattern.fullmatch(name)] for pattern in _PATTERNS[role]]


def _places(said: Mapping[str, str], titles: Sequence[str]) -> dict[str, int] | None:
    """Where the columns that the couple named are; None unless all are here."""
    folded = [fold(title) for title in titles]
    places = {role: folded.index(fold(name)) for role, name in said.items() if fold(name) in folded}
    return places if len(places) == len(said) else None


def _money(places: dict[str, int]) -> list[int]:
    """The pair of credits and debits beats one column of amounts, which beats half a pair. Drops the loser."""
    if {"credit", "debit"} <= set(places):
        places.pop("amount", None)
    elif "amount" in places:
        places.pop("credit", None)
        places.pop("debit", None)
    return [places[role] for role in _MONEY if role in places]


def is_amount(text: str) -> bool:
    try:
        read_amount(text, Currency("BRL"), {"."} if "," in text else {","})
    except ValueError:
        return False
    return True


def _name(cell: str) -> str:
    said = words(_SYMBOL.sub(" ", fold(_CAMEL_HUMP.sub(" ", cell))))
    return " ".join(word for word in said if word not in _SMALL_WORDS)


def _currency(cell: str) -> Currency | None:
    found = _SYMBOL.search(fold(cell))
    return Currency((SYMBOLS | _SPELLED)[found[0].upper()]) if found else None
