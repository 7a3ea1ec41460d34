"""What a file's caption says about it, as in "cartão Nubank, fatura de agosto" or "conta Itaú"."""

import re
from collections.abc import Iterable

from ...contexts.agent import Json
from ...shared import MONTH_NAMES, Month, fold, searchable, words

_MONTH_NAMES = [fold(name) for name in MONTH_NAMES]
_MONTH = re.compile(
    r"\b(?:(?P<iso>\d{4}-\d\d)|(?P<number>\d\d?)/(?P<of>\d{4})"
    rf"|(?P<name>{'|'.join(_MONTH_NAMES).replace('marco', 'mar[cç]o')})(?:(?: de | |/)(?P<year>\d{{4}}))?)\b",
    re.IGNORECASE,
)
_NAME = r"(?: corrente| de cr[eé]dito)?(?: +d[oa])?\b:?(?P<name>[^,.;\n]*?)(?: de)? *(?:[,.;\n]|\bfatura\b|$)"
_ACCOUNT = re.compile(rf"\bconta{_NAME}", re.IGNORECASE)
_CARD = re.compile(rf"\bcart[aã]o{_NAME}", re.IGNORECASE)
_SIGN = re.compile(r"\b(?:gastos )?(positiv|negativ)os?\b", re.IGNORECASE)
_YEAR = re.compile(r"\bano:? (?:de )?(\d{4})\b", re.IGNORECASE)
_JOINT = re.compile(r"\bconjunt[ao]\b", re.IGNORECASE)


def read_caption(caption: str, cards: Iterable[str], this_month: Month) -> Json:
    """The options of an import that it settles, by their names. Words that settle nothing are passed over."""
    sign, year = _SIGN.search(caption), _YEAR.search(caption)
    options = _given(
        spending=sign and f"{sign[1].lower()}e", year=year and int(year[1]), joint=bool(_JOINT.search(caption))
    )
    return options | _origin(_JOINT.sub("", _SIGN.sub(",", _YEAR.sub(",", caption))), cards, this_month)


def _origin(caption: str, cards: Iterable[str], this_month: Month) -> Json:
    """A card's name alone is enough, unless beside "extrato": the same bank may hold their account."""
    month = _MONTH.search(caption)
    rest = _MONTH.sub("", caption)
    if account := _ACCOUNT.search(rest):
        return _given(account=account["name"].strip())
    card = _CARD.search(rest)
    if "extrato" in words(rest) and not (card or "fatura" in words(rest)):
        return {}
    known = max((name for name in cards if searchable(name) in searchable(caption)), key=len, default=None)
    return _given(card=known or (card and card["name"].strip()), bill_month=month and str(_month(month, this_month)))


def _month(found: re.Match[str], this_month: Month) -> Month:
    if not found["name"]:
        return Month.parse(found["iso"] or f"{found['of']}-{found['number']:0>2}")
    number = _MONTH_NAMES.index(fold(found["name"])) + 1
    if found["year"]:
        return Month(int(found["year"]), number)
    # An open bill is due at most two months ahead, so any other is in the past.
    latest = this_month + 2
    return Month(latest.year - (number > latest.month), number)


def _given(**options: object) -> Json:
    return {name: value for name, value in options.items() if value}
