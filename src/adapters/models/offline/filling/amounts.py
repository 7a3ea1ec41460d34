"""Which of a message's numbers is the amount."""

from decimal import Decimal
from fractions import Fraction

from .....shared.money import json_number
from .. import phrases
from ..spotting import Price, Reading, Token
from .doubts import Doubt

_MOST_ITEMS = 12


def number(value: Fraction) -> int | float:
    return json_number(Decimal(f"{round(value * 10**8)}e-8"))


def price_of(token: Token) -> Price:
    return token.value if token.word == "MONEY" else Price(token.value)


def amounts(said: Reading) -> list[Token]:
    """The numbers that may be money: not the 2 of "2 pizzas por 80", the 99 of the app, or one taken back."""
    found = said.all("MONEY", "NUMBER")
    most = _MOST_ITEMS if said.says("paid", "record") else _MOST_ITEMS * 5
    found = [token for token in found if not (_counts_things(said, token) and token.value <= most)]
    final = said.within("final", "MONEY", "NUMBER")
    for discarded in (
        said.within("retracted", "MONEY", "NUMBER"),
        [token for token in said.within("app99", "NUMBER") if token.text == "99"],
        [token for token in found if _counts_things(said, token)],
        [token for token in found if token not in final],
    ):
        found = [token for token in found if token not in discarded] or found
    return found


def price(said: Reading) -> Price | Doubt | None:
    found = amounts(said)
    if not said.says("either"):
        found = [token for token in found if token.word == "MONEY"] or found
        found = [token for token in found if token.value != 0 and not _is_model(said, token)] or found
    if len({price_of(token).amount for token in found}) > 1:
        return Doubt(phrases.WHICH_AMOUNT)
    return price_of(found[0]) if found else None


def whole_price(said: Reading, parts_so_far: int | None = None) -> Price | Doubt | None:
    """ "10x de 300" is 3000, and "2 ingressos de 45 cada" is 90."""
    parts, each = installments(said) or parts_so_far, said.within("perpart", "MONEY", "NUMBER")
    if parts and each:
        whole = price(said.less(each))
        part = price_of(each[0])
        agrees = isinstance(whole, Price) and abs(whole.amount - part.amount * parts) < parts
        return whole if agrees else Price(part.amount * parts, part.currency)
    found = price(said)
    counts = [token.value for token in said.all("NUMBER") if token not in amounts(said)]
    if isinstance(found, Price) and counts and said.says("each"):
        return Price(found.amount * counts[0], found.currency)
    return found


def installments(said: Reading) -> int | None:
    part = said.value("PART")
    count: int | None = said.without("retracted").value("TIMES") or (part and part[1])
    return count


def amount(found: Price | Doubt | None, sign: int = 1) -> int | float | Doubt | None:
    return number(found.amount * sign) if isinstance(found, Price) else found


def currency(said: Reading) -> str | None:
    """Beside the amount, or else on its own: "são dólares"."""
    codes: list[str] = [token.value.currency for token in amounts(said) if token.word == "MONEY"]
    return next(iter(codes + [token.value for token in said.without("notcurrency").all("CURRENCY")]), None)


def _counts_things(said: Reading, token: Token) -> bool:
    following = next((each for each in said.tokens if each.start >= token.end), None)
    small = token.word == "NUMBER" and token.value.denominator == 1 and token.value <= _MOST_ITEMS * 5
    if not (small and following):
        return False
    return following.text.endswith("s") and (said.is_content(following) or following.word == "CATEGORY")


def _is_model(said: Reading, token: Token) -> bool:
    """The 15 of "iphone 15": a small number right after a thing's name, where another has a preposition."""
    earlier = [each for each in said.tokens if each.start < token.start]
    small = token.word == "NUMBER" and token.text.isdigit() and token.value < 100
    return small and bool(earlier) and earlier[-1].word.islower() and said.is_content(earlier[-1])
