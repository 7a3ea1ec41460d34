"""Finding money amounts in Portuguese text: "R$ 2.820", "2.820,00 reais", "€5.500", "9 mil"."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction

from attrs import frozen

from ...shared import CofrinhoError, Currency
from .pt_br.figures import ARTICLES, CURRENCY_SIGNS, CURRENCY_WORDS, HEDGES, PER_CENT, REWORDINGS, SCALES, SPELT_OUT


def _any_of(options: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(options, key=len, reverse=True)))


_UNIT = rf"(?-i:\b[A-Z]{{2}}[$¥])|{_any_of(CURRENCY_SIGNS)}|(?-i:\b[A-Z]{{3}}(?![A-Za-z]))"
_PER_CENT = PER_CENT.replace(" ", r"\ ")
_AMOUNT = re.compile(
    rf"""
    (?:(?P<before>{_UNIT})[\s*_]{{0,3}}-?\s?)?
    (?<!\d)(?<!\d[.,])(?P<digits>\d{{1,40}}(?:(?:[.,]\d{{1,20}})|(?:[\u00a0\u202f]\d{{3}}|\ \d{{3}}(?=,\d\d)))*)
    (?:\s?(?P<scale>{_any_of(SCALES)})\b)?
    (?:[*_]{{0,2}}\s?(?:de\s)?(?P<after>(?:{_any_of(CURRENCY_WORDS)})\b|(?:{_UNIT})(?!\s?\d)))?
    (?P<percent>[*_]{{0,2}}\s?(?:{_PER_CENT}))?
    """,
    re.IGNORECASE | re.VERBOSE,
)
_HEDGE = re.compile(rf"(?<!\w)({_any_of(HEDGES)})\W*$", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+|[1-9]\d{0,2}(?:,\d{3}){2,}")
_QUOTING = re.compile(r" ?(?:=|(?:a|vale|custa) (?:\S{1,2}\$|\d))")  # the "1 EUR" of "1 EUR = R$ 6,20" is a unit
_CENTS = re.compile(r",\d\d$")


@frozen
class Written:
    """A number as somebody wrote it."""

    text: str
    value: Fraction
    currency: str | None
    """An ISO code, or a symbol such as "CA$". Either way its first two letters name the country."""
    step: Fraction
    """The precision of the writing: 100 for "2.800", 1 for "2.800,00", 1000 for "9 mil"."""
    is_money: bool
    """It has a currency, a scale or cents; a bare "12" may be a count or a day."""
    percent: bool
    hedge: str | None
    """Where the true value is said to be: `about`, `under` or `over` this one. A scale alone means `about`."""
    start: int
    end: int


def numbers_in(text: str) -> Iterator[Written]:
    """In digits or in words, without the percentages."""
    return (number for number in written_in(in_digits(text)) if not number.percent)


def in_digits(text: str) -> str:
    text = SPELT_OUT.sub(_in_digits, text)
    for pattern, rewording in REWORDINGS:
        text = pattern.sub(rewording, text)
    return text


def written_in(text: str) -> Iterator[Written]:
    """Those in digits."""
    for match in _AMOUNT.finditer(text):
        if match["digits"] == "1" and _QUOTING.match(text, match.end()):
            continue
        whole, decimals = _split(match["digits"])
        scale = SCALES[match["scale"].lower()] if match["scale"] else 1
        currency = _currency(match["before"]) or _currency(match["after"])
        significant = decimals.rstrip("0")
        zeros = 0 if decimals else len(whole) - len(whole.rstrip("0") or "0")
        hedge = _HEDGE.search(text, max(0, match.start() - 20), match.start())
        yield Written(
            text=match[0].strip(),
            value=Fraction(int(whole + decimals) * scale, 10 ** len(decimals)),
            currency=currency,
            step=Fraction(scale * 10**zeros, 10 ** len(significant)),
            is_money=not match["percent"] and bool(currency or scale > 1 or _CENTS.search(match["digits"])),
            percent=bool(match["percent"]),
            hedge=HEDGES.get(hedge[1].lower()) if hedge else "about" if scale > 1 else None,
            start=match.start(),
            end=match.end(),
        )


def _in_digits(spelt: re.Match[str]) -> str:
    words = spelt[0].lower().replace("tres", "três")
    if words in ARTICLES:
        return spelt[0]
    from text_to_num import text2num  # type: ignore[import-untyped]

    for wording in (words, words.replace("mil e ", "mil ")):
        with suppress(ValueError):
            return str(text2num(wording, "pt"))
    # Not one number, as in "entre duzentos e trezentos".
    return re.sub(r"\w{2,}", _in_digits, words) if " " in words else spelt[0]


def _split(digits: str) -> tuple[str, str]:
    """The last mark is the decimal one, unless the marks only group thousands."""
    mark = -1 if _THOUSANDS.fullmatch(digits) else max(digits.rfind(","), digits.rfind("."))
    whole, decimals = (digits, "") if mark < 0 else (digits[:mark], digits[mark + 1 :])
    return re.sub(r"\D", "", whole)[:40], re.sub(r"\D", "", decimals)[:20]


def _currency(unit: str | None) -> str | None:
    if unit is None:
        return None
    try:
        return CURRENCY_SIGNS.get(unit.upper()) or CURRENCY_WORDS.get(unit.lower()) or Currency(unit)
    except CofrinhoError:
        return None if unit.isalpha() else unit
