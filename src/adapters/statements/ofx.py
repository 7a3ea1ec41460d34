"""OFX 1 (SGML) and 2 (XML), read as a flat run of tags: closing tags are optional, and no DTD is ever looked at."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import lru_cache

from attrs import Factory, define

from ...app.ports.statements import MAX_ROWS, Hints, Reading, Skipped
from ...contexts.importing import Balance, Line, Statement, installment_in, is_balance
from ...shared import CofrinhoError, Currency, ExchangeRate, Money, fold
from ...shared.names import MAX_TEXT
from . import errors, skipped
from .amounts import read_amount
from .dates import Written, due_month, written
from .text import tidy

_STATEMENTS = ("STMTRS", "CCSTMTRS")
_ASIDE = re.compile(r"<!\[CDATA\[(.*?)(?:]]>|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
# The lookahead rules out most tags by their first letter, which is faster than trying each name.
_BOUNDARY = re.compile(r"<(?=[/SCBLO])(/?)(STMTTRN|STMTRS|CCSTMTRS|BANKTRANLIST|LEDGERBAL|OFX)\s*>", re.IGNORECASE)
# A value runs to the next tag, so a bare "<" or "&" in a shop's name is text.
_FIELD = re.compile(r"<([A-Za-z][\w.]*+)\s*+>([^<]*+(?:<(?!/?[A-Za-z][\w.]*+\s*+/?>)[^<]*+)*+)")
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]{2,8});")
_OPENING = re.compile(r"<STMTTRN\s*>", re.IGNORECASE)


@define
class _Account:
    on_card: bool
    fields: dict[str, str]
    lines: list[Line] = Factory(list)
    closing: Balance | None = None
    withdrawn: list[str] = Factory(list)


def read_ofx(text: str, hints: Hints) -> Reading:
    if text.count("<") > MAX_ROWS and len(_OPENING.findall(text)) > MAX_ROWS:
        raise errors.TooManyRows
    accounts: list[_Account] = []
    left_out: list[Skipped] = []
    issuer = ""
    for line, tag, fields in _aggregates(_ASIDE.sub(_as_plain_text, text)):
        if tag == "STMTTRN":
            accounts = accounts or [_account("", {}, hints)]
            if reason := _add(accounts[-1], fields, hints):
                left_out.append(skipped.skip(line, reason))
        elif tag in _STATEMENTS:
            accounts.append(_account(tag, fields, hints))
        elif tag == "LEDGERBAL" and accounts and not accounts[-1].on_card:
            accounts[-1].closing = _balance(fields, _currency(accounts[-1].fields.get("CURDEF", ""), hints.currency))
        elif tag == "OFX":
            issuer = _text(fields.get("ORG", ""))
    return skipped.reading([_statement(account, issuer, hints) for account in accounts], left_out)


def _aggregates(text: str) -> Iterator[tuple[int, str, dict[str, str]]]:
    """The line, tag and fields of each part that matters, up to the next. Only `</OFX>` proves the file whole."""
    line, position, closing, tag = 1, 0, "/", ""
    for boundary in _BOUNDARY.finditer(text):
        start = boundary.start()
        part = text[position:start]
        if not closing:
            yield line, tag.upper(), _fields(part)
        line += part.count("\n")
        position, closing, tag = start, boundary[1], boundary[2]
    if not (closing and tag.upper() == "OFX"):
        raise errors.Truncated


def _fields(part: str) -> dict[str, str]:
    return {name.upper(): value for name, value in _FIELD.findall(part)}


def _as_plain_text(aside: re.Match[str]) -> str:
    """CDATA becomes ordinary escaped text, and a comment only the lines that it took."""
    return html.escape(aside[1], quote=False) if aside[1] else "\n" * aside[0].count("\n")


def _account(tag: str, fields: dict[str, str], hints: Hints) -> _Account:
    on_card = tag == "CCSTMTRS" or "CCACCTFROM" in fields or fields.get("ACCTTYPE", "").strip() == "CREDITLINE"
    return _Account(on_card or bool(hints.on_card), fields)


def _statement(account: _Account, issuer: str, hints: Hints) -> Statement:
    bank, number = (_text(account.fields.get(name, "")) for name in ("BANKID", "ACCTID"))
    last_day = max((line.day for line in account.lines), default=None)
    withdrawn = frozenset(account.withdrawn)
    return Statement(
        lines=tuple(line for line in account.lines if line.reference not in withdrawn),
        withdrawn=withdrawn,
        closing=account.closing,
        on_card=account.on_card,
        number="/".join(re.sub(r"\W", "", part).lstrip("0") for part in (bank, number)) if number else None,
        issuer=issuer,
        bill=due_month(hints.name, last_day) if account.on_card else None,
    )


def _add(account: _Account, fields: dict[str, str], hints: Hints) -> str | None:
    """Adds the transaction to its account, or says why not."""
    if "CORRECTFITID" in fields and (corrected := _text(fields["CORRECTFITID"])):
        if corrected == _text(fields.get("FITID", "")):
            account.lines[:] = [line for line in account.lines if line.reference != corrected]
        else:
            account.withdrawn.append(corrected)
        if fields.get("CORRECTACTION", "").strip().upper() == "DELETE":
            return skipped.WITHDRAWN
    description = _description(fields)
    if is_balance(description):
        return skipped.BALANCE
    posted, number = (fields.get("DTPOSTED") or fields.get("DTUSER", "")).strip(), fields.get("TRNAMT", "").strip()
    day = _day(posted[:8]) or _day(posted[:10])
    if day is None:
        return skipped.BAD_DATE.format(text=tidy(posted))
    try:
        amount = _amount(number, fields, _currency(account.fields.get("CURDEF", ""), hints.currency))
    except ValueError:
        return skipped.BAD_AMOUNT.format(text=tidy(number))
    if not amount:
        return skipped.ZERO
    description, installment = installment_in(description, on_card=account.on_card)
    account.lines.append(Line(day, description, amount, installment, _text(fields.get("FITID", "")) or None))
    return None


def _description(fields: dict[str, str]) -> str:
    """Banks split the text between NAME and MEMO, or repeat one in the other. EXTDNAME is NAME uncut."""
    memo = _text(fields.get("MEMO", ""))
    name = _text(fields["NAME"]) if "NAME" in fields else ""
    name = _text(fields["EXTDNAME"]) or name if "EXTDNAME" in fields else name
    if not name or fold(name) in fold(memo):
        return memo or skipped.NO_DESCRIPTION
    return name if fold(memo) in fold(name) else tidy(f"{name} - {memo}")


def _amount(number: str, fields: dict[str, str], currency: Currency) -> Money:
    """Under CURRENCY an amount is still in the foreign currency; under ORIGCURRENCY the bank has converted it."""
    foreign = _currency(fields.get("CURSYM", ""), currency) if "CURRENCY" in fields else currency
    amount = read_amount(number, foreign)
    if foreign != currency:
        with suppress(CofrinhoError, ArithmeticError):
            rate = ExchangeRate(foreign, currency, Decimal(fields.get("CURRATE", "").strip().replace(",", ".")))
            return Money.of(rate.convert(amount).amount, currency)
    return amount


def _balance(fields: dict[str, str], currency: Currency) -> Balance | None:
    """Banks often garble this part, and it is not worth refusing a file for."""
    day = _day(fields.get("DTASOF", "").strip()[:8])
    try:
        return Balance(day, read_amount(fields.get("BALAMT", "").strip(), currency)) if day else None
    except ValueError:
        return None


def _text(value: str) -> str:
    value = value.strip()
    if (value.isascii() and value.isalnum()) or not value:
        return value[:MAX_TEXT]
    return tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), value) if "&" in value else value)


@lru_cache(maxsize=64)
def _currency(code: str, default: Currency) -> Currency:
    try:
        return Currency(code.strip())
    except CofrinhoError:
        return default


@lru_cache(maxsize=8192)
def _day(text: str) -> date | None:
    if len(text) == 8:
        compact = text.isascii() and text.isdigit()
        parts = Written(int(text[6:]), int(text[4:6]), int(text[:4])) if compact else None
    else:
        parts = written(text)
    return parts.in_year(parts.year) if parts else None
