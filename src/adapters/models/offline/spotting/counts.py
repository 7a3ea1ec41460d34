"""Numbers that are no money: the 15 of "iphone 15", the 2 of "2 pizzas por 80", and the 99 that is an app."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from .rewriting import renamed, rewrite, values
from .tokens import Token

_MOST_THINGS = 12
_USUAL_CENTS = 90
_SEVERAL = ("entre", "cada", "respectivamente", "divisao", "divide", "dividir", "dias", "outro", "outra", "acorda")
_LABELS = """
    @model [NUMBER], final|terminado|terminando em|STAR? STAR? STAR? [NUMBER],
    [NUMBER] da manha|tarde|noite|madrugada, eu|nos e mais [NUMBER], em [NUMBER] pessoas|amigos, [NUMBER] ORDINAL,
    @split|dividida|dividido por|em|entre [NUMBER], botijao|gas de [NUMBER], [NUMBER] e pouco PAUSE,
    WORD MINUS [NUMBER], SHOP|CATEGORY|rua|avenida da [NUMBER], [NUMBER] QUOTE,
    dos|das|nos|pros [NUMBER] @function|PAUSE"""
_ROADS_AND_YEARS = "na|br|sc|rodovia [NUMBER] PAUSE, br|sc|rodovia MINUS? [NUMBER], @noun|WORD [NUMBER] @amount @at"
_SO_MANY = (
    "foram|eram|sao [NUMBER] PAUSE|e|entao deu|total? @amount, "
    "^ [NUMBER] WORD|SHOP e um|uma, [NUMBER] ... deu|total|totalizou|ficou @amount $, "
    "[NUMBER] WORD|SHOP ... @amount cada, ^ [NUMBER] WORD|SHOP de|a|por? @amount, "
    "@bought|paguei [NUMBER] WORD|SHOP de|a|por? @amount"
)
_RIDE = "!TIMES um|no|de|o|do|da|pelo|pela|na|com|e|DAY|PAUSE [NUMBER], ^ [NUMBER]"
_OF_SO_MUCH = "WORD|SHOP|CATEGORY|LINE [NUMBER] de NUMBER|MONEY"


def spot_counts(tokens: list[Token]) -> list[Token]:
    tokens = rewrite(tokens, "as [NUMBER] $, as [NUMBER] @function|PAUSE|horas|@ispent", _hour)
    if not any(token.word in _SEVERAL for token in tokens):
        tokens = rewrite(tokens, "[NUMBER] [e] [NUMBER] _? _?", partial(_spoken_price, tokens))
    if _has_two_amounts(tokens):
        tokens = renamed(rewrite(tokens, _LABELS, _label), _ROADS_AND_YEARS, "MEASURE")
    if _has_two_amounts(tokens) or any(each.word == "quanto" for each in tokens):
        tokens = rewrite(tokens, _RIDE, lambda found: ("SHOP", ()) if found[0].text == "99" else None)
    tokens = renamed(tokens, "final [NUMBER]", "MEASURE")
    on_a_card = any(token.word in ("CARD", "cartao") for token in tokens)
    tokens = rewrite(tokens, _OF_SO_MUCH, partial(_up_to, 24, kind="TIMES") if on_a_card else partial(_up_to, 6))
    top = _top(tokens)
    for source, build in (
        ("!em [NUMBER]", partial(_a_few, top)),
        ("!dia [NUMBER] WORD|SHOP", lambda found: ("COUNT", 1) if found[0].text == "1" and top > 1 else None),
        (_SO_MANY, partial(_up_to, 5)),
        ("!de [NUMBER] por @amount", partial(_up_to, _MOST_THINGS)),
    ):
        tokens = rewrite(tokens, source, build)
    return rewrite(tokens, "[NUMBER] _", lambda found: _count(found[0], tokens, top))


def _has_two_amounts(tokens: Sequence[Token]) -> bool:
    return sum(token.word in ("NUMBER", "MONEY") for token in tokens) > 1


def _hour(found: Sequence[Token]) -> tuple[str, Any] | None:
    return ("MEASURE", None) if found[0].value in range(25) else None


def _up_to(most: int, found: Sequence[Token], kind: str = "COUNT") -> tuple[str, Any] | None:
    return (kind, int(found[0].value)) if found[0].value in range(2, most + 1) else None


def _a_few(top: Fraction, found: Sequence[Token]) -> tuple[str, Any] | None:
    """Beside a price, a bare "duas" or "três" is no other."""
    is_a_few = found[0].text in ("dois", "duas", "tres") and top > 5 * found[0].value
    return ("COUNT", int(found[0].value)) if is_a_few else None


def _top(tokens: Sequence[Token]) -> Fraction:
    amounts = (each.value.amount if each.word == "MONEY" else each.value for each in tokens if "@amount" in each.tags)
    return max(amounts, default=Fraction(0))


def _label(found: Sequence[Token]) -> tuple[str, Any] | None:
    return ("MEASURE", None) if found[0].value.denominator == 1 and found[0].value < 100 else None


def _count(number: Token, tokens: Sequence[Token], top: Fraction) -> tuple[str, Any] | None:
    following = tokens[bisect_left(tokens, number.end, key=lambda token: token.start)]
    plural = following.text.split()[0].endswith("s") and "@function" not in following.tags
    small = number.value.denominator == 1 and number.value <= _MOST_THINGS
    is_thing = following.word == "SHOP" or (following.word.islower() and "@function" not in following.tags)
    priced_apart = any(token.word == "MONEY" for token in tokens) and number.value * 5 < top
    plural = plural or (is_thing and (priced_apart or (number.value <= 5 and number.value * 20 < top)))
    few = small and (number.value < top or not number.text.isdigit() or number.value <= 3)
    return ("COUNT", int(number.value)) if few and plural and following.word not in ("CARD", "DAY", "MEMBER") else None


def _spoken_price(tokens: Sequence[Token], found: Sequence[Token]) -> tuple[str, Any] | None:
    """ "41 e 30", as dictation writes it. In "duas corridas, 41 e 30" and "uber 41 e 30 de pão" they are two."""
    (whole, cents), at = values(found, "NUMBER"), tokens.index(found[0])
    before, after = tokens[max(at - 4, 0) : at], tokens[at + 3 : at + 5]
    counted = any(each.word == "NUMBER" or each.text in ("dois", "duas") for each in before)
    its_own = len(after) == 2 and after[0].word in ("de", "no", "na") and after[1].word in ("SHOP", "CATEGORY")
    its_own = its_own and any(each.word in ("SHOP", "CATEGORY") for each in before) and cents < _USUAL_CENTS
    is_price = whole.denominator == cents.denominator == 1 and 10 <= cents < 100 and not (counted or its_own)
    return ("NUMBER", whole + cents / 100) if is_price else None
