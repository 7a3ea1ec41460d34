"""Amounts as banks and people spell them: `-1.234,56`, `R$ -3.778,38`, `(12.50)`, `1 234,56 D`."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from ...shared import CofrinhoError, Currency, Money

SYMBOLS = {"R$": "BRL", "BRL": "BRL", "US$": "USD", "U$": "USD", "USD": "USD", "€": "EUR", "EUR": "EUR", "£": "GBP"}

_PLAIN = re.compile(r"(-?[0-9]{1,11})[.,]([0-9]{2})")
_SYMBOL = re.compile(r"R\$|US?\$|BRL|USD|EUR|€|£|\$|REAIS")
_NOISE = str.maketrans("−–—", "---", " \t\u200b\u200e\u200f\ufeff'’\"=")
_SIGNED = re.compile(r"([-+(]|[CD]|\(-)?([0-9.,]{1,40})(E[-+]?[0-9]{1,2})?([-+)]|[CD]R?|DB|\([-+CD]\))?")
_GROUPED = re.compile(r"[0-9]*|[1-9][0-9]{0,2}(?:\.[0-9]{3})+|[1-9][0-9]{0,2}(?:,[0-9]{3})+")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")
_CENTS = re.compile(r"[0-9]([.,])[0-9]{1,2}(?![0-9.,])")
_DEBIT = re.compile(r"[0-9]\s*\(?D[BR]?\)?$", re.IGNORECASE)
_FLOAT_NOISE = re.compile(r"[0-9]{2}(?:0{6}|9{6})[0-9]*")


class UnclearMark(ValueError):
    """Three digits follow the only mark, and the rest of the column does not say that it marks thousands."""


def decimal_marks(column: Iterable[str]) -> set[str]:
    """The marks that come before cents somewhere in a column."""
    return {found[1] for text in column if (found := _CENTS.search(text))}


def ends_in_debit(text: str) -> bool:
    return bool(_DEBIT.search(text))


def read_amount(text: str, currency: Currency, marks: set[str] | None = None) -> Money:
    """Raises ValueError for what is no amount. `marks` are the column's; without them no mark is one of thousands."""
    if (plain := _PLAIN.fullmatch(text)) and currency.decimals == 2:
        return Money(int(plain[1] + plain[2]), currency)
    text = unicodedata.normalize("NFKC", text).upper().translate(_NOISE)
    if symbol := _SYMBOL.search(text):
        text, currency = text.replace(symbol[0], "", 1), Currency(SYMBOLS.get(symbol[0], currency))
    found = _SIGNED.fullmatch(text)
    if not found or not found[2].strip(".,"):
        raise ValueError(text)
    before, digits, exponent, after = (part or "" for part in found.groups())
    if ("(" in before) != (after == ")"):
        raise ValueError(text)
    number = _number(digits, None if exponent or currency.decimals == 3 else marks)
    try:
        amount = Money.of(Decimal(number + exponent), currency)
    except CofrinhoError:
        raise ValueError(text) from None
    return -amount if "(" in before or set(before + after) & set("-D") else amount


def _number(digits: str, marks: set[str] | None) -> str:
    """With a dot for its decimal mark, and no other."""
    if marks is not None and (found := _THOUSANDS.fullmatch(digits)):
        if found[1] in marks or (found[1] == "," and not marks):
            raise UnclearMark(digits)
        return digits.replace(found[1], "")
    mark = digits[max(digits.rfind("."), digits.rfind(","))]
    whole, _, fraction = digits.rpartition(mark) if mark in ".," and digits.count(mark) == 1 else (digits, "", "")
    if not _GROUPED.fullmatch(whole):
        raise ValueError(digits)
    whole = whole.replace(".", "").replace(",", "") or "0"
    if _FLOAT_NOISE.fullmatch(fraction):
        cents = int(whole + fraction[:2]) + (fraction[2] == "9")
        return f"{cents // 100}.{cents % 100:02}"
    return f"{whole}.{fraction or 0}"
