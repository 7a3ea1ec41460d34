"""Pix keys, and the static "copia e cola" that asks for an exact amount. Nothing here moves money."""

import re
import unicodedata
from binascii import crc_hqx

from ...shared import Money
from .errors import BadPixKey, PhoneOrCpf

_MAX_KEY = 77
_MAX_NAME = 25
_EMAIL = re.compile(r"[a-z0-9._%+-]+@[a-z0-9-]+(\.[a-z0-9-]+)+")
_RANDOM = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_MOBILE = re.compile(r"[1-9]{2}9[0-9]{8}")
_PHONE = re.compile(r"\+55[ ()0-9-]+|\(?[0-9]{2}[) ] ?[0-9 -]+")
_CPF = re.compile(r"[0-9]{3}\.?[0-9]{3}\.?[0-9]{3}-?[0-9]{2}")
_CNPJ = re.compile(r"[0-9]{2}\.?[0-9]{3}\.?[0-9]{3}/?[0-9]{4}-?[0-9]{2}")


def pix_key(typed: str) -> str:
    """As a code must hold it. Eleven bare digits that could be a phone's are asked about."""
    key = typed.strip().lower()
    digits = re.sub(r"[^0-9]", "", key.removeprefix("+55"))
    if len(key) <= _MAX_KEY and (_EMAIL.fullmatch(key) or _RANDOM.fullmatch(key)):
        return key
    if _MOBILE.fullmatch(key):
        raise PhoneOrCpf
    if _PHONE.fullmatch(key) and _MOBILE.fullmatch(digits):
        return f"+55{digits}"
    if (_CPF.fullmatch(key) and _checks(digits, 11)) or (_CNPJ.fullmatch(key) and _checks(digits, 9)):
        return digits
    raise BadPixKey


def pix_code(key: str, name: str, amount: Money | None = None, city: str = "BRASILIA") -> str:
    """The BR Code. It must name a city, though the key alone says who is paid."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()[:_MAX_NAME].strip()
    fields = {
        0: "01",
        26: _fields({0: "br.gov.bcb.pix", 1: key}),
        52: "0000",
        53: "986",
        54: f"{amount.expect('BRL').amount:f}" if amount else "",
        58: "BR",
        59: plain or "N",
        60: city,
        62: _fields({5: "***"}),
    }
    payload = f"{_fields(fields)}6304"
    return f"{payload}{crc_hqx(payload.encode(), 0xFFFF):04X}"


def _fields(values: dict[int, str]) -> str:
    return "".join(f"{id:02}{len(value):02}{value}" for id, value in values.items() if value)


def _checks(digits: str, top_weight: int) -> bool:
    """The two check digits of a CPF or a CNPJ: modulo 11, with weights from 2 up, counted from the right."""

    def check(body: str) -> str:
        weighted = sum(int(digit) * (2 + place % (top_weight - 1)) for place, digit in enumerate(reversed(body)))
        return str(weighted * 10 % 11 % 10)

    return digits[-2:] == check(digits[:-2]) + check(digits[:-1])
