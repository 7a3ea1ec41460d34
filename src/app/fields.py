"""Numbers as a person types them in a form's field or at a prompt, made into what a tool takes."""

import re
from decimal import Decimal

from ..contexts.agent.amounts import numbers_in
from .errors import NotAnAmount

# A mark that is not the last can only group thousands, and the decimal mark is not the one that groups.
_MISTYPED = re.compile(r"[.,](?!\d{3}[.,])\d+[.,]|([.,])\d{3}\1(?!\d{3}(?!\d))|\d{4}[.,]\d{3}[.,]")


def typed_amount(text: str) -> Decimal:
    """The amount that a whole text is, such as "R$ 1.250" or "6 mil". Refuses a text that says anything more."""
    found = list(numbers_in(text))
    if len(found) != 1 or found[0].text != text.strip() or found[0].value * 1000 % 1 or _MISTYPED.search(text):
        raise NotAnAmount(text=text)
    return Decimal(f"{found[0].value * 1000}e-3")


def typed_currency(text: str) -> str | None:
    """The one that a typed amount names, as "40 euros" does."""
    return next((each.currency for each in numbers_in(text)), None)


def typed_signed_amount(text: str) -> Decimal:
    """Also "-45", for a refund."""
    amount = typed_amount(text.removeprefix("-"))
    return amount.copy_negate() if text.startswith("-") else amount


def typed_rate(text: str) -> str:
    """A rate has as many decimals as it needs, and is the tool's to refuse."""
    return text.replace(".", "").replace(",", ".") if "," in text else text
