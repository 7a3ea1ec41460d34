"""The typeable line of a boleto: 47 digits for a bank's slip, or 48 for a utility's or a tax's."""

import re
from datetime import date, timedelta
from fractions import Fraction
from itertools import cycle

from attrs import frozen

_LINE = re.compile(r"\d(?:[ .-]?\d){46,47}(?!\d)")
_FIRST_EPOCH = date(1997, 10, 7)
_CYCLE = 9000
"""The due factor ran out at 9999 in 2025, and began again at 1000."""


@frozen
class Boleto:
    amount: Fraction | None
    """None when the payer chooses it."""
    due_on: date | None


def line_in(text: str) -> re.Match[str] | None:
    return _LINE.search(text)


def decoded(line: str, today: date) -> Boleto | None:
    """None if a check digit disagrees."""
    digits = re.sub(r"\D", "", line)
    return _utility(digits) if len(digits) == 48 else _bank_slip(digits, today)


def _bank_slip(digits: str, today: date) -> Boleto | None:
    fields = (digits[:10], digits[10:21], digits[21:32])
    barcode = digits[:4] + digits[33:] + digits[4:9] + digits[10:20] + digits[21:31]
    if any(_mod10(each[:-1]) != each[-1] for each in fields) or _mod11(barcode, instead="1") != digits[32]:
        return None
    factor = int(digits[33:37])
    days = (_FIRST_EPOCH + timedelta(factor + _CYCLE * turn) for turn in range(3))
    return Boleto(
        Fraction(int(digits[37:]), 100) or None, min(days, key=lambda day: abs(day - today)) if factor else None
    )


def _utility(digits: str) -> Boleto | None:
    def check(text: str) -> str:
        return _mod10(text) if digits[2] in "67" else _mod11(text, instead="0")

    blocks = [digits[at : at + 12] for at in range(0, 48, 12)]
    barcode = "".join(block[:-1] for block in blocks)
    if (
        digits[0] != "8"
        or any(check(each[:-1]) != each[-1] for each in blocks)
        or check(barcode[:3] + barcode[4:]) != barcode[3]
    ):
        return None
    return Boleto(Fraction(int(barcode[4:15]), 100) or None if digits[2] in "68" else None, None)


def _mod10(digits: str) -> str:
    return str(
        -sum(sum(divmod(int(digit) * weight, 10)) for digit, weight in zip(reversed(digits), cycle((2, 1)))) % 10
    )


def _mod11(digits: str, instead: str) -> str:
    rest = sum(int(digit) * weight for digit, weight in zip(reversed(digits), cycle(range(2, 10)))) % 11
    return instead if rest < 2 else str(11 - rest)
