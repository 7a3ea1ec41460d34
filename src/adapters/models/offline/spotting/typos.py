"""Mending typos, cautiously: an unknown word is far more often a shop or a thing than a slip."""

import re
from collections.abc import Collection, Iterable

from attrs import evolve

from .tokens import Token

_SHORTEST = 4
_ANY_SLIP_FROM = 6
_TWO_SLIPS_FROM = 10
_SOUNDS = {
    "oo": "u",
    "ou": "u",
    "ch": "x",
    "ss": "s",
    "ce": "se",
    "ci": "si",
    "z": "s",
    "y": "i",
    "k": "c",
    "w": "v",
    "h": "",
    "n": "m",
}
_SOUND = re.compile("|".join(_SOUNDS))
_DOUBLED = re.compile(r"(.)\1")


def mend(tokens: list[Token], known: Collection[str], names: Collection[str], common: Iterable[str]) -> list[Token]:
    """An unknown word becomes the household's name, or else the common word, that it is one slip from.

    The plural of a known word is no slip: "gatos" is not "gastos".
    """
    mended: list[Token] = []
    for token in tokens:
        is_thing = bool(mended) and mended[-1].word in ("um", "uma", "num", "numa")
        word = token.word
        is_known = any(form in known or form in names for form in (word, word.removesuffix("s")))
        if len(word) >= _SHORTEST and word.isalpha() and word.islower() and not is_known:
            word = _meant(word, names) or (None if is_thing else _meant(word, common)) or word
        mended.append(token if word == token.word else evolve(token, word=word, text=word))
    return mended


def _meant(typed: str, candidates: Iterable[str]) -> str | None:
    near = (word for word in candidates if word[0] == typed[0] and abs(len(word) - len(typed)) <= 2)
    return next((word for word in near if _is_slip(typed, word)), None)


def _is_slip(typed: str, word: str) -> bool:
    from rapidfuzz.distance import OSA

    distance = OSA.distance(typed, word, score_cutoff=2)
    if distance > 2 or len(word) < _SHORTEST or typed in (word + "a", word + "s"):  # Gabriela is not Gabriel
        return False
    if _sound(typed) == _sound(word) or len(word) >= _TWO_SLIPS_FROM:
        return True
    if distance > 1 or (typed[:-1] == word[:-1] and typed[-1] + word[-1] in ("ao", "oa")):
        return False
    return len(word) >= _ANY_SLIP_FROM or sorted(typed) == sorted(word) or len(typed) < len(word)


def _sound(word: str) -> str:
    return _DOUBLED.sub(r"\1", _SOUND.sub(lambda match: _SOUNDS[match[0]], word))
