"""Numbers, in digits or in words, and what they count: "R$ 1.250", "1,5k", "cinquenta reais", "10x", "60%"."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from attrs import evolve, frozen

from .....contexts.agent.amounts import numbers_in
from .rewriting import place_in, rewrite, values
from .tokens import Token
from .vocabulary import vocabulary

_DIGITS = re.compile(r"[0-9]{1,15}(?:[.,][0-9]{1,8}){0,5}")
_LONGEST_IN_WORDS = 12
_OF_PARTS = ("vezes", "x", "parcelas", "no", "na")
_ACCENTED = {"tres": "três", "milhao": "milhão", "milhoes": "milhões"}


@frozen
class Price:
    amount: Fraction
    currency: str | None = None


def spot_numbers(tokens: list[Token]) -> list[Token]:
    tokens = [_in_digits(token) for token in tokens]
    for at in range(1, len(tokens)):
        if (tokens[at - 1].word, tokens[at].word) == ("dia", "primeiro"):
            tokens[at] = evolve(tokens[at], word="NUMBER", value=Fraction(1))
    tokens = rewrite(tokens, "NUMBER k|mil|milhao|milhoes|mi", _scaled)
    tokens = _in_words(tokens)
    tokens = rewrite(tokens, "!e NUMBER e NUMBER|meio", _compound)
    return rewrite(tokens, "NUMBER virgula NUMBER", lambda found: ("NUMBER", _with_decimals(*values(found, "NUMBER"))))


def spot_quantities(tokens: list[Token]) -> list[Token]:
    def _part_if_any(found: Sequence[Token]) -> tuple[str, Any] | None:
        return _part(found) if any("@instalment" in token.tags or token.word == "x" for token in tokens) else None

    for source, build in (
        ("NUMBER ORDINAL|o? dia util, @ordinal dia util, dia util", _workday),
        ("NUMBER PERCENT, NUMBER por cento", lambda found: ("PERCENT", found[0].value)),
        ("@sign MINUS? NUMBER @currency?, NUMBER de? @currency", _money),
        ("MONEY e NUMBER centavos, MONEY e NUMBER $, NUMBER centavos", _cents),
        ("MONEY e NUMBER", lambda found: None if found[-1].text[0].isdigit() else _cents(found)),
        ("parcela|prestacao numero? NUMBER de NUMBER, parcela|prestacao DATE", _part_of),
        ("@ordinal parcela|prestacao, NUMBER ORDINAL|a parcela|prestacao, na parcela|prestacao NUMBER", _part),
        ("to|tamo|e|ja na|a [@ordinal] $, to|tamo|ta na [@ordinal], to|tamo|ta na [NUMBER] [ORDINAL]", _part_if_any),
        (
            "!doeu|cobrar|cobrei|tentei|liguei|fui NUMBER x|vezes|vez|veiz|parcelas|prestacoes, "
            "em|ou [NUMBER] de NUMBER|MONEY, "
            "parcelado|parcelada|parcelei|dividi|dividido em NUMBER, parcelei|dividi de NUMBER",
            _times,
        ),
        ("NUMBER @measure", lambda _: ("MEASURE", None)),
        ("@currency", lambda found: ("CURRENCY", vocabulary().currencies[found[0].word])),
    ):
        tokens = rewrite(tokens, source, build)
    return tokens


def _workday(found: Sequence[Token]) -> tuple[str, Any]:
    return "WORKDAY", place_in("ordinal", found) or int(next(iter(values(found, "NUMBER")), 0)) or None


def _in_digits(token: Token) -> Token:
    if not token.word[0].isdigit():
        return token
    if ":" in token.word or any(map(str.isalpha, token.word)):
        return evolve(token, word="MEASURE")
    if not _DIGITS.fullmatch(token.word):
        return evolve(token, word="DATE")
    return evolve(token, word="NUMBER", value=next(numbers_in(token.word)).value)


def _scaled(found: Sequence[Token]) -> tuple[str, Any]:
    return "NUMBER", found[0].value * (1000 if found[1].word in ("k", "mil") else 10**6)


def _in_words(tokens: list[Token]) -> list[Token]:
    """The longest run that is a number."""
    lists, at = vocabulary().lists, 0
    spotted: list[Token] = []
    while at < len(tokens):
        run: list[Token] = []
        for token in tokens[at : at + _LONGEST_IN_WORDS]:
            if token.word not in lists["numeral"] and not (run and token.word == "e"):
                break
            run.append(token)
        while run and (run[-1].word == "e" or _value(" ".join(token.word for token in run)) is None):
            run.pop()
        after = tokens[at + len(run)].word if at + len(run) < len(tokens) else ""
        if not run or _counts_nothing(spotted[-1].word if spotted else "", run, after):
            run = [tokens[at]]
            spotted.append(tokens[at])
        else:
            spotted.append(Token.over(run, "NUMBER", _value(" ".join(token.word for token in run))))
        at += len(run)
    return spotted


def _counts_nothing(before: str, run: Sequence[Token], after: str) -> bool:
    """ "Um" is an article unless a unit follows it, "dos dois" is the couple, and "por cento" is a sign."""
    lists, text = vocabulary().lists, " ".join(token.word for token in run)
    if text == "dez" and (before in ("em", "ate", "desde") and after not in (*_OF_PARTS, *lists["unit"])):
        return True
    if text in ("um", "uma"):
        priced = after == "e" and before in ("", "deu", "foi", "por", "paguei", "custou")  # "um e cinquenta"
        return not priced and after not in lists["unit"] | lists["currency"]
    if text in ("dois", "duas") and before in ("os", "dos", "pelos", "as", "das", "pelas"):
        return after not in lists["unit"] | lists["currency"] and not after.startswith(("ultim", "primeir", "maior"))
    return after == "SLASH" or (before, text) == ("por", "cento")


@lru_cache(maxsize=256)
def _value(words: str) -> Fraction | None:
    from text_to_num import text2num  # type: ignore[import-untyped]

    try:
        return Fraction(text2num(" ".join(_ACCENTED.get(word, word) for word in words.split()), "pt"))
    except ValueError:
        return None


def _compound(found: Sequence[Token]) -> tuple[str, Any] | None:
    """ "2 mil e 500", "dois mil e meio", and a price as it is spoken: "dezenove e noventa"."""
    first, last = found[0], found[2]
    if first.text.endswith("mil") and (last.word == "meio" or 100 <= last.value < 1000):
        return "NUMBER", first.value + (last.value or 500)
    spoken = last.word == "NUMBER" and not (first.text[0].isdigit() or last.text[0].isdigit())
    return ("NUMBER", first.value + last.value / 100) if spoken and 10 <= last.value < 100 else None


def _with_decimals(whole: Fraction, decimals: Fraction) -> Fraction:
    return whole + decimals / Fraction(10) ** len(str(decimals))


def _money(found: Sequence[Token]) -> tuple[str, Any]:
    currencies = vocabulary().currencies
    currency = next(currencies[token.word] for token in found if token.word in currencies)
    return "MONEY", Price(values(found, "NUMBER")[0], currency)


def _cents(found: Sequence[Token]) -> tuple[str, Any] | None:
    price, cents = next(iter(values(found, "MONEY")), Price(Fraction(0))), values(found, "NUMBER")[0]
    return ("MONEY", evolve(price, amount=price.amount + cents / 100)) if cents < 100 else None


def _times(found: Sequence[Token]) -> tuple[str, Any] | None:
    count = values(found, "NUMBER")[0]
    return ("TIMES", int(count)) if count.denominator == 1 and count <= 480 else None


def _part_of(found: Sequence[Token]) -> tuple[str, Any] | None:
    numbers = [int(each) for each in re.findall(r"\d{1,4}", found[-1].text)] if found[-1].word == "DATE" else []
    numbers = numbers or values(found, "NUMBER")
    return (
        ("PART", (int(numbers[0]), int(numbers[1]))) if len(numbers) == 2 and numbers[0] <= numbers[1] <= 72 else None
    )


def _part(found: Sequence[Token]) -> tuple[str, Any]:
    return "PART", (place_in("ordinal", found) or int(values(found, "NUMBER")[0]), None)
